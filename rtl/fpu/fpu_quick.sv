// The operations that do not round. The result is there a cycle after `enable`.
module fpu_quick
  import fpu_pkg::*;
(
    input  logic        clk,
    input  logic        enable,
    input  quick_op_t   op,
    input  logic [63:0] a,
    input  logic [63:0] b,
    output logic [63:0] result,
    output flags_t      flags
);
  localparam logic [1:0] AT_MOST = 0, LESS = 1, EQUAL = 2;
  localparam logic [1:0] COPY = 0, NEGATE = 1;

  function automatic logic [9:0] class_mask(class_t is);
    logic       normal = is_normal(a, op.single);
    logic [3:0] size = {is.infinite, normal && !is.infinite, !normal && !is.zero, is.zero};
    if (is.nan) return {!is.signalling, is.signalling, 8'b0};
    return is.negative ? {6'b0, size[0], size[1], size[2], size[3]} : {2'b0, size, 4'b0};
  endfunction

  // All but the operand that minimum or maximum picks, which is known last.
  function automatic logic [63:0] unordered_result(class_t a_is, logic b_negative);
    logic [63:0] nan = op.single ? SINGLE_NAN : DOUBLE_NAN;
    logic [63:0] value = op.single && a[63:32] != '1 ? nan : a;
    value[op.single ? 31 : 63] =
        b_negative ^ (op.variant == COPY ? 1'b0 : op.variant == NEGATE ? 1'b1 : a_is.negative);
    if (op.inject_sign) return value;
    if (op.move_to_x) return {op.single ? {32{a[31]}} : a[63:32], a[31:0]};
    if (op.move_from_x) return {op.single ? '1 : a[63:32], a[31:0]};
    if (op.classify) return 64'(class_mask(a_is));
    return op.min_max ? nan : '0;
  endfunction

  function automatic logic [68:0] outcome(class_t a_is, class_t b_is);
    logic unordered = a_is.nan || b_is.nan;
    logic same_sign = a_is.negative == b_is.negative;
    logic equal = a_is.zero && b_is.zero || a == b;
    // -0 comes before +0. Equal operands may give either answer. With the same sign and box, the
    // whole registers compare as the magnitudes do.
    logic smaller = 1'((65'(a) - 65'(b)) >> 64);
    logic a_first = same_sign ? smaller ^ a_is.negative : a_is.negative;
    logic pick_b = unordered ? a_is.nan : a_first == op.variant[0];
    logic holds = op.variant == LESS ? a_first && !equal : equal || op.variant == AT_MOST && a_first;

    logic [63:0] value = unordered_result(a_is, b_is.negative);
    flags_t raised = '0;
    if (op.min_max && !(a_is.nan && b_is.nan)) value = pick_b ? b : a;
    if (op.compare) value[0] = holds && !unordered;
    raised.invalid = (op.min_max || op.compare) && (a_is.signalling || b_is.signalling) ||
        op.compare && op.variant != EQUAL && unordered;
    return {value, raised};
  endfunction

  logic [68:0] both;
  assign {result, flags} = both;
  always_ff @(posedge clk) if (enable) both <= outcome(class_of(a, op.single), class_of(b, op.single));
endmodule
