// A barrel shifter that goes right: a left shift is a right shift in a mirror. Combinational. The
// shifter of `fast` also rotates and sets bits, which takes more logic.
//
// The result is zero unless `enable`, and only its low half means anything for a word.
module tiny_shifter
  import isa_pkg::*;
(
    input  logic        enable,
    input  shift_op_t   op,
    input  logic [63:0] a,
    input  logic [ 5:0] amount,
    output logic [63:0] result
);
  function automatic logic [63:0] mirror(logic [63:0] value);
    return {<<{value}};
  endfunction

  logic fill;
  logic [63:0] operand, shifted;

  assign fill = op.arithmetic && (op.word ? a[31] : a[63]);
  assign operand = op.left ? mirror(a) : {op.word ? {32{fill}} : a[63:32], a[31:0]};
  assign shifted = 64'(signed'({fill, operand}) >>> {amount[5] && !op.word, amount[4:0]});
  assign result = when(enable, op.left ? mirror(shifted) : shifted);
endmodule
