// The other half of MEMORY: finds exceptions, checks the predicted target and describes the memory
// access, so that LATE has only the branch outcome and the cache's tags left to look at.
module fast_checks
  import isa_pkg::*;
  import privilege_pkg::*;
  import fast_pkg::*;
(
    input  logic              clk,
    input  slot_t             slot,
    input  logic       [63:0] address,
    input  page_t             page,
    input  controls_t         controls,
    input  walk_fault_t       walk_fault,
    input  slot_t             executing,        // the slot behind
    input  logic              debug_owns_csr,   // that it names
    input  pc_t               executed_target,
    input  pc_t               next_pc,
    input  logic [1:0] [31:0] host_words,
    input  logic              reserved,
    input  logic       [31:3] reservation,
    input  outcome_t          outcome,
    output access_t           access,
    output logic              sc_failed,
    output findings_t         findings
);
  kind_t kind;
  pc_t direct_target, target;
  logic [31:0] physical;
  (* landmark = 0 *) logic beyond;
  logic accesses, misaligned, faults, csr_writes, csr_illegal, forbidden, untranslated;

  assign kind = slot.op.kind;

  csr_t coming_csr, csr;
  logic coming_writes, coming_illegal, coming_forbidden;

  csr_decoder csr_decoder (
      .insn(executing.bits),
      .csr(coming_csr),
      .writes(coming_writes),
      .illegal(coming_illegal)
  );

  permissions permissions (
      .kind(executing.op.kind), .insn(executing.bits), .controls, .forbidden(coming_forbidden)
  );

  always_ff @(posedge clk) begin
    forbidden <= coming_forbidden;
    direct_target <= executed_target;
    csr <= coming_csr;
    csr_writes <= executing.op.kind.csr && coming_writes;
    csr_illegal <= executing.op.kind.csr && coming_illegal && !debug_owns_csr;
  end
  assign findings.csr = csr;
  assign findings.csr_write = csr_writes;
  assign findings.forbidden = forbidden;
  assign findings.fence_vma = kind.fence_vma ||
      csr_writes && csr.name inside {CSR_SATP, CSR_PMPCFG, CSR_PMPADDR, CSR_PMP_ABSENT};

  assign physical = {page.number, address[11:0]};
  assign beyond = excess(address) != 0;
  assign sc_failed = kind.sc && !(reserved && !beyond && reservation == physical[31:3]);
  assign access = '{
          read: slot.valid && kind.load,
          write: slot.valid && kind.store && !sc_failed,
          uncached: is_uncached(physical, host_words),
          size: slot.op.funct3[1:0],
          address: physical
      };

  // A reservation is only ever on cached memory, so an `sc` elsewhere fails before it can fault.
  // A store to the ROM is stopped here, because a write-back would report it too late.
  assign accesses = kind.load || kind.store;
  assign misaligned = accesses && is_misaligned(access.size, address[2:0]);
  assign faults = accesses && (outcome.held && outcome.error || beyond && !kind.sc) ||
      kind.load && is_atomic(kind) && access.uncached ||
      (kind.store && !sc_failed || kind.amo && kind.load) && bus_pkg::is_read_only(physical[31:16]);

  // Until the walker has had its say, nothing else is known about an address.
  assign untranslated = slot.untranslated || accesses && !page.known && !misaligned && !forbidden;
  assign findings.tlb_miss = untranslated && !walk_fault.held;
  assign findings.exception = untranslated ? walk_fault.held :
      kind.illegal || kind.ecall || kind.ebreak || csr_illegal || forbidden || misaligned || faults;

  logic of_page;
  assign of_page = untranslated && walk_fault.of_page;

  always_comb
    if (slot.fault) findings.cause = of_page ? CAUSE_FETCH_PAGE_FAULT : CAUSE_FETCH_FAULT;
    else if (forbidden) findings.cause = CAUSE_ILLEGAL;
    else if (kind.ecall) findings.cause = cause_e'(CAUSE_USER_ECALL | 5'(controls.mode));
    else if (kind.ebreak) findings.cause = CAUSE_BREAKPOINT;
    else if (counts_as_store(kind))
      findings.cause = misaligned ? CAUSE_STORE_MISALIGNED :
          of_page ? CAUSE_STORE_PAGE_FAULT : CAUSE_STORE_FAULT;
    else if (kind.load)
      findings.cause = misaligned ? CAUSE_LOAD_MISALIGNED :
          of_page ? CAUSE_LOAD_PAGE_FAULT : CAUSE_LOAD_FAULT;
    else findings.cause = CAUSE_ILLEGAL;

  logic jumps, target_differs;
  assign jumps = kind.jal || kind.jalr;
  assign target = kind.jalr ? address[PC_BITS-1:1] : direct_target;
  assign target_differs = target != executing.pc[PC_BITS-1:1];
  assign findings.target_beyond = kind.jalr && beyond;
  assign findings.wrong_target = jumps &&
      (!slot.prediction.taken || target_differs || kind.jalr && beyond);
  assign findings.false_prediction = slot.prediction.taken && !jumps &&
      (!kind.branch || target_differs);

  // A branch flushes only towards the way that was not predicted, so its outcome need not choose.
  assign findings.redirect = jumps || kind.branch && !slot.prediction.taken ? target : next_pc;
endmodule
