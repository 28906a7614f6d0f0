// COMMIT: the only stage that changes the machine's state or flushes. All of its decisions are made
// as the instruction leaves LATE, so they leave from flip-flops.
module fast_commit
  import isa_pkg::*;
  import privilege_pkg::*;
  import fast_pkg::*;
(
    input  logic                       clk,
    input  logic                       rst,
    input  slot_t                      late,
    input  findings_t                  findings,
    input  logic                       leaves,
    input  logic                       interrupted,
    input  logic                [ 1:0] taken_by,
    input  logic                       cache_misses,
    input  logic                [63:0] late_address,
    input  logic                [31:3] late_physical,
    input  logic                [63:0] late_a,
    input  logic                [63:0] late_passed,
    input  logic                [63:0] late_final,
    output logic                       proceeds,          // LATE's instruction leaves, and may act
    input  bus_pkg::interrupts_t       interrupts,
    input  logic                [63:0] mtime,
    input  logic                [ 7:1] events,
    input  float_effect_t              float_effect,
    input  debug_pkg::debug_effect_t   debug,
    output logic                       trap,
    output logic                       csr_write,
    output logic                [63:0] side_value,        // a trap's mtval, a CSR's new value, or an address
    output controls_t                  controls,
    output pmp_t                       pmp,
    output walk_t                      walk,
    output logic                [63:0] csr_value,
    output logic                       wake,
    output logic                       interrupt,
    output slot_t                      slot,
    output writeback_t                 writeback,
    output flush_t                     flush,
    output training_t                  training,
    output logic                [ 1:0] amo_step,
    output logic                       reserved,
    output logic                [31:3] reservation,
    output logic                       retires,
    output flush_e                     flush_cause,
    output trace_pkg::retirement_t     control_trace      // the fields about traps and CSRs
);
  kind_t kind;
  logic traps, completes, last_step, jumps, refetches, returns, must_walk;
  pc_t pc, last, exception_vector, interrupt_vector;
  logic [63:PC_BITS] pc_high;
  logic [63:0] mepc, sepc, return_pc;
  cause_e interrupt_cause;

  assign kind = late.op.kind;
  assign traps = !findings.false_prediction && (interrupted || findings.exception);
  assign proceeds = leaves && !findings.false_prediction && !traps && !findings.tlb_miss;
  assign must_walk = leaves && !findings.false_prediction && !traps && findings.tlb_miss;
  assign completes = proceeds && !cache_misses;
  assign last_step = !kind.amo || amo_step[1];
  assign jumps = kind.jal || kind.jalr;
  assign returns = kind.mret || kind.sret;
  assign return_pc = kind.sret ? sepc : mepc;
  assign pc = late.pc[PC_BITS-1:1];
  assign last = pc + pc_t'(!late.compressed);

  // A jump beyond the pc's bits faults at once, so one copy of the rest is enough.
  function automatic logic [63:0] whole(pc_t low);
    return widened(low) ^ {pc_high, PC_BITS'(0)};
  endfunction

  // A load or store flushes only to run again, so its target does not wait for the tags. An AMO's
  // last step cannot miss, because its first brought the line in.
  assign refetches = findings.false_prediction || findings.tlb_miss ||
      (kind.amo ? !last_step : kind.load || kind.store);

  // A branch's condition comes last, so what follows from it is prepared for both outcomes.
  typedef struct packed {
    logic flush;
    logic count;
    logic taken;
    logic learn;
  } verdict_t;

  function automatic verdict_t judged(logic condition);
    logic taken, mispredicted;
    taken = jumps || kind.branch && condition;
    mispredicted = findings.wrong_target || kind.branch && condition != late.prediction.taken;
    return '{
        flush: leaves && (!proceeds || cache_misses || mispredicted || kind.amo || returns ||
            kind.fence_i || findings.fence_vma),
        count: proceeds && kind.branch && (late.prediction.known || condition),
        taken: proceeds && taken,
        learn: proceeds && taken && mispredicted
    };
  endfunction

  (* landmark = 0 *) verdict_t if_true, if_false;
  verdict_t verdict;
  assign if_true = judged(1'b1);
  assign if_false = judged(1'b0);
  assign verdict = taken_by != 0 ? if_true : if_false;

  function automatic logic is_link(logic [4:0] register);
    return register == 5'd1 || register == 5'd5;
  endfunction

  transfer_e transfer;
  always_comb
    if (!jumps) transfer = TRANSFER_BRANCH;
    else if (is_link(late.op.rd)) transfer = TRANSFER_CALL;
    else if (kind.jalr && is_link(late.compressed ? late.bits[11:7] : late.bits[19:15]))
      transfer = TRANSFER_RETURN;
    else transfer = TRANSFER_JUMP;

  // Setting or clearing a bit of mip must not latch the PLIC's line into SEIP.
  logic [63:0] old_csr;
  always_comb begin
    old_csr = late_passed;
    if (HAS_S && findings.csr.name == CSR_MIP) old_csr[9] = controls.supervisor.software_seip;
  end

  logic [63:0] side_value_d;
  always_comb
    if (interrupted || kind.ecall) side_value_d = '0;
    else if (late.fault) side_value_d = whole(last);
    else if (kind.ebreak) side_value_d = widened(pc);
    else if (kind.illegal || findings.forbidden || kind.csr && findings.exception)
      side_value_d = 64'(late.bits);
    else if (kind.csr) side_value_d = csr_update(late.bits, old_csr, late_a);
    else side_value_d = late_address;

  logic mret, sret, missed, stepped, walks;
  logic [31:3] physical;
  cause_e cause;
  csr_t csr;

  always_ff @(posedge clk) begin
    slot <= late;
    slot.valid <= leaves;
    side_value <= side_value_d;
    physical <= late_physical;
    cause <= interrupted ? interrupt_cause : findings.cause;
    csr <= findings.csr;

    retires <= completes && last_step;
    stepped <= completes && kind.amo;
    missed <= proceeds && cache_misses;
    trap <= leaves && traps;
    mret <= proceeds && kind.mret;
    sret <= proceeds && kind.sret;
    walks <= must_walk;
    csr_write <= proceeds && findings.csr_write;
    writeback <= '{valid: completes && late.op.writes_rd, rd: late.op.rd, value: late_final};

    flush.valid <= verdict.flush;
    flush.fence_i <= proceeds && kind.fence_i;
    flush.fence_vma <= proceeds && findings.fence_vma;
    flush.beyond <= proceeds && (findings.target_beyond || returns && excess(return_pc) != 0) ||
        must_walk && pc_high != 0;
    if (traps) flush.target <= interrupted ? interrupt_vector : exception_vector;
    else if (refetches) flush.target <= pc;
    else flush.target <= returns ? return_pc[PC_BITS-1:1] : findings.redirect;

    training <= '{
        count: verdict.count,
        taken: verdict.taken,
        learn: verdict.learn,
        forget: leaves && findings.false_prediction,
        backward: late.compressed ? late.bits[12] : late.bits[31],
        transfer: transfer,
        counter: late.prediction.counter,
        last: last
    };

    if (flush.valid) pc_high <= flush.beyond ? excess(mret ? mepc : sret ? sepc : side_value) : '0;

    if (stepped) amo_step <= {amo_step[0], amo_step == 0};
    if (trap) amo_step <= '0;

    if (retires && slot.op.kind.lr) begin
      reserved <= 1'b1;
      reservation <= HAS_S ? physical : side_value[31:3];
    end
    if (retires && slot.op.kind.sc || trap || mret || sret) reserved <= 1'b0;

    if (rst) begin
      slot.valid <= 1'b0;
      {retires, stepped, missed, trap, mret, sret, csr_write, walks} <= '0;
      writeback.valid <= 1'b0;
      {flush.valid, flush.fence_i, flush.fence_vma} <= '0;
      {training.count, training.taken, training.learn, training.forget} <= '0;
      pc_high <= '0;
      amo_step <= '0;
      reserved <= 1'b0;
    end
  end

  assign walk = '{
          start: walks,
          purpose: '{fetch: slot.fault, store: counts_as_store(slot.op.kind)},
          address: side_value
      };

  logic [63:0] written, commit_pc;
  assign commit_pc = whole(slot.pc[PC_BITS-1:1]);

  csr_file csrs (
      .clk,
      .rst,
      .interrupts,
      .mtime,
      .events,
      .read_csr(csr),
      .read_value(csr_value),
      .retire(retires),
      .write(csr_write),
      .write_csr(csr),
      .write_value(side_value),
      .trap(trap && !debug.diverts),
      .trap_cause(cause),
      .trap_pc(commit_pc[63:1]),
      .mret,
      .sret,
      .float_effect,
      .debug,
      .written,
      .wake,
      .interrupt,
      .interrupt_cause,
      .exception_cause(findings.cause),
      .exception_vector,
      .vector_cause(interrupt_cause),
      .interrupt_vector,
      .mepc,
      .sepc,
      .controls,
      .pmp
  );

  always_comb
    if (!flush.valid) flush_cause = FLUSH_NONE;
    else if (training.forget) flush_cause = FLUSH_FALSE_PREDICTION;
    else if (trap) flush_cause = FLUSH_TRAP;
    else if (walks) flush_cause = FLUSH_TLB_MISS;
    else if (missed) flush_cause = FLUSH_DATA_MISS;
    else if (stepped) flush_cause = FLUSH_ATOMIC;
    else if (mret || sret) flush_cause = FLUSH_MRET;
    else if (flush.fence_vma) flush_cause = FLUSH_FENCE_VMA;
    else if (flush.fence_i) flush_cause = FLUSH_FENCE_I;
    else flush_cause = FLUSH_MISPREDICT;

  always_comb begin
    control_trace = '0;
    control_trace.pc = commit_pc;
    control_trace.mode = controls.mode;
    control_trace.trap = trap;
    if (trap) begin
      control_trace.cause = mcause_value(cause);
      control_trace.tval  = side_value;
    end
    if (csr_write || mret || sret) begin
      control_trace.csr_write = 1'b1;
      control_trace.csr = csr_write ? slot.bits[31:20] : 12'h300;
      control_trace.csr_value = written;
    end
  end
endmodule
