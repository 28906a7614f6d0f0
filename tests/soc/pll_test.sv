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

  /* verilator lint_off PINCONNECTEMPTY */
  for (genvar i = 0; i < 12; i++) begin : clock
    if (1) begin : bench
      real oscillator_hz = i < 8 ? 25e6 : 12e6, pll_hz;

      if (i < 8) begin : ecp5
        ecp5_pll #(.OUTPUT_HZ(1000 * KHZ[i])) pll (
            .oscillator(clk), .clk(), .sdram_clk(), .locked(locked[i])
        );
      end else begin : ice40
        ice40_pll #(.OUTPUT_HZ(1000 * KHZ[i])) pll (.oscillator(clk), .clk(), .locked(locked[i]));
      end

      always @(posedge locked[i])
        check_pkg::expect_equal("the clock", 64'(int'(pll_hz)), 1000 * KHZ[i]);
    end
  end
  /* verilator lint_on PINCONNECTEMPTY */

endmodule
