// The iCE40 cells that make the boards' clocks and drive their pins. Synthesis takes only their
// ports and parameters; the bodies are for the pin-level simulation, where one tick of the
// oscillator is one of the system.

/* verilator lint_off DECLFILENAME */
/* verilator lint_off UNUSEDSIGNAL */
/* verilator lint_off UNUSEDPARAM */

(* blackbox *)
module SB_PLL40_CORE #(
    parameter logic [6:0] DIVF = 0,
    parameter logic [2:0] DIVQ = 0, FILTER_RANGE = 0
) (
    input  logic REFERENCECLK, RESETB, BYPASS,
    output logic PLLOUTGLOBAL, LOCK
);
`ifndef SYNTHESIS
  import bench_pkg::*;

  logic [6:0] age = '0;
  assign {LOCK, PLLOUTGLOBAL} = {age[6], REFERENCECLK};

  always @(posedge REFERENCECLK)
    if (!LOCK) begin
      automatic real vco_hz = bench.oscillator_hz * (DIVF + 1.0);
      require_range("the PLL's phase detector", bench.oscillator_hz, 10e6, 133e6);
      require_range("the PLL's VCO", vco_hz, 533e6, 1066e6);
      require_range("the PLL's output", vco_hz / 2.0 ** DIVQ, 16e6, 275e6);
      bench.pll_hz <= vco_hz / 2.0 ** DIVQ;
      age <= age + 7'd1;
    end
`endif
endmodule

(* blackbox *)
module SB_PLL40_PAD #(
    parameter logic [6:0] DIVF = 0,
    parameter logic [2:0] DIVQ = 0, FILTER_RANGE = 0
) (
    input  logic PACKAGEPIN, RESETB, BYPASS,
    output logic PLLOUTGLOBAL, LOCK
);
`ifndef SYNTHESIS
  SB_PLL40_CORE #(.DIVF(DIVF), .DIVQ(DIVQ)) pll (.REFERENCECLK(PACKAGEPIN), .*);
`endif
endmodule

(* blackbox *)
module SB_HFOSC #(parameter CLKHF_DIV = "0b00") (input logic CLKHFPU, CLKHFEN, output logic CLKHF);
`ifndef SYNTHESIS
  assign bench.oscillator_hz = 48e6 / 2.0 ** {CLKHF_DIV[8], CLKHF_DIV[0]};
  assign CLKHF = bench.clk && CLKHFPU && CLKHFEN;
`endif
endmodule

(* blackbox *)
module SB_RGBA_DRV #(
    parameter RGB0_CURRENT = "0b000000", RGB1_CURRENT = "0b000000", RGB2_CURRENT = "0b000000"
) (
    input  logic CURREN, RGBLEDEN, RGB0PWM, RGB1PWM, RGB2PWM,
    output logic RGB0, RGB1, RGB2
);
`ifndef SYNTHESIS
  assign {RGB0, RGB1, RGB2} = CURREN && RGBLEDEN ? ~{RGB0PWM, RGB1PWM, RGB2PWM} : '1;
`endif
endmodule

// Only as an unregistered pin that can be released.
(* blackbox *)
module SB_IO #(parameter logic [5:0] PIN_TYPE = 0, parameter logic PULLUP = 0) (
    inout  wire  PACKAGE_PIN,
    input  logic CLOCK_ENABLE, OUTPUT_ENABLE, D_OUT_0,
    output logic D_IN_0
);
`ifndef SYNTHESIS
  assign PACKAGE_PIN = OUTPUT_ENABLE ? D_OUT_0 : 1'bz;
  assign D_IN_0 = PACKAGE_PIN;
`endif
endmodule
