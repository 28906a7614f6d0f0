// Each family's PLL at a spread of clocks. The cells' models check the data sheets' limits, and
// work out the frequency from the dividers.
module pll_test (
    input  logic clk,
    output logic passed
);

  // The first eight are the ECP5's.
  localparam int KHZ[12] = '{
      25_000, 50_000, 87_500, 100_000, 112_500, 115_000, 118_750, 130_000,
      16_500, 19_875, 24_000, 30_000
  };

  logic [11:0] locked;
  assign passed = &locked;

  for (genvar i = 0; i < 12; i++) begin : clock
    pll_bench #(.ECP5(i < 8), .HZ(1000 * KHZ[i])) bench (.clk, .locked(locked[i]));
  end

endmodule
