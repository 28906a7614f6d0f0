// Makes the system's clock from the oscillator, and a slightly earlier copy for the SDRAM.
module ecp5_pll #(
    parameter int INPUT_HZ = 25_000_000,
    parameter int OUTPUT_HZ = 100_000_000
) (
    input  logic oscillator,
    output logic clk,
    output logic sdram_clk,
    output logic locked
);

  // The limits in the family's data sheet.
  localparam int PFD_MIN = 10_000_000, VCO_MIN = 400_000_000, VCO_MAX = 800_000_000;
  localparam int DIVIDER_MAX = 128;

  // CLKOP serves only as feedback, so the oscillator may be any multiple of the phase detector's
  // rate. Of the settings that are exact, this finds the one with the fastest phase detector.
  typedef struct packed {int input_divider, feedback_divider, output_divider;} dividers_t;

  function automatic dividers_t find_dividers();
    for (int in = 1; INPUT_HZ / in >= PFD_MIN; in++)
      for (int out = VCO_MAX / OUTPUT_HZ; out * OUTPUT_HZ >= VCO_MIN; out--)
        if (out <= DIVIDER_MAX && out * OUTPUT_HZ * in % INPUT_HZ == 0)
          return '{in, out * OUTPUT_HZ * in / INPUT_HZ, out};
    return '0;
  endfunction

  localparam dividers_t DIVIDERS = find_dividers();
  localparam int DIVIDER = DIVIDERS.output_divider;

  if (DIVIDER == 0) begin : no_setting
    $error("The PLL cannot make this clock_hz exactly: docs/boards.md lists the clocks it can.");
  end

  // docs/boards.md derives the SDRAM's lead. Phase is a delay, in eighths of the VCO's period.
  localparam longint SDRAM_LEAD_PS = 3400;
  localparam int LEAD = int'((SDRAM_LEAD_PS * 8 * DIVIDER * OUTPUT_HZ + 64'd500_000_000_000)
                             / 64'd1_000_000_000_000);
  localparam int DELAY = 8 * DIVIDER - LEAD;

  logic feedback;

  // The attributes set the loop filter.
  (* ICP_CURRENT = "12", LPF_RESISTOR = "8", MFG_ENABLE_FILTEROPAMP = "1", MFG_GMCREF_SEL = "2" *)
  EHXPLLL #(
      .FEEDBK_PATH  ("CLKOP"),
      .CLKI_DIV     (DIVIDERS.input_divider),
      .CLKFB_DIV    (1),
      .CLKOP_ENABLE ("ENABLED"),
      .CLKOP_DIV    (DIVIDERS.feedback_divider),
      .CLKOP_CPHASE (DIVIDERS.feedback_divider - 1),
      .CLKOS_ENABLE ("ENABLED"),
      .CLKOS_DIV    (DIVIDER),
      .CLKOS_CPHASE (DIVIDER - 1),
      .CLKOS2_ENABLE("ENABLED"),
      .CLKOS2_DIV   (DIVIDER),
      .CLKOS2_CPHASE(DIVIDER - 1 + DELAY / 8),
      .CLKOS2_FPHASE(DELAY % 8)
  ) pll (
      .RST   (1'b0),
      .STDBY (1'b0),
      .CLKI  (oscillator),
      .CLKFB (feedback),
      .CLKOP (feedback),
      .CLKOS (clk),
      .CLKOS2(sdram_clk),
      .LOCK  (locked)
  );

endmodule
