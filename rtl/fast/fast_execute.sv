// EXECUTE: the early ALU, whose result is bypassed in the same cycle, and the adders for addresses
// and targets. It never stalls; a flush empties it.
module fast_execute
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic             clk,
    input  logic             rst,
    input  logic             flush,
    input  logic             hold,
    input  slot_t            issuing,
    input  operands_t        issued_operands,
    input  logic      [20:0] issued_offset,
    input  logic             goes_late,
    output slot_t            slot,
    output operands_t        operands,
    output logic             is_late,
    output logic      [63:0] result,
    output logic      [63:0] address,          // or a scaled add's result
    output logic      [31:0] cache_address,    // the same, sooner
    output logic      [31:1] target,           // of a branch or `jal`
    output logic      [31:1] next_pc
);
  logic [20:0] offset;
  logic [1:0] scale;
  logic base_is_word;

  always_ff @(posedge clk) begin
    slot <= issuing;
    if (issuing.op.kind.illegal) slot.op.kind <= ILLEGAL;
    operands <= issued_operands;
    offset <= issued_offset;
    is_late <= goes_late;
    scale <= issuing.op.kind.scaled_add ? issuing.op.funct3[2:1] : '0;
    base_is_word <= issuing.op.kind.scaled_add && issuing.op.word;
    if (rst || flush || hold) slot.valid <= 1'b0;
  end

  logic unused_sign, unused_equal;
  alu alu (
      .op(slot.op.alu),
      .a(operands.a),
      .b(operands.b),
      .result,
      .sum_sign(unused_sign),
      .equal(unused_equal)
  );

  logic [63:0] base, displacement;
  assign base = {base_is_word ? 32'b0 : operands.a[63:32], operands.a[31:0]} << scale;
  assign displacement = 64'($signed(offset[11:0]));
  assign address = base + (slot.op.kind.scaled_add ? operands.b : displacement);

  // The cache's RAMs are far away, so their few address bits skip the scaling.
  assign cache_address = operands.a[31:0] + displacement[31:0];

  assign target = slot.pc[31:1] + 31'($signed(offset[20:1]));
  assign next_pc = slot.pc[31:1] + (slot.compressed ? 31'd1 : 31'd2);
endmodule
