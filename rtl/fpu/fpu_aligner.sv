// Stages 1 and 2: settles the special cases, and shifts z right to its place beside the product.
// If its place would be above the window it stays at the top, where the product is too far below
// to be more than a sticky bit. So the window's top is never subnormal, and no result needs to be
// shifted right.
module fpu_aligner
  import fpu_pkg::*;
(
    input  logic       clk,
    input  logic [2:1] enable,
    input  operands_t  operands,
    input  headroom_t  quotient_headroom,
    output label_t     label,              // with the product's sign
    output window_t    addend              // inverted to subtract
);
  typedef struct packed {
    label_t      label;
    logic [59:0] z;         // shifted by less than a byte
    logic [4:0]  bytes;     // still to shift
  } halfway_t;

  function automatic halfway_t by_bits(long_op_t op, class_t x, class_t y, class_t z);
    logic product_negative = x.negative ^ y.negative ^ op.negate_product;
    logic z_negative = z.negative ^ op.negate_addend;
    logic product_nan = x.nan || y.nan;
    logic product_infinite = x.infinite || (op.divide ? y.zero : y.infinite);
    logic product_zero = x.zero || (op.divide ? y.infinite : y.zero);
    logic division = op.divide || op.root;

    headroom_t headroom = division ? quotient_headroom : operands.product_headroom;
    headroom_t distance = headroom - operands.z_headroom;
    logic at_top = distance[12] || product_zero;

    logic subtract = (op.fused || op.add) && product_negative != z_negative;
    logic undefined = product_infinite && (product_zero || z.infinite && subtract && !product_nan) ||
        op.root && x.negative && !x.zero && !x.nan;

    halfway_t h;
    h.label = '{
        target: op.target,
        nan: undefined || product_nan || z.nan,
        infinite: product_infinite || z.infinite,
        zero: division && product_zero,
        invalid: undefined || x.signalling || y.signalling || z.signalling,
        by_zero: op.divide && y.zero && !x.zero && !x.infinite && !x.nan,
        subtract: subtract,
        negative: op.convert || z.infinite ? z_negative : product_negative,
        headroom: at_top ? operands.z_headroom : headroom
    };
    h.z = {operands.z, 7'b0} >> (at_top ? '0 : distance[2:0]);
    h.bytes = at_top ? '0 : distance[11:8] != 0 ? '1 : distance[7:3];
    return h;
  endfunction

  halfway_t halfway;
  always_ff @(posedge clk)
    if (enable[1])
      halfway <= by_bits(operands.op, operands.x_class, operands.y_class, operands.z_class);

  // Five bits above the window make it end, without its sticky bit, on a whole byte.
  localparam int WINDOW_BYTES = (5 + WINDOW_BITS - 1) / 8;

  function automatic window_t by_bytes(logic [59:0] z, logic [4:0] bytes);
    logic [71:0] padded = {5'b0, z, 7'b0};
    logic [WINDOW_BITS-2:0] shifted = {z, {WINDOW_BITS - 61{1'b0}}};
    logic sticky = 1'b0;
    for (int i = 0; i < 5; i++) if (bytes[i]) shifted >>= 8 << i;
    for (int i = 0; i < 9; i++) sticky |= padded[71-8*i-:8] != 0 && bytes >= 5'(WINDOW_BYTES - i);
    return {shifted, sticky};
  endfunction

  always_ff @(posedge clk)
    if (enable[2]) begin
      label <= halfway.label;
      addend <= by_bytes(halfway.z, halfway.bytes) ^ {WINDOW_BITS{halfway.label.subtract}};
    end
endmodule
