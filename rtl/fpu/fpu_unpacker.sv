// Stage 0: takes the operands apart as x * y + z. Subnormals keep their leading zeros, because the
// window has room for them. `operands` holds until the next `enable`, which the divider relies on.
module fpu_unpacker
  import fpu_pkg::*;
(
    input  logic        clk,
    input  logic        enable,
    input  long_op_t    op,
    input  logic [63:0] a,
    input  logic [63:0] b,
    input  logic [63:0] c,
    output operands_t   operands
);
  localparam int SINGLE_BIAS = 127, DOUBLE_BIAS = 1023;

  function automatic significand_t significand(logic [63:0] value);
    return {is_normal(value, op.single), op.single ? {value[22:0], 29'b0} : value[51:0]};
  endfunction

  function automatic headroom_t exponent(logic [63:0] value);
    return (op.single ? 13'(value[30:23]) : 13'(value[62:52])) | 13'(!is_normal(value, op.single));
  endfunction

  // What to add to the biased exponents for the window's headroom. An integer or quotient has 64
  // bits, at the top of the product's place. A square root's sum is halved later.
  function automatic headroom_t product_offset(int bias, int quotient_bits);
    if (op.fused || op.multiply) return 13'(ABOVE_PRODUCT - bias);
    if (op.add) return 13'(ABOVE_PRODUCT);
    if (op.from_integer) return 13'(bias + ABOVE_PRODUCT + 62);
    if (op.divide) return 13'(bias + ABOVE_PRODUCT + 62 - quotient_bits + 1);  // 1 completes -y
    if (op.root) return 13'(bias + 2 * (ABOVE_PRODUCT + 62 - quotient_bits));
    return '0;
  endfunction

  function automatic headroom_t addend_offset();
    if (!op.convert) return -13'd1;
    if (op.target.to_integer) return op.single ? 13'(-SINGLE_BIAS - 63) : 13'(-DOUBLE_BIAS - 63);
    return op.single ? 13'(DOUBLE_BIAS - SINGLE_BIAS - 1) : 13'(SINGLE_BIAS - DOUBLE_BIAS - 1);
  endfunction

  function automatic operands_t unpacked();
    logic has_x = op.fused || op.multiply || op.divide || op.root;
    logic has_y = op.fused || op.multiply || op.divide || op.add;
    logic has_z = op.fused || op.add || op.convert;
    logic [63:0] z = op.fused ? c : a;
    logic negative_integer = op.from_integer && !op.target.is_unsigned && (op.single ? a[31] : a[63]);

    operands_t o;
    o.op = op;
    o.x_class = has_x ? class_of(a, op.single) : '{negative: negative_integer, default: 1'b0};
    o.y_class = has_y ? class_of(b, op.single) : '0;
    o.z_class = !has_z ? '0 : op.fused ? class_of(c, op.single) : class_of(a, op.single);
    o.x = op.add ? {1'b1, 52'b0} : significand(a);
    o.y = significand(b);
    o.z = has_z ? significand(z) : '0;
    o.product_headroom = (has_x ? exponent(a) : '0) + (has_y ? exponent(b) ^ {13{op.divide}} : '0) +
        (op.target.single ? product_offset(SINGLE_BIAS, SINGLE_QUOTIENT_BITS)
                          : product_offset(DOUBLE_BIAS, DOUBLE_QUOTIENT_BITS));
    o.z_headroom = has_z ? exponent(z) + addend_offset() : '0;
    o.whole = op.from_integer ? a ^ {64{negative_integer}} : '0;
    if (op.single) o.whole[63:32] = '0;
    return o;
  endfunction

  always_ff @(posedge clk) if (enable) operands <= unpacked();
endmodule
