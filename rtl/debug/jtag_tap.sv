// An IEEE 1149.1 TAP with IDCODE, BYPASS and the debug transport's two registers, for where an
// FPGA's own TAP is not used. It has no TRST: five clocks with `tms` high reset it.
module jtag_tap
  import debug_pkg::*;
#(
    parameter int IR_BITS = 5,
    parameter logic [IR_BITS-1:0] IR_IDCODE = 'h01, IR_DTMCS = 'h10, IR_DMI = 'h11,
    parameter logic [31:0] IDCODE = 32'h0000_0001
) (
    input  logic tck,
    input  logic tms,
    input  logic tdi,
    output logic tdo,
    output tap_t tap,
    input  logic transport_tdo
);
  // The two columns of the standard's diagram are alike, so `in_ir` tells them apart.
  typedef enum logic [3:0] {RESET, IDLE, SELECT, CAPTURE, SHIFT, EXIT1, PAUSE, EXIT2, UPDATE} state_e;

  state_e state = RESET;
  logic in_ir, in_dr, sampled_tdi;
  logic [IR_BITS-1:0] ir;
  logic [31:0] shifter;

  always_ff @(posedge tck) begin
    sampled_tdi <= tdi;
    case (state)
      RESET: state <= tms ? RESET : IDLE;
      IDLE, UPDATE: {state, in_ir} <= {tms ? SELECT : IDLE, 1'b0};
      SELECT: {state, in_ir} <= {!tms ? CAPTURE : in_ir ? RESET : SELECT, in_ir || tms};
      CAPTURE, SHIFT: state <= tms ? EXIT1 : SHIFT;
      EXIT1: state <= tms ? UPDATE : PAUSE;
      PAUSE: state <= tms ? EXIT2 : PAUSE;
      EXIT2: state <= tms ? UPDATE : SHIFT;
      default: state <= RESET;
    endcase

    if (state == CAPTURE) shifter <= in_ir ? 32'd1 : ir == IR_IDCODE ? IDCODE : '0;
    if (state == SHIFT) begin
      shifter <= {tdi, shifter[31:1]};
      if (in_ir) shifter[IR_BITS-1] <= tdi;
      else if (ir != IR_IDCODE) shifter[0] <= tdi;
    end
    if (state == UPDATE && in_ir) ir <= shifter[IR_BITS-1:0];
    if (state == RESET) ir <= IR_IDCODE;
  end

  assign in_dr = !in_ir && state inside {CAPTURE, SHIFT};
  assign tap = '{
          tck: tck,
          tdi: sampled_tdi,
          reset: state == RESET,
          dtmcs: in_dr && ir == IR_DTMCS,
          dmi: in_dr && ir == IR_DMI,
          shift: !in_ir && state == SHIFT,
          update: !in_ir && state == UPDATE
      };

  always_ff @(negedge tck) tdo <= tap.dtmcs || tap.dmi ? transport_tdo : shifter[0];
endmodule
