// Chooses among the pending interrupts. Its outputs describe the cycle before.
module interrupt_arbiter
  import isa_pkg::*;
  import privilege_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic [15:0] pending,    // mip & mie
    input  logic [15:0] mideleg,
    input  mode_e       mode,
    input  status_t     status,
    input  logic        masked,     // by the debugger
    input  logic        forced,     // likewise; the cause then means nothing
    output logic        wake,
    output logic        interrupt,
    output cause_e      cause
);
  logic [15:0] for_machine, for_supervisor, candidates;

  assign for_machine = mode != MODE_MACHINE || status.mie ? pending & ~mideleg : '0;
  assign for_supervisor = mode == MODE_USER || mode == MODE_SUPERVISOR && status.sie ?
      pending & mideleg : '0;
  assign candidates = !HAS_S ? pending : for_machine != 0 ? for_machine : for_supervisor;

  function automatic logic is_candidate(cause_e which);
    return candidates[which[3:0]];
  endfunction

  always_ff @(posedge clk) begin
    wake <= pending != 0;
    interrupt <= ((for_machine | for_supervisor) != 0 && !masked || forced) && !rst;

    if (is_candidate(CAUSE_EXTERNAL)) cause <= CAUSE_EXTERNAL;
    else if (is_candidate(CAUSE_SOFTWARE)) cause <= CAUSE_SOFTWARE;
    else if (is_candidate(CAUSE_TIMER) || !HAS_S) cause <= CAUSE_TIMER;
    else if (is_candidate(CAUSE_S_EXTERNAL)) cause <= CAUSE_S_EXTERNAL;
    else if (is_candidate(CAUSE_S_SOFTWARE)) cause <= CAUSE_S_SOFTWARE;
    else cause <= CAUSE_S_TIMER;
  end
endmodule
