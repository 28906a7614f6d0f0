// What the stages of the floating-point unit hand each other.
package fpu_pkg;

  typedef enum logic [2:0] {
    TO_EVEN,
    TO_ZERO,
    DOWN,
    UP,
    TO_AWAY
  } rounding_e;

  typedef struct packed {logic invalid, by_zero, overflow, underflow, inexact;} flags_t;

  // An operation that takes one cycle.
  typedef struct packed {
    logic inject_sign, min_max, compare, classify, move_to_x, move_from_x;
    logic [1:0] variant;  // from funct3
    logic single;
  } quick_op_t;

  // How a result is rounded and packed.
  typedef struct packed {
    rounding_e rounding;
    logic      single;       // 32 bits, for an integer too
    logic      to_integer;
    logic      is_unsigned;  // the integer, whether result or operand
  } target_t;

  // Every other operation becomes x * y + z:
  //
  //   fused            a * b + c
  //   add              1 * b + a
  //   multiply         a * b + 0
  //   convert              0 + a
  //   from_integer         a + 0
  //   divide, root  quotient + 0
  typedef struct packed {
    logic fused, add, multiply, convert, from_integer, divide, root;
    logic negate_product, negate_addend;
    logic single;  // the operands' width
    target_t target;
  } long_op_t;

  typedef struct packed {logic negative, zero, infinite, nan, signalling;} class_t;

  // The sum is formed in a window that has, from the top: the addend where it starts, two spare
  // bits, the product, two guard bits and a sticky bit.
  localparam int PRECISION = 53;
  localparam int PRODUCT_BITS = 2 * PRECISION;
  localparam int BELOW_PRODUCT = 3;
  localparam int ABOVE_PRODUCT = PRECISION + 2;
  localparam int WINDOW_BITS = ABOVE_PRODUCT + PRODUCT_BITS + BELOW_PRODUCT;

  typedef logic [PRECISION-1:0] significand_t;  // a single's is at the top
  typedef logic [WINDOW_BITS-1:0] window_t;

  // Stands for the exponent of a value's top bit: how far the value can be shifted left before it
  // is subnormal in the result's format. An integer is a subnormal of 64 bits.
  typedef logic signed [12:0] headroom_t;

  // The divider makes a rounding bit, and one more because the first may be 0.
  localparam int SINGLE_QUOTIENT_BITS = 24 + 2;
  localparam int DOUBLE_QUOTIENT_BITS = PRECISION + 2;

  typedef struct packed {
    long_op_t     op;
    class_t       x_class, y_class, z_class;
    significand_t x, y, z;
    headroom_t    product_headroom;  // of the window, if the product's place in it is right
    headroom_t    z_headroom;
    logic [63:0]  whole;             // the integer operand or 0; inverted if it is negative
  } operands_t;

  // What travels beside the digits. `nan`, `infinite` and `zero` overrule them, in that order.
  typedef struct packed {
    target_t   target;
    logic      nan, infinite, zero;
    logic      invalid, by_zero;
    logic      subtract;  // the product and z have opposite signs
    logic      negative;
    headroom_t headroom;
  } label_t;

  localparam logic [63:0] SINGLE_NAN = 64'hffff_ffff_7fc0_0000;
  localparam logic [63:0] DOUBLE_NAN = 64'h7ff8_0000_0000_0000;

  function automatic logic is_normal(logic [63:0] value, logic single);
    return single ? value[30:23] != 0 : value[62:52] != 0;
  endfunction

  // A single that is not boxed is the canonical NaN.
  function automatic class_t class_of(logic [63:0] value, logic single);
    logic unboxed = single && value[63:32] != '1;
    logic top_exponent = single ? value[30:23] == '1 : value[62:52] == '1;
    logic no_fraction = value[22:0] == 0 && (single || value[51:23] == 0);
    logic quiet = single ? value[22] : value[51];
    return '{
        negative: !unboxed && (single ? value[31] : value[63]),
        zero: !unboxed && !is_normal(value, single) && no_fraction,
        infinite: !unboxed && top_exponent && no_fraction,
        nan: unboxed || top_exponent && !no_fraction,
        signalling: !unboxed && top_exponent && !no_fraction && !quiet
    };
  endfunction

  // As a tree, because a loop over the bits would be mapped as a chain. 15 if all are 0.
  function automatic logic [3:0] leading_zeros(logic [15:0] bits);
    logic [1:0] in_nibble[4];
    for (int i = 0; i < 4; i++)
      in_nibble[i] = bits[4*i+3] ? 2'd0 : bits[4*i+2] ? 2'd1 : bits[4*i+1] ? 2'd2 : 2'd3;
    if (bits[15:8] != 0) return bits[15:12] != 0 ? {2'd0, in_nibble[3]} : {2'd1, in_nibble[2]};
    return bits[7:4] != 0 ? {2'd2, in_nibble[1]} : {2'd3, in_nibble[0]};
  endfunction
endpackage
