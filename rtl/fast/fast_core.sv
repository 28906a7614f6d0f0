// The `fast` core: eight stages, in order, one instruction a cycle. docs/pipeline.md has the
// diagram and the timing.
module fast_core
  import bus_pkg::*;
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic                    clk,
    input  logic                    rst,
    input  logic             [31:0] reset_pc,
    input  logic       [1:0] [31:0] host_words,   // addresses to leave uncached, or zero
    input  interrupts_t             interrupts,
    input  logic             [63:0] mtime,
    output bus_request_t            bus_request,
    input  bus_reply_t              bus_reply,
    output trace_pkg::trace_t       trace
);
  slot_t decode_slot, issue_slot, execute_slot, memory_slot, late_slot, commit_slot;
  flush_t flush;
  training_t training;
  writeback_t writeback;
  (* landmark = 1 *) logic hold;
  logic [1:0] amo_step;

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

  fast_fetch fetch (
      .clk, .rst, .reset_pc, .flush, .training, .queue_has_room,
      .fetched, .missed(fetch_missed),
      .request(fetch_request), .granted(fetch_granted), .reply(fetch_reply),
      .occupied(fetch_occupied), .pcs(fetch_pcs)
  );

  fast_queue queue (
      .clk, .rst, .flush(flush.valid), .fetched, .take,
      .has_room(queue_has_room), .aligned
  );

  fast_decode decode (
      .clk, .rst, .flush(flush.valid), .fetch_pc(fetch_pcs[0][31:1]), .hold, .amo_step, .aligned,
      .take, .slot(decode_slot), .sources
  );

  // ---- ISSUE, EXECUTE ----

  bypass_t a_from, b_from;
  operands_t issue_operands, execute_operands;
  stall_e stall;
  logic goes_late, execute_is_late, data_miss;
  logic [20:0] issue_offset;
  logic [31:1] execute_target, execute_next_pc;
  logic [31:0] cache_address;
  logic [63:0] execute_address, memory_address, loaded_word;
  (* landmark = 0 *) logic [63:0] execute_result, late_final;
  (* landmark = 0 *) logic [63:0] memory_result, late_result;

  fast_hazard hazard (
      .clk, .rst, .flush(flush.valid), .data_miss,
      .decoded(decode_slot), .sources, .issuing(issue_slot), .committing(commit_slot),
      .hold, .goes_late, .a_from, .b_from, .stall
  );

  fast_issue issue (
      .clk, .rst, .flush(flush.valid), .hold, .decoded(decode_slot), .sources,
      .a_from, .b_from, .execute_result, .memory_result, .late_result, .writeback,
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
  logic [31:1] memory_next_pc;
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
      .next_pc(memory_next_pc), .executing(execute_slot),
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
      .execute_address(cache_address), .memory_access, .memory_outcome,
      .late_valid(late_slot.valid), .late_keeps_outcome(late_findings.false_prediction),
      .late_store_value(late_b), .proceeds,
      .access(late_access), .loaded_word, .misses(cache_misses), .busy(data_miss),
      .sweep, .swept,
      .request(data_request), .granted(data_granted), .reply(data_reply)
  );

  fast_late late (
      .clk, .rst, .flush(flush.valid),
      .coming(memory_slot), .coming_findings(memory_findings), .coming_address(memory_address),
      .coming_result(memory_result | memory_selected | 64'(sc_failed)),
      .coming_op(memory_late_op), .coming_a(memory_a), .coming_b(memory_b),
      .loaded_word, .csr_value, .wake, .interrupt,
      .coming_is_bound(amo_step != 0 || memory_outcome.held), .sweep, .swept,
      .slot(late_slot), .findings(late_findings), .interrupted, .leaves, .taken_by,
      .address(late_address), .a(late_a), .b(late_b),
      .passed(late_passed), .result(late_result), .final_result(late_final)
  );

  // ---- COMMIT ----

  trace_pkg::retirement_t control_trace, retired;
  flush_e flush_cause;
  logic retires, read_memory, wrote_memory;
  logic [7:1] events;

  assign events = {
    retires && commit_slot.op.kind.branch, wrote_memory, read_memory, hold, fetch_missed,
    flush_cause == FLUSH_DATA_MISS, flush_cause == FLUSH_MISPREDICT
  };

  fast_commit commit (
      .clk, .rst, .interrupts, .mtime, .events,
      .late(late_slot), .findings(late_findings), .leaves, .interrupted, .cache_misses, .taken_by,
      .late_address, .late_a, .late_passed, .late_final,
      .proceeds, .csr_value, .wake, .interrupt,
      .slot(commit_slot), .writeback, .flush, .training, .amo_step, .reserved, .reservation,
      .retires, .flush_cause, .control_trace
  );

  fast_retirement retirement (
      .clk, .late_access, .late_store_value(late_b),
      .slot(commit_slot), .retires, .writeback, .control(control_trace),
      .read_memory, .wrote_memory, .retired
  );

  assign trace = '{
          occupied: {
            commit_slot.valid, late_slot.valid, memory_slot.valid, execute_slot.valid,
            issue_slot.valid, decode_slot.valid, fetch_occupied
          },
          pc: {
            commit_slot.pc, late_slot.pc, memory_slot.pc, execute_slot.pc,
            issue_slot.pc, decode_slot.pc, fetch_pcs
          },
          stall: stall,
          flush: flush_cause,
          retired: retired,
          float_result: '0
      };
endmodule
