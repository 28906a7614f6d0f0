// The SDRAM model behind real pins, whose data lines go both ways.
module sdram_pins
  import tandem_config::*;
#(
    parameter int WIDTH = 16,
    parameter int ROW_BITS = 13
) (
    input logic                clk,
    input logic                selected,
    input logic [2:0]          command,
    input logic [1:0]          bank,
    input logic [ROW_BITS-1:0] address,
    input logic [WIDTH/8-1:0]  mask,
    inout wire  [WIDTH-1:0]    dq
);

  logic [WIDTH-1:0] data_out;
  logic driving;

  // Released lines read high, which is how the chip can tell that nobody else drives them.
  for (genvar i = 0; i < WIDTH; i++) begin : line
    pullup (dq[i]);
  end
  assign dq = driving ? data_out : 'z;

  sdram_chip #(.WIDTH(WIDTH), .ROW_BITS(ROW_BITS), .CLOCK_HZ(CFG.clock_hz)) chip (
      .clk, .bank, .address, .mask, .data_out, .driving,
      .powered(1'b1),
      .command(selected ? command : '1),
      .driven (dq != (driving ? data_out : '1)),
      .data_in(dq)
  );

endmodule
