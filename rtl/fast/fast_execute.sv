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
    input  slot_t            memory_slot,
    input  logic      [63:0] memory_address,
    input  logic      [63:0] loaded_word,
    output slot_t            slot,
    output operands_t        operands,
    output logic             is_late,
    output logic      [63:0] result,
    output logic      [63:0] address,          // or a scaled add's result
    output logic      [31:0] cache_address,    // the same, sooner
    output pc_t              target,           // of a branch or `jal`
    output pc_t              next_pc
);
  logic [20:0] offset;

  // An address may be built on a result that misses the bypass by a cycle, but by now stands in a
  // register as it is: the scaled add one ahead, or the `ld` two ahead.
  logic after_scaled_add, after_load, on_scaled_add, on_load;
  logic [3:0] scale_d, lower_scale, upper_scale;  // one-hot, or zero if that half is not used
  logic [31:0] cache_base;

  assign after_scaled_add = issued_operands.a_from.execute && slot.op.kind.scaled_add;
  assign after_load = issued_operands.a_from.memory && memory_slot.op.kind.load;
  assign scale_d = issuing.op.kind.scaled_add ? 4'b1 << issuing.op.funct3[2:1] :
      {3'b0, !after_scaled_add && !after_load};

  always_ff @(posedge clk) begin
    slot <= issuing;
    if (issuing.op.kind.illegal) slot.op.kind <= ILLEGAL;
    operands <= issued_operands;
    offset <= issued_offset;
    is_late <= goes_late;

    on_scaled_add <= after_scaled_add;
    on_load <= after_load;
    lower_scale <= scale_d;
    upper_scale <= issuing.op.kind.scaled_add && issuing.op.word ? '0 : scale_d;
    cache_base <= after_scaled_add ? address[31:0] : issued_operands.a[31:0];

    if (rst || flush || hold) slot.valid <= 1'b0;
  end

  logic unused_sign, unused_equal;
  alu alu (
      .op(slot.op.alu),
      .a(operands.a),
      .b(operands.b),
      .other('0),
      .result,
      .sum_sign(unused_sign),
      .equal(unused_equal)
  );

  (* landmark = 1 *) logic [63:0] base;
  logic [63:0] displacement;
  always_comb begin
    base = when(on_scaled_add, memory_address) | when(on_load, loaded_word);
    for (int i = 0; i < 4; i++)
      base |= {upper_scale[i] ? operands.a[63:32] : 32'b0,
               lower_scale[i] ? operands.a[31:0] : 32'b0} << i;
  end
  assign displacement = 64'($signed(offset[11:0]));
  assign address = base + (slot.op.kind.scaled_add ? operands.b : displacement);

  // The cache's RAMs are far away, so their few address bits have a base and adder of their own.
  assign cache_address = (on_load ? loaded_word[31:0] : cache_base) + displacement[31:0];

  assign target = slot.pc[PC_BITS-1:1] + pc_t'($signed(offset[20:1]));
  assign next_pc = slot.pc[PC_BITS-1:1] + (slot.compressed ? pc_t'(1) : pc_t'(2));
endmodule
