// Stage 6 packs the truncated result and decides whether to add 1. Stage 7 adds it: a carry out of
// the fraction steps the exponent, as far as infinity.
module fpu_rounder
  import fpu_pkg::*;
(
    input  logic        clk,
    input  logic [ 7:6] enable,
    input  label_t      label,
    input  logic [65:0] digits,  // the last is sticky
    output logic [63:0] result,
    output flags_t      flags
);
  typedef struct packed {
    logic        single, to_integer, is_unsigned;
    logic        negative;
    logic [63:0] truncated;     // a negative integer is inverted
    logic        increment;
    logic        out_of_range;  // for an integer, before rounding
    logic        barely_tiny;   // not tiny after all, if the increment makes it normal
    flags_t      flags;
  } packed_t;

  function automatic logic rounds_up(logic odd, logic half, logic rest);
    case (label.target.rounding)
      TO_EVEN: return half && (odd || rest);
      TO_AWAY: return half;
      DOWN:    return (half || rest) && label.negative;
      UP:      return (half || rest) && !label.negative;
      default: return 1'b0;
    endcase
  endfunction

  function automatic packed_t as_integer(packed_t common);
    packed_t p = common;
    p.negative = label.negative && !label.nan;
    p.truncated = digits[65:2] ^ {64{label.negative}};
    p.increment = rounds_up(digits[2], digits[1], digits[0]) ^ label.negative;
    p.out_of_range = label.nan || label.headroom != 0 || p.single && digits[65:34] != 0;
    p.flags.inexact = digits[1:0] != 0;
    return p;
  endfunction

  function automatic packed_t as_float(packed_t common);
    packed_t p = common;
    logic normal = digits[65];
    logic special = label.nan || label.infinite || label.zero;
    logic overflow = normal && label.headroom[11:0] >= (p.single ? 12'd254 : 12'd2046);
    logic odd, half, quarter, rest;
    logic [10:0] exponent = normal ? label.headroom[10:0] + 11'd1 : '0;
    logic [51:0] fraction = digits[64:13];
    {odd, half, quarter} = p.single ? digits[42:40] : digits[13:11];
    rest = digits[10:0] != 0 || p.single && digits[39:11] != 0;

    p.negative = label.negative && !label.nan;
    if (label.nan || label.infinite) {exponent, fraction} = {11'h7ff, label.nan, 51'b0};
    else if (label.zero) {exponent, fraction} = '0;
    else if (overflow) {exponent, fraction} = {11'h7fe, {52{1'b1}}};
    p.truncated = p.single ? {32'hffff_ffff, p.negative, exponent[7:0], fraction[51:29]}
                           : {p.negative, exponent, fraction};

    if (!special) begin
      p.increment = overflow ? rounds_up(1'b1, 1'b1, 1'b1) : rounds_up(odd, half, quarter || rest);
      p.barely_tiny = half && rounds_up(1'b1, quarter, rest);
      p.flags.overflow = overflow;
      p.flags.inexact = overflow || half || quarter || rest;
      p.flags.underflow = !normal && (half || quarter || rest);
    end
    return p;
  endfunction

  function automatic packed_t pack();
    packed_t p = '0;
    p.single = label.target.single;
    p.to_integer = label.target.to_integer;
    p.is_unsigned = label.target.is_unsigned;
    p.flags.invalid = label.invalid;
    p.flags.by_zero = label.by_zero;
    return p.to_integer ? as_integer(p) : as_float(p);
  endfunction

  packed_t ready;
  always_ff @(posedge clk) if (enable[6]) ready <= pack();

  task automatic finish(packed_t p);
    logic [64:0] sum = {p.negative, p.truncated} + 65'(p.increment);
    logic [63:0] value = sum[63:0];
    logic [1:0] beyond = p.single ? sum[33:32] : {2{sum[64]}};
    logic top = p.single ? sum[31] : sum[63];
    flags_t raised = p.flags;
    if (p.to_integer) begin
      if (p.out_of_range || beyond != {2{top && !p.is_unsigned}}) begin
        value = {64{!p.negative}};
        value[p.single ? 31 : 63] ^= !p.is_unsigned;
        raised = '{invalid: 1'b1, default: 1'b0};
      end
      if (p.single) value[63:32] = {32{value[31]}};
    end else begin
      raised.overflow |= p.increment && (p.single ? sum[30:23] == '1 : sum[62:52] == '1);
      raised.underflow &= !(p.barely_tiny && (p.single ? sum[23] : sum[52]));
    end
    result <= value;
    flags <= raised;
  endtask

  always_ff @(posedge clk) if (enable[7]) finish(ready);
endmodule
