// One PLL, with what its cell's model looks for in an instance named `bench`.
module pll_bench #(
    parameter bit ECP5 = 1,
    parameter int HZ   = 0
) (
    input  logic clk,
    output logic locked
);

  real oscillator_hz = ECP5 ? 25e6 : 12e6, pll_hz;

  /* verilator lint_off PINCONNECTEMPTY */
  if (ECP5) begin : ecp5
    ecp5_pll #(.OUTPUT_HZ(HZ)) pll (.oscillator(clk), .clk(), .sdram_clk(), .locked);
  end else begin : ice40
    ice40_pll #(.OUTPUT_HZ(HZ)) pll (.oscillator(clk), .clk(), .locked);
  end
  /* verilator lint_on PINCONNECTEMPTY */

  always @(posedge locked) check_pkg::expect_equal("the clock", 64'(int'(pll_hz)), HZ);

endmodule
