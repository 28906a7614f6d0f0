// Add and logic: the only work that must fit in one cycle with a bypass. Combinational.
//
// The caller inverts `b` when the operation says so, since its operand multiplexer has an input to
// spare and the carry chain has none.
module alu
  import isa_pkg::*;
(
    input  alu_op_t     op,
    input  logic [63:0] a,
    input  logic [63:0] b,
    output logic [63:0] result,
    output logic        sum_sign,
    output logic        equal      // of the operands before `b` was inverted
);
  logic [63:0] sum, bitwise;

  assign sum = a + b + 64'(op.invert_b);

  always_comb
    unique case (op.bitwise)
      LOGIC_NONE: bitwise = '0;
      LOGIC_XOR:  bitwise = a ^ b;
      LOGIC_OR:   bitwise = a | b;
      LOGIC_AND:  bitwise = a & b;
    endcase

  assign result = when(op.add, sum) | when(op.add_word, sign_extend_word(sum[31:0])) | bitwise;
  assign sum_sign = sum[63];
  assign equal = a == ~b;
endmodule
