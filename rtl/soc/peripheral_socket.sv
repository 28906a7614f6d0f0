// Holds the user's module `peripheral`, on a board and in a simulation alike, with a register after
// each of its answers. docs/peripheral.md describes the ports.
module peripheral_socket
  import soc_pkg::*;
(
    input  logic               clk,
    input  logic               rst,
    input  peripheral_access_t access,
    output peripheral_answer_t answer,
    input  logic [7:0]         pins_in,  // asynchronous
    output pins_out_t          pins_out
);

  logic ack, err, irq;
  logic [31:0] data;
  logic [1:0][7:0] pins_age;
  pins_out_t wanted;

  peripheral peripheral (
      .clk, .rst, .irq,
      .wb_cyc    (access.strobe),
      .wb_stb    (access.strobe),
      .wb_we     (access.write),
      .wb_adr    (access.word),
      .wb_sel    (access.lanes),
      .wb_dat_w  (access.data),
      .wb_dat_r  (data),
      .wb_ack    (ack),
      .wb_err    (err),
      .pins_in   (pins_age[1]),
      .pins_out  (wanted.level),
      .pins_drive(wanted.drive)
  );

  // Whatever state the peripheral powers up in, it drives no pin until it has been reset.
  assign pins_out = '{level: wanted.level, drive: rst ? '0 : wanted.drive};

  always_ff @(posedge clk) begin
    pins_age <= {pins_age[0], pins_in};
    answer <= '{irq: irq && !rst, err: err && access.strobe, ack: ack && access.strobe, data: data};
  end

endmodule
