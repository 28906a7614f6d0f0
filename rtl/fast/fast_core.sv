// The core of `fast` and `full`: eight stages, in order, one instruction a cycle. docs/pipeline.md
// has the diagram and the timing, and docs/full.md what the FPU and the MMU add.
module fast_core
  import bus_pkg::*;
  import isa_pkg::*;
  import privilege_pkg::*;
  import fast_pkg::*;
  import debug_pkg::*;
(
    input  logic                    clk,
    input  logic                    rst,
    input  logic             [31:0] reset_pc,
    input  logic       [1:0] [31:0] host_words,   // addresses to leave uncached, or zero
    input  interrupts_t             interrupts,
    input  logic             [63:0] mtime,
    output bus_request_t            bus_request,
    input  bus_reply_t              bus_reply,
    input  to_hart_t                to_hart,      // from the Debug Module, or zero
    output from_hart_t              from_hart,
    output trace_pkg::trace_t       trace
);
  slot_t decode_slot, issue_slot, execute_slot, memory_slot, late_slot, commit_slot;
  flush_t flush;
  training_t training;
  writeback_t writeback;
  (* landmark = 1 *) logic hold;
  logic [1:0] amo_step;
  controls_t controls;

  // From the FPU and the MMU, which come last.
  logic float_waits, float_done, walking;
  logic [63:0] float_store_value, float_memory_result, float_parked_result;
  logic [4:0] float_flags;
  float_effect_t float_effect;
  trace_pkg::float_result_t float_result;
  page_t fetch_page, memory_page;
  walk_fault_t walk_fault;
  borrowed_t borrowed;

  // From debug mode, likewise.
  debug_effect_t debug_effect;
  logic diverts_fetch, debug_owns_csr;
  logic [63:0] debug_csr_value;

  // ---- The bus ----

  bus_request_t fetch_request, data_request;
  seen_reply_t fetch_reply, data_reply;
  logic fetch_granted, data_granted;

  fast_bus_port bus_port (
      .clk, .rst,
      .data_request, .data_granted, .data_reply,
      .fetch_request, .fetch_granted, .fetch_reply,
      .bus_request, .bus_reply
  );

  // ---- FETCH, PREDICT, DECODE ----

  fetched_t fetched;
  aligned_t aligned;
  sources_t sources;
  logic queue_has_room, take, fetch_missed;
  logic [1:0] fetch_occupied;
  logic [1:0][31:0] fetch_pcs;
  pc_t fetch_pc;

  // Beyond the pc's bits, fetch neither misses nor predicts, which is what debug mode needs.
  flush_t fetch_flush;
  fetched_t queued;
  always_comb begin
    fetch_flush = flush;
    fetch_flush.beyond |= diverts_fetch;
    queued = fetched;
    if (debug_effect.halted) {queued.fault, queued.untranslated, queued.bits} = {2'b0, to_hart.word};
  end

  fast_fetch fetch (
      .clk, .rst, .reset_pc, .training, .queue_has_room, .walking, .fetch_pc, .fetch_page,
      .flush(fetch_flush),
      .fetched, .missed(fetch_missed),
      .request(fetch_request), .granted(fetch_granted), .reply(fetch_reply),
      .occupied(fetch_occupied), .pcs(fetch_pcs)
  );

  fast_queue queue (
      .clk, .rst, .flush(flush.valid), .fetched(queued), .take,
      .has_room(queue_has_room), .aligned
  );

  fast_decode decode (
      .clk, .rst, .flush(flush.valid), .fetch_pc, .hold, .amo_step, .aligned,
      .take, .slot(decode_slot), .sources
  );

  // ---- ISSUE, EXECUTE ----

  bypass_t a_from, b_from;
  operands_t issue_operands, execute_operands;
  stall_e stall;
  logic goes_late, execute_is_late, data_miss;
  logic [20:0] issue_offset;
  pc_t execute_target, execute_next_pc;
  logic [31:0] cache_address;
  logic [63:0] execute_address, memory_address, loaded_word;
  (* landmark = 0 *) logic [63:0] execute_result, late_final;
  (* landmark = 0 *) logic [63:0] memory_result, late_result;

  fast_hazard hazard (
      .clk, .rst, .flush(flush.valid), .data_miss, .float_waits,
      .decoded(decode_slot), .sources, .issuing(issue_slot), .committing(commit_slot),
      .hold, .goes_late, .a_from, .b_from, .stall
  );

  fast_issue issue (
      .clk, .rst, .flush(flush.valid), .hold, .decoded(decode_slot), .sources,
      .a_from, .b_from, .execute_result, .memory_result, .late_result, .writeback,
      .float_value(float_store_value),
      .slot(issue_slot), .offset(issue_offset), .operands(issue_operands)
  );

  fast_execute execute (
      .clk, .rst, .flush(flush.valid), .hold, .goes_late,
      .memory_slot, .memory_address, .loaded_word,
      .issuing(issue_slot), .issued_operands(issue_operands), .issued_offset(issue_offset),
      .slot(execute_slot), .operands(execute_operands), .is_late(execute_is_late),
      .result(execute_result), .address(execute_address), .cache_address,
      .target(execute_target), .next_pc(execute_next_pc)
  );

  // ---- MEMORY ----

  access_t memory_access, late_access;
  outcome_t memory_outcome;
  findings_t memory_findings, late_findings;
  alu_op_t memory_late_op;
  logic reserved, sc_failed;
  logic [31:3] reservation;
  pc_t memory_next_pc;
  (* landmark = 0 *) logic [63:0] memory_selected;
  logic [63:0] memory_a, memory_b;

  fast_memory memory (
      .clk, .rst, .flush(flush.valid),
      .executing(execute_slot), .executed_operands(execute_operands),
      .executed_is_late(execute_is_late), .executed_result(execute_result),
      .executed_address(execute_address), .executed_next_pc(execute_next_pc),
      .late_final, .commit_value(writeback.value),
      .slot(memory_slot), .address(memory_address), .next_pc(memory_next_pc),
      .result(memory_result), .selected(memory_selected),
      .late_op(memory_late_op), .late_a(memory_a), .late_b(memory_b)
  );

  fast_checks checks (
      .clk, .slot(memory_slot), .address(memory_address), .executed_target(execute_target),
      .next_pc(memory_next_pc), .executing(execute_slot), .debug_owns_csr,
      .page(memory_page), .controls, .walk_fault,
      .host_words, .reserved, .reservation, .outcome(memory_outcome),
      .access(memory_access), .sc_failed, .findings(memory_findings)
  );

  // ---- LATE ----

  (* landmark = 0 *) logic cache_misses;
  logic wake, interrupt, interrupted, leaves, proceeds;
  (* landmark = 0 *) logic [1:0] taken_by;
  logic sweep, swept;
  logic [63:0] csr_value, late_address, late_a, late_b, late_passed;

  fast_dcache dcache (
      .clk, .rst, .flush(flush.valid),
      .execute_address(borrowed.active ? borrowed.access.address : cache_address),
      .memory_access(borrowed.active ? borrowed.access : memory_access), .memory_outcome,
      .late_valid(late_slot.valid || borrowed.in_late),
      .late_keeps_outcome(late_findings.false_prediction && !borrowed.active),
      .late_store_value(borrowed.active ? borrowed.store_value : late_b),
      .proceeds(proceeds || borrowed.in_late),
      .access(late_access), .loaded_word, .misses(cache_misses), .busy(data_miss),
      .sweep, .swept,
      .request(data_request), .granted(data_granted), .reply(data_reply)
  );

  fast_late late (
      .clk, .rst, .flush(flush.valid),
      .coming(memory_slot), .coming_findings(memory_findings), .coming_address(memory_address),
      .coming_result(memory_result | memory_selected | 64'(sc_failed) | float_memory_result),
      .coming_op(memory_late_op), .coming_a(memory_a), .coming_b(memory_b),
      .loaded_word, .csr_value(csr_value | debug_csr_value),
      .wake(wake || debug_effect.wakes), .interrupt,
      .coming_is_bound(amo_step != 0 || memory_outcome.held || walk_fault.held), .sweep, .swept,
      .float_done, .float_result(float_parked_result),
      .slot(late_slot), .findings(late_findings), .interrupted, .leaves, .taken_by,
      .address(late_address), .a(late_a), .b(late_b),
      .passed(late_passed), .result(late_result), .final_result(late_final)
  );

  // ---- COMMIT ----

  trace_pkg::retirement_t control_trace, retired;
  flush_e flush_cause;
  logic retires, trap, csr_write, read_memory, wrote_memory;
  logic [63:0] side_value;
  logic [7:1] events;
  pmp_t pmp;
  walk_t walk;

  assign events = {
    retires && commit_slot.op.kind.branch, wrote_memory, read_memory, hold, fetch_missed,
    flush_cause == FLUSH_DATA_MISS, flush_cause == FLUSH_MISPREDICT
  };

  fast_commit commit (
      .clk, .rst, .interrupts, .mtime, .events,
      .late(late_slot), .findings(late_findings), .leaves, .interrupted, .cache_misses, .taken_by,
      .late_address, .late_physical(late_access.address[31:3]), .late_a, .late_passed, .late_final,
      .float_effect, .controls, .pmp, .walk, .debug(debug_effect), .trap, .csr_write, .side_value,
      .proceeds, .csr_value, .wake, .interrupt,
      .slot(commit_slot), .writeback, .flush, .training, .amo_step, .reserved, .reservation,
      .retires, .flush_cause, .control_trace
  );

  fast_retirement retirement (
      .clk, .late_access, .late_store_value(late_b),
      .slot(commit_slot), .retires, .writeback, .float_flags, .control(control_trace),
      .read_memory, .wrote_memory, .retired
  );

  // ---- The FPU, the MMU and debug mode ----

  if (HAS_FD) begin : floating
    fast_float unit (
        .clk, .rst, .flush(flush.valid), .hold, .frm(controls.frm), .decoded(decode_slot), .sources,
        .issuing(issue_slot), .issued_rs1(issue_operands.a),
        .must_wait(float_waits), .store_value(float_store_value), .executing(execute_slot),
        .memory(memory_slot), .memory_result(float_memory_result),
        .done(float_done), .parked_result(float_parked_result),
        .committing(commit_slot), .retires, .commit_value(writeback.value),
        .effect(float_effect), .retired_flags(float_flags), .float_result
    );
  end else begin : no_float
    assign {float_waits, float_done, float_flags, float_effect, float_result} = '0;
    assign {float_store_value, float_memory_result, float_parked_result} = '0;
  end

  if (HAS_S) begin : paging
    fast_mmu mmu (
        .clk, .rst, .controls, .pmp, .host_words, .fence(flush.fence_vma), .fetch_pc, .fetch_page,
        .memory_kind(memory_slot.op.kind), .memory_address, .memory_page, .walk, .walking,
        .late_valid(late_slot.valid), .memory_fault(walk_fault),
        .release_fault(late_slot.valid && !flush.valid && !late_findings.false_prediction),
        .cache(borrowed), .loaded_word, .cache_misses, .cache_busy(data_miss), .outcome(memory_outcome)
    );
  end else begin : no_paging
    logic unused;
    assign unused = ^{pmp, walk};
    assign fetch_page = '{known: 1'b1, number: fetch_pc[31:12]};
    assign memory_page = '{known: 1'b1, number: memory_address[31:12]};
    assign {walking, walk_fault, borrowed} = '0;
  end

  if (HAS_DEBUG) begin : debugging
    debug_mode unit (
        .clk, .rst, .to_hart, .from_hart, .fetch_pc, .executing(execute_slot),
        .owns_csr(debug_owns_csr), .memory(memory_slot), .memory_address,
        .late_valid(late_slot.valid), .interrupted, .csr_value(debug_csr_value),
        .committing(commit_slot), .retires, .trap, .csr_write, .write_value(side_value), .flush,
        .mode(controls.mode), .effect(debug_effect), .diverts_fetch
    );
  end else begin : no_debug
    logic unused;
    assign unused = ^{to_hart, trap, csr_write, side_value};
    assign {from_hart, debug_effect, diverts_fetch, debug_owns_csr, debug_csr_value} = '0;
  end

  assign trace = '{
          occupied: {
            commit_slot.valid, late_slot.valid, memory_slot.valid, execute_slot.valid,
            issue_slot.valid, decode_slot.valid, fetch_occupied
          },
          pc: {
            commit_slot.pc[31:0], late_slot.pc[31:0], memory_slot.pc[31:0], execute_slot.pc[31:0],
            issue_slot.pc[31:0], decode_slot.pc[31:0], fetch_pcs
          },
          stall: stall,
          flush: flush_cause,
          retired: retired,
          float_result: float_result
      };
endmodule
