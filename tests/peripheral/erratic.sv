// A RAM that does all that no model could foresee: it answers at once or late, and interrupts, from
// state that no reset clears. Word 16 gives an error, word 17 nothing, and word 18 an assertion.
`include "patience.svh"

module peripheral (
    input  logic        clk, rst, wb_cyc, wb_stb, wb_we,
    input  logic [25:0] wb_adr,
    input  logic [3:0]  wb_sel,
    input  logic [31:0] wb_dat_w,
    input  logic [7:0]  pins_in,
    output logic [31:0] wb_dat_r,
    output logic        wb_ack, wb_err, irq,
    output logic [7:0]  pins_out, pins_drive
);
  logic [31:0] words[16], chance;
  int waited;

  assign wb_ack = wb_stb && (wb_adr < 16 ? chance[1:0] == 0 : wb_adr == 19 && waited == `PATIENCE);
  assign wb_err = wb_stb && wb_adr == 16 && chance[0];
  assign wb_dat_r = !wb_ack ? chance : wb_adr == 19 ? {`PATIENCE, 8'b0, pins_in} : words[wb_adr[3:0]];
  assign {pins_out, pins_drive} = 16'h05_0f;

  always_ff @(posedge clk) begin
    chance <= chance ^ $urandom;
    waited <= wb_cyc ? waited + 1 : 0;
    if (chance[17:8] < 2) irq <= 1'b1;
    if (rst || wb_ack && wb_adr == 0) irq <= 1'b0;
    for (int i = 0; i < 4; i++)
      if (wb_ack && wb_we && wb_sel[i]) words[wb_adr[3:0]][8*i+:8] <= wb_dat_w[8*i+:8];
    assert (!wb_stb || wb_adr != 18) else $error("word 18 is forbidden");
  end
endmodule
