// The `tiny` core: the textbook's five stages, IF ID EX MEM WB. docs/tiny.md has the diagram and
// the timing. Each stage holds the pipeline register in front of it.
module tiny_core
  import bus_pkg::*;
  import isa_pkg::*;
  import tiny_pkg::*;
(
    input  logic              clk,
    input  logic              rst,
    input  logic [31:0]       reset_pc,
    input  logic [31:0]       ram_bytes,  // a constant on a board
    input  logic [31:0]       tohost,     // a simulator's mailbox; zero on a board
    input  interrupts_t       interrupts,
    input  logic [63:0]       mtime,
    output memory_request_t   memory_request,
    input  memory_reply_t     memory_reply,
    output bus_request_t      bus_request,
    input  bus_reply_t        bus_reply,
    output trace_pkg::trace_t trace
);
  // What each stage holds, once it has done its work.
  logic if_valid, id_valid, ex_valid, mem_valid;
  fetched_t fetched;
  decoded_t id;
  executed_t ex, mem;
  writeback_t writeback;

  // ---- Hazards ----

  logic hold_id, hold_ex, flush, predicted_taken, ex_busy, mem_busy, id_lost_port;
  logic [4:0] id_rs1, id_rs2;
  flush_e mem_flush, flush_cause;
  stall_e stall_cause;

  tiny_hazard hazard (
      .id_valid, .id_rs1, .id_rs2, .id_guesses_taken(id.prediction.taken), .id_lost_port,
      .ex_valid, .ex(ex.decoded), .ex_busy,
      .mem_valid, .mem(mem.decoded), .mem_busy, .mem_flush,
      .hold_id, .hold_ex, .flush, .predicted_taken, .stall_cause, .flush_cause
  );

  // ---- IF ----

  logic port_taken, if_lost_port;
  logic [31:0] pc_high, predicted_target;
  logic [63:0] flush_target;

  assign port_taken = SHARED_PORT && memory_request.data_valid;

  // Only so that the bubble has its name when it reaches ID.
  always_ff @(posedge clk) begin
    if_lost_port <= !rst && port_taken;
    id_lost_port <= !rst && if_lost_port && flush_cause == FLUSH_NONE;
  end

  tiny_fetch fetch (
      .clk, .rst, .reset_pc, .ram_bytes, .hold(hold_id), .port_taken,
      .flush, .flush_target, .predicted_taken, .predicted_target,
      .next_pc(memory_request.fetch_address), .memory(memory_reply),
      .valid(if_valid), .fetched, .pc_high
  );
  assign memory_request.flush = flush;

  // ---- ID ----

  logic retires, traps;

  tiny_decode decode (
      .clk, .rst, .hold(hold_id), .flush, .enter(if_valid && !predicted_taken), .entering(fetched),
      .branch_retires(retires && mem.decoded.op.kind.branch),
      .branch_prediction(mem.decoded.prediction), .branch_was_taken(mem.taken),
      .valid(id_valid), .decoded(id), .rs1(id_rs1), .rs2(id_rs2), .target(predicted_target)
  );

  // ---- EX, with the register file and the bypasses from MEM and WB ----

  logic wake, interrupt;
  cause_e interrupt_cause;
  logic [63:0] rs1_value, rs2_value;

  tiny_operands operands (
      .clk, .rst,
      .next_rs1(hold_ex ? ex.decoded.rs1 : id.rs1),
      .next_rs2(hold_ex ? ex.decoded.rs2 : id.rs2),
      .next_memory_rd(ex_valid && !hold_ex ? ex.decoded.rd : '0),
      .next_writeback(writeback),
      .memory_value(mem.result), .rs1_value, .rs2_value
  );

  tiny_execute execute (
      .clk, .rst, .hold(hold_ex), .flush, .mem_busy, .enter(id_valid && !hold_id), .entering(id),
      .rs1_value, .rs2_value, .pc_high, .ram_bytes, .wake, .interrupt, .interrupt_cause,
      .valid(ex_valid), .busy(ex_busy), .executed(ex),
      .accesses(memory_request.data_valid), .address(memory_request.data_address),
      .write_lanes(memory_request.write)
  );
  assign memory_request.wdata = ex.store_data;

  // ---- MEM ----

  logic [63:0] csr_written;

  tiny_memory memory (
      .clk, .rst, .enter(ex_valid && !hold_ex && !flush), .entering(ex),
      .memory_word(memory_reply.loaded), .bus_request, .bus_reply, .tohost,
      .pc_high, .interrupts, .mtime, .wake, .interrupt, .interrupt_cause,
      .valid(mem_valid), .busy(mem_busy), .executed(mem), .retires, .traps, .writeback,
      .flush(mem_flush), .flush_target, .csr_written
  );

  tiny_trace tracer (
      .clk, .rst, .stall_cause, .flush_cause,
      .occupied({mem_valid, ex_valid, id_valid, if_valid}),
      .pcs({mem.decoded.fetched.pc, ex.decoded.fetched.pc, id.fetched.pc, fetched.pc}),
      .executed(mem), .retires, .traps, .pc_high, .writeback, .csr_written, .trace
  );
endmodule
