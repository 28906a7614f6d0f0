// The ALU, with the functions that turn its outputs into a branch's outcome, against the operators.
module alu_proof
  import isa_pkg::*;
(
    input  logic [63:0] a,
    input  logic [63:0] b,
    input  logic [63:0] other,
    input  alu_op_t     op,
    input  logic [2:0]  funct3,
    output logic        witness
);
  logic [63:0] result, sum, operand;
  logic sum_sign, equal, taken;

  assign operand = op.invert_b ? ~b : b;
  alu alu (.op, .a, .b(operand), .other(op == '0 ? other : '0), .result, .sum_sign, .equal);

  assign sum = op.invert_b ? a - b : a + b;
  assign taken = branch_taken(funct3, equal, is_less(funct3[1], a[63], b[63], sum_sign));

  always_comb begin
    case ({op.add, op.add_word, op.bitwise})
      {2'b00, LOGIC_NONE}: assert (result == (op.invert_b ? '0 : other));
      {2'b10, LOGIC_NONE}: assert (result == sum);
      {2'b11, LOGIC_NONE}: assert (result == 64'($signed(sum[31:0])));
      {2'b00, LOGIC_XOR}: assert (result == (a ^ operand));
      {2'b00, LOGIC_OR}: assert (result == (a | operand));
      {2'b00, LOGIC_AND}: assert (result == (a & operand));
      default: ;
    endcase

    if (op.invert_b)
      case (funct3)
        0: assert (taken == (a == b));
        1: assert (taken == (a != b));
        4: assert (taken == ($signed(a) < $signed(b)));
        5: assert (taken == ($signed(a) >= $signed(b)));
        6: assert (taken == (a < b));
        7: assert (taken == (a >= b));
        default: ;
      endcase
  end

  assign witness = op.invert_b && taken && result == 1;
endmodule
