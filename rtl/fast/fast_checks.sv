// The other half of MEMORY: finds exceptions, checks the predicted target and describes the memory
// access, so that LATE has only the branch outcome and the cache's tags left to look at.
module fast_checks
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic              clk,
    input  slot_t             slot,
    input  logic       [63:0] address,
    input  slot_t             executing,        // the slot behind
    input  logic       [31:1] executed_target,
    input  logic       [31:1] next_pc,
    input  logic [1:0] [31:0] host_words,
    input  logic              reserved,
    input  logic       [31:3] reservation,
    input  outcome_t          outcome,
    output access_t           access,
    output logic              sc_failed,
    output findings_t         findings
);
  kind_t kind;
  logic [31:1] direct_target, target;
  (* landmark = 0 *) logic beyond;
  logic accesses, misaligned, faults, csr_writes, csr_illegal;

  assign kind = slot.op.kind;

  csr_t coming_csr, csr;
  logic coming_writes, coming_illegal;

  csr_decoder csr_decoder (
      .insn(executing.bits),
      .csr(coming_csr),
      .writes(coming_writes),
      .illegal(coming_illegal)
  );

  always_ff @(posedge clk) begin
    direct_target <= executed_target;
    csr <= coming_csr;
    csr_writes <= executing.op.kind.csr && coming_writes;
    csr_illegal <= executing.op.kind.csr && coming_illegal;
  end
  assign findings.csr = csr;
  assign findings.csr_write = csr_writes;

  function automatic logic in_host_block(logic [31:0] host_word);
    return host_word != 0 && host_word[31:6] == address[31:6];
  endfunction

  assign beyond = address[63:32] != 0;
  assign sc_failed = kind.sc && !(reserved && !beyond && reservation == address[31:3]);
  assign access = '{
          read: slot.valid && kind.load,
          write: slot.valid && kind.store && !sc_failed,
          uncached: !bus_pkg::is_memory(address[31:16]) || in_host_block(host_words[0]) ||
              in_host_block(host_words[1]),
          size: slot.op.funct3[1:0],
          address: address[31:0]
      };

  // A reservation is only ever on cached memory, so an `sc` elsewhere fails before it can fault.
  // A store to the ROM is stopped here, because a write-back would report it too late.
  assign accesses = kind.load || kind.store;
  assign misaligned = accesses && is_misaligned(access.size, address[2:0]);
  assign faults = accesses && (outcome.held && outcome.error || beyond && !kind.sc) ||
      kind.load && is_atomic(kind) && access.uncached ||
      (kind.store && !sc_failed || kind.amo && kind.load) && address[31:16] == 0;
  assign findings.exception = kind.illegal || kind.ecall || kind.ebreak || csr_illegal ||
      misaligned || faults;

  always_comb
    if (slot.fault) findings.cause = CAUSE_FETCH_FAULT;
    else if (kind.ecall) findings.cause = CAUSE_ECALL;
    else if (kind.ebreak) findings.cause = CAUSE_BREAKPOINT;
    else if (kind.store || kind.amo)
      findings.cause = misaligned ? CAUSE_STORE_MISALIGNED : CAUSE_STORE_FAULT;
    else if (kind.load) findings.cause = misaligned ? CAUSE_LOAD_MISALIGNED : CAUSE_LOAD_FAULT;
    else findings.cause = CAUSE_ILLEGAL;

  logic jumps, target_differs;
  assign jumps = kind.jal || kind.jalr;
  assign target = kind.jalr ? address[31:1] : direct_target;
  assign target_differs = target != executing.pc[31:1];
  assign findings.target_beyond = kind.jalr && beyond;
  assign findings.wrong_target = jumps &&
      (!slot.prediction.taken || target_differs || kind.jalr && beyond);
  assign findings.false_prediction = slot.prediction.taken && !jumps &&
      (!kind.branch || target_differs);

  // A branch flushes only towards the way that was not predicted, so its outcome need not choose.
  assign findings.redirect = jumps || kind.branch && !slot.prediction.taken ? target : next_pc;
endmodule
