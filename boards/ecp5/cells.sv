// The ECP5 cells that the boards instantiate. Synthesis takes only their ports and parameters; the
// bodies are for the pin-level simulation, where one tick of the oscillator is one of the system.

/* verilator lint_off DECLFILENAME */
/* verilator lint_off UNUSEDSIGNAL */
/* verilator lint_off UNUSEDPARAM */

(* blackbox *)
module EHXPLLL #(
    parameter FEEDBK_PATH = "CLKOP",
    parameter CLKOP_ENABLE = "ENABLED", CLKOS_ENABLE = "DISABLED", CLKOS2_ENABLE = "DISABLED",
    parameter int CLKI_DIV = 1, CLKFB_DIV = 1, CLKOP_DIV = 8, CLKOS_DIV = 8, CLKOS2_DIV = 8,
    parameter int CLKOP_CPHASE = 0, CLKOS_CPHASE = 0, CLKOS2_CPHASE = 0, CLKOS2_FPHASE = 0
) (
    input  logic RST, STDBY, CLKI, CLKFB,
    output logic CLKOP, CLKOS, CLKOS2, LOCK
);
`ifndef SYNTHESIS
  import bench_pkg::*;

  logic [6:0] age = '0;
  assign {LOCK, CLKOP, CLKOS, CLKOS2} = {age[6], 1'b0, CLKI, CLKI};

  always @(posedge CLKI)
    if (!LOCK) begin
      automatic real detector_hz = bench.oscillator_hz / CLKI_DIV;
      automatic real vco_hz = detector_hz * CLKFB_DIV * CLKOP_DIV;
      automatic real delay = CLKOS2_CPHASE + CLKOS2_FPHASE / 8.0 - CLKOS_CPHASE;
      require_range("the PLL's phase detector", detector_hz, 10e6, 400e6);
      require_range("the PLL's VCO", vco_hz, 400e6, 800e6);
      require_range("the PLL's feedback output", vco_hz / CLKOP_DIV, 3.125e6, 400e6);
      require_range("the PLL's coarse phase", CLKOS2_CPHASE, 0, 127);
      require_range("the SDRAM clock's divider", CLKOS2_DIV, CLKOS_DIV, CLKOS_DIV);
      require_range("the SDRAM clock's lead in ns", (CLKOS_DIV - delay) * 1e9 / vco_hz, 3.2, 3.6);
      bench.pll_hz <= vco_hz / CLKOS_DIV;
      age <= age + 7'd1;
    end
`endif
endmodule

(* blackbox *)
module USRMCLK (input logic USRMCLKI, USRMCLKTS);
`ifndef SYNTHESIS
  assign bench.flash_sck = USRMCLKI && !USRMCLKTS;
`endif
endmodule

// JTDI comes from a register on TCK's rising edge, and TDO from one on its falling edge.
(* blackbox *)
module JTAGG (
    output logic JTCK, JTDI, JRSTN, JCE1, JCE2, JSHIFT, JUPDATE,
    input  logic JTDO1, JTDO2
);
`ifndef SYNTHESIS
  debug_pkg::tap_t tap;

  jtag_tap #(
      .IR_BITS(8), .IR_IDCODE(8'he0), .IR_DTMCS(8'h32), .IR_DMI(8'h38), .IDCODE(32'h4111_3043)
  ) fpga_tap (
      .tck(bench.tck), .tms(bench.tms), .tdi(bench.tdi), .tdo(bench.tdo), .tap,
      .transport_tdo(JCE1 ? JTDO1 : JTDO2)
  );

  assign {JTCK, JTDI, JRSTN, JCE1, JCE2} = {tap.tck, tap.tdi, !tap.reset, tap.dtmcs, tap.dmi};
  assign {JSHIFT, JUPDATE} = {tap.shift, tap.update};
`endif
endmodule

(* blackbox *)
module ODDRX1F (input logic SCLK, RST, D0, D1, output logic Q);
`ifndef SYNTHESIS
  assign Q = SCLK ? D0 : D1;
`endif
endmodule

(* blackbox *)
module OFS1P3BX (input logic SCLK, SP, PD, D, output logic Q);
`ifndef SYNTHESIS
  initial Q = 1'b1;
  always @(posedge SCLK) if (SP) Q <= D || PD;
`endif
endmodule

(* blackbox *)
module IFS1P3BX (input logic SCLK, SP, PD, D, output logic Q);
`ifndef SYNTHESIS
  OFS1P3BX register (.*);
`endif
endmodule

(* blackbox *)
module BB (inout wire B, input logic I, T, output logic O);
`ifndef SYNTHESIS
  assign B = T ? 1'bz : I;
  assign O = B;
`endif
endmodule
