// The boards' SDRAM controller, the registers in their pads, and a chip.
module sim_sdram
  import bus_pkg::*, sdram_pkg::*;
#(
    parameter int WIDTH = 16,
    parameter int CLOCK_HZ = 100_000_000,
    parameter bit STARTED = 1
) (
    input  logic         clk,
    input  logic         rst,
    input  bus_request_t request,
    input  logic         start,
    output logic         done,
    output logic [63:0]  rdata
);

  localparam int ROW_BITS = 18;  // more than any real chip has, to serve any size of RAM

  typedef struct packed {
    sdram_command_e      command;
    logic [1:0]          bank;
    logic [ROW_BITS-1:0] address;
    logic [WIDTH/8-1:0]  mask;
    logic                drive;
    logic [WIDTH-1:0]    data;
  } outputs_t;

  outputs_t outputs, pads;
  logic [WIDTH-1:0] chip_data, data_in;
  logic chip_drives;

  sdram_controller #(
      .WIDTH(WIDTH), .ROW_BITS(ROW_BITS), .CLOCK_HZ(CLOCK_HZ), .STARTED(STARTED)
  ) controller (
      .clk, .rst, .request, .start, .done, .rdata,
      .abandon (1'b0),
      .command (outputs.command),
      .bank    (outputs.bank),
      .address (outputs.address),
      .mask    (outputs.mask),
      .drive   (outputs.drive),
      .data_out(outputs.data),
      .data_in
  );

  always_ff @(posedge clk) begin
    pads <= outputs;
    data_in <= chip_drives ? chip_data : '1;
  end

  sdram_chip #(.WIDTH(WIDTH), .ROW_BITS(ROW_BITS), .CLOCK_HZ(CLOCK_HZ), .STARTED(STARTED)) chip (
      .clk,
      .powered (!rst),
      .command (pads.command),
      .bank    (pads.bank),
      .address (pads.address),
      .mask    (pads.mask),
      .driven  (pads.drive),
      .data_in (pads.drive ? pads.data : '1),
      .data_out(chip_data),
      .driving (chip_drives)
  );

endmodule
