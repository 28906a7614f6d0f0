// LATE: aligns a load, runs the late ALU and decides a branch. An instruction that needs a slow
// unit is parked here, with nothing behind it, until that is done. A flush empties the stage.
module fast_late
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic             clk,
    input  logic             rst,
    input  logic             flush,
    input  slot_t            coming,
    input  findings_t        coming_findings,
    input  logic      [63:0] coming_address,
    input  logic      [63:0] coming_result,
    input  alu_op_t          coming_op,
    input  logic      [63:0] coming_a,
    input  logic      [63:0] coming_b,
    input  logic      [63:0] loaded_word,
    input  logic      [63:0] csr_value,
    input  logic             wake,
    input  logic             interrupt,
    input  logic             coming_is_bound,  // it has begun, and may not be interrupted
    output logic             sweep,
    input  logic             swept,
    input  logic             float_done,
    input  logic      [63:0] float_result,
    output slot_t            slot,
    output findings_t        findings,
    output logic             interrupted,
    output logic             leaves,           // for COMMIT, in this cycle
    output logic      [63:0] address,
    output logic      [63:0] a,
    output logic      [63:0] b,
    output logic      [63:0] passed,           // the result of an earlier stage or a slow unit
    output logic      [63:0] result,           // for the bypass: that, or a load's
    output logic      [63:0] final_result,     // that, or the late ALU's
    output logic      [ 1:0] taken_by          // a branch's order, or its equality
);
  logic parked, just_arrived, interruptible, start, done, refused;
  (* landmark = 0 *) logic [63:0] slow_result;
  alu_op_t alu_op;

  assign interrupted = interrupt && interruptible;
  assign refused = interrupted || findings.exception || findings.false_prediction;
  assign leaves = slot.valid && !flush && (!parked || refused);

  always_ff @(posedge clk) begin
    if (!parked) begin
      slot <= coming;
      if (coming_findings.csr_write && coming_findings.csr.name == CSR_SATP)
        slot.op.kind.fence_i <= 1'b1;
      findings <= coming_findings;
      address <= coming_address;
      alu_op <= coming_op;
      a <= coming_a;
      b <= coming_b;
    end else if (refused) slot.valid <= 1'b0;

    passed <= parked ? slow_result | float_result : coming_result;
    parked <= parked ? !done && !float_done : coming.valid && parks(coming.op.kind);
    just_arrived <= !parked;
    interruptible <= !parked && !coming_is_bound;
    start <= parked && just_arrived && !refused;

    if (rst || flush) begin
      slot.valid <= 1'b0;
      parked <= 1'b0;
      start <= 1'b0;
    end
  end

  fast_slow_units slow_units (
      .clk,
      .rst,
      .start,
      .parked_slot(slot),
      .parked_a(a),
      .parked_b(b),
      .csr_value,
      .wake,
      .swept,
      .done,
      .result(slow_result)
  );
  assign sweep = start && slot.op.kind.fence_i;

  logic [63:0] loaded;
  logic difference_sign, equal;

  fast_load_aligner load_aligner (
      .clk,
      .enable(coming.valid && coming.op.kind.load),
      .funct3(coming.op.funct3),
      .offset(coming_address[2:0]),
      .word(loaded_word),
      .value(loaded)
  );

  alu alu (
      .op(alu_op),
      .a,
      .b,
      .other(result),
      .result(final_result),
      .sum_sign(difference_sign),
      .equal
  );

  assign result = passed | loaded;

  // A branch hangs on the end of a carry chain. So both outcomes are prepared, and that picks one.
  (* landmark = 0 *) logic [1:0] ordered;
  for (genvar sign = 0; sign < 2; sign++) begin : outcome
    assign ordered[sign] = slot.op.funct3[2] &&
        branch_taken(slot.op.funct3, 1'b0, is_less(slot.op.is_unsigned, a[63], !b[63], sign != 0));
  end
  assign taken_by = {ordered[difference_sign],
      !slot.op.funct3[2] && branch_taken(slot.op.funct3, equal, 1'b0)};
endmodule
