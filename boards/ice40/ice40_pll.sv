// Makes the system's clock from a board's oscillator, which it passes on if the two are equal.
module ice40_pll #(
    parameter int INPUT_HZ = 12_000_000,
    parameter int OUTPUT_HZ = 24_000_000,
    parameter bit FROM_PAD = 0  // the oscillator is on the PLL's own pin
) (
    input  logic oscillator,
    output logic clk,
    output logic locked
);

  // The limits in the family's data sheet. The input is the phase detector's rate, undivided.
  localparam int OUTPUT_MIN = 16_000_000, VCO_MIN = 533_000_000, VCO_MAX = 1_066_000_000;
  localparam int FILTER_RANGE = INPUT_HZ < 17_000_000 ? 1 : INPUT_HZ < 26_000_000 ? 2 : 3;

  // The output is the VCO divided by two to this power; 0 if there is no exact setting.
  function automatic int find_divq();
    for (int q = 1; q <= 6; q++) begin
      longint vco = longint'(OUTPUT_HZ) << q;
      if (vco >= 64'(VCO_MIN) && vco <= 64'(VCO_MAX) && vco % 64'(INPUT_HZ) == 0) return q;
    end
    return 0;
  endfunction

  localparam int DIVQ = find_divq();
  localparam int DIVF = (OUTPUT_HZ << DIVQ) / INPUT_HZ - 1;

  if (OUTPUT_HZ == INPUT_HZ) begin : no_pll
    assign {clk, locked} = {oscillator, 1'b1};
  end else if (DIVQ == 0 || OUTPUT_HZ < OUTPUT_MIN) begin : no_setting
    $error("The PLL cannot make this clock_hz exactly: docs/boards.md lists the clocks it can.");
  end else if (FROM_PAD) begin : pad
    SB_PLL40_PAD #(.DIVF(7'(DIVF)), .DIVQ(3'(DIVQ)), .FILTER_RANGE(3'(FILTER_RANGE))) pll (
        .PACKAGEPIN(oscillator), .RESETB(1'b1), .BYPASS(1'b0), .PLLOUTGLOBAL(clk), .LOCK(locked)
    );
  end else begin : fabric
    SB_PLL40_CORE #(.DIVF(7'(DIVF)), .DIVQ(3'(DIVQ)), .FILTER_RANGE(3'(FILTER_RANGE))) pll (
        .REFERENCECLK(oscillator), .RESETB(1'b1), .BYPASS(1'b0), .PLLOUTGLOBAL(clk), .LOCK(locked)
    );
  end

endmodule
