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
    input  logic [63:0] other,     // the result if `op` is all zero; otherwise zero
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

  // So that one LUT follows the carry chain, `steer` has two meanings: it is the result when there
  // is no sum, and otherwise it marks the bits that copy the sign of a word.
  (* landmark = 0 *) logic [63:0] steer;
  logic [63:0] steered;
  assign steer = bitwise | other | {{32{op.add_word}}, 32'b0};
  assign steered = {{32{sum[31] || !(SMALL ? op.add_word : op.add)}}, 32'hffff_ffff};
  assign result = steer & steered | ~steer & when(op.add, sum);
  assign sum_sign = sum[63];

  // Spelt out as a tree of LUTs, which synthesis would otherwise string into a chain.
  (* landmark = 0 *) logic [31:0] pairs_equal;
  (* landmark = 0 *) logic [7:0] bytes_equal;
  (* landmark = 0 *) logic [1:0] words_equal;
  for (genvar i = 0; i < 32; i++) assign pairs_equal[i] = a[2*i+:2] == ~b[2*i+:2];
  for (genvar i = 0; i < 8; i++) assign bytes_equal[i] = &pairs_equal[4*i+:4];
  assign words_equal = {&bytes_equal[7:4], &bytes_equal[3:0]};
  assign equal = &words_equal;
endmodule
