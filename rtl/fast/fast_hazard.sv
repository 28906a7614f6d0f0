// Decides when the instruction in ISSUE may leave, where its operands come from, and whether it
// uses the late ALU.
//
// Nothing stalls after ISSUE, so a writer's place is known a cycle ahead. That lets the bypass
// selects come straight from flip-flops, and `hold` from one gate after them.
module fast_hazard
  import tandem_config::*;
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic     clk,
    input  logic     rst,
    input  logic     flush,
    input  slot_t    decoded,
    input  sources_t sources,
    input  slot_t    issuing,
    input  slot_t    committing,
    input  logic     data_miss,   // the data cache is busy with one
    input  logic     float_waits,
    output logic     hold,
    output logic     goes_late,
    output bypass_t  a_from,
    output bypass_t  b_from,
    output stall_e   stall        // for the trace
);
  localparam bit FORWARDING = CFG.forwarding == FORWARDING_ON;

  // A count of cycles in unary, so that a shift counts down and bit 0 means "not yet".
  typedef logic [3:0] cycles_t;

  typedef struct packed {
    logic       valid;
    logic [4:0] rd;
    cycles_t    remaining;  // for a reader that enters ISSUE in the next cycle
    logic       feeds_base; // a cycle sooner as the base of an address
    logic       is_load;
  } writer_t;

  typedef struct packed {
    bypass_t from;
    cycles_t remaining;  // until it is ready
    cycles_t blocking;   // until the instruction can leave
    logic    is_load;
  } reader_t;

  function automatic cycles_t latency_less_one(kind_t kind);
    if (!FORWARDING) return 4'b1111;
    if (kind.multiply) return 4'b0111;
    if (kind.load || kind.select || kind.fp.quick) return 4'b0011;
    return {3'b0, kind.shift || kind.scaled_add || kind.compare || kind.jal || kind.jalr};
  endfunction

  // The writers in ISSUE, EXECUTE, MEMORY and LATE.
  writer_t writers[4], later_writers[1:3];
  logic legal, issue_writes, issue_feeds_base, can_go_late;
  cycles_t issue_latency;
  reader_t a, b, a_d, b_d;

  assign legal = !issuing.op.kind.illegal;
  assign goes_late = can_go_late && (a.remaining[0] || b.remaining[0]);

  always_comb begin
    writers[0] = '{
        valid: issue_writes && legal,
        rd: issuing.op.rd,
        remaining: issue_latency | {1'b0, {3{goes_late}}},
        feeds_base: issue_feeds_base,
        is_load: issuing.op.kind.load
    };
    for (int i = 1; i < 4; i++) writers[i] = later_writers[i];
  end

  function automatic reader_t entering(logic [4:0] register, logic reads, logic needs_value,
                                       logic needs_base);
    cycles_t as_base;
    entering = '0;
    entering.from.file = 1'b1;
    as_base = '0;
    for (int i = 3; i >= 0; i--)
      if (writers[i].valid && writers[i].rd == register) begin
        entering.from = 5'b1 << i;
        entering.remaining = writers[i].remaining;
        entering.is_load = writers[i].is_load;
        as_base = writers[i].remaining >> writers[i].feeds_base;
      end
    entering.blocking = (needs_value ? entering.remaining : '0) | (needs_base ? as_base : '0);
    if (!decoded.valid) entering.blocking = '0;
    if (!reads) {entering.from, entering.remaining} = '0;
  endfunction

  function automatic reader_t aged(reader_t reader);
    aged = reader;
    aged.from = {reader.from.file || reader.from.commit, reader.from[2:0], 1'b0};
    aged.remaining = reader.remaining >> 1;
    aged.blocking = reader.blocking >> 1;
  endfunction

  kind_t kind;
  (* landmark = 0 *) logic needs_a, needs_b, needs_base;
  assign kind = decoded.op.kind;
  assign needs_a = FORWARDING ? decoded.op.intricate : sources.reads_rs1;
  assign needs_b = FORWARDING ? decoded.op.intricate && sources.has_rs2 : sources.reads_rs2;
  assign needs_base = kind.load || kind.store || kind.jalr;

  assign a_d = hold ? aged(a) : entering(sources.rs1, sources.reads_rs1, needs_a, needs_base);
  assign b_d = hold ? aged(b) : entering(sources.rs2, sources.reads_rs2, needs_b, 1'b0);

  logic issue_is_serial, serial, serial_d, after_data_miss, must_wait;
  assign serial_d = issue_is_serial && legal && !hold ||
      serial && !(committing.valid && is_serial(committing.op.kind));
  assign hold = must_wait || legal && (a.blocking[0] || b.blocking[0] || float_waits);

  always_ff @(posedge clk) begin
    a <= a_d;
    b <= b_d;
    must_wait <= (hold || decoded.valid) && (data_miss || serial_d);
    serial <= serial_d;
    after_data_miss <= data_miss;

    if (!hold) begin
      issue_writes <= decoded.valid && decoded.op.writes_rd;
      issue_is_serial <= decoded.valid && is_serial(kind);
      issue_latency <= latency_less_one(kind);
      issue_feeds_base <= FORWARDING && (kind.scaled_add || kind.load && decoded.op.funct3 == 3);
      can_go_late <= kind.simple && FORWARDING;
    end

    for (int i = 1; i < 4; i++) begin
      later_writers[i] <= writers[i-1];
      later_writers[i].remaining <= writers[i-1].remaining >> 1;
    end
    if (hold) later_writers[1].valid <= 1'b0;

    // Flushed writers drain away before anything reaches DECODE again.
    if (rst || flush) begin
      {must_wait, a.blocking[0], b.blocking[0]} <= '0;
      serial <= 1'b0;
      issue_writes <= 1'b0;
      issue_is_serial <= 1'b0;
      later_writers[1].valid <= 1'b0;
    end
  end

  assign a_from = a.from;
  assign b_from = b.from;

  always_comb
    if (!issuing.valid) stall = STALL_EMPTY;
    else if (!hold) stall = STALL_NONE;
    else if (after_data_miss) stall = STALL_DATA_MISS;
    else if (serial) stall = STALL_SERIAL;
    else if (a.blocking[0] && a.is_load || b.blocking[0] && b.is_load) stall = STALL_LOAD_USE;
    else if (a.blocking[0] || b.blocking[0]) stall = STALL_RESULT_USE;
    else stall = STALL_FLOAT_USE;
endmodule
