// Stages 1 and 2: x * y from nine 18 x 18 DSP blocks, or the integer or quotient that stands for it.
module fpu_product
  import fpu_pkg::*;
(
    input  logic                            clk,
    input  logic [                     2:1] enable,
    input  operands_t                       operands,
    input  logic [DOUBLE_QUOTIENT_BITS-1:0] quotient,
    input  logic [DOUBLE_QUOTIENT_BITS+1:0] remainder,
    output logic [        PRODUCT_BITS-1:0] product
);
  function automatic logic [35:0] partial(int i, int j);
    return 18'(operands.x >> 18 * i) * 18'(operands.y >> 18 * j);
  endfunction

  // pIJ weighs 2^(18 I + 18 J).
  logic [35:0] p00, p01, p02, p10, p11, p12, p20, p21;
  logic [33:0] p22;

  // Products that do not overlap are concatenated for free, which leaves five rows.
  function automatic logic [PRODUCT_BITS-1:0] total();
    logic [36:0] from_36 = 37'(p02) + 37'(p20);
    logic [72:0] from_18 = 73'({p12, p01}) + 73'({p21, p10});
    logic [72:0] crossed = {from_18[72:18] + 55'(from_36), from_18[17:0]};
    return {{p22, p11, p00[35:18]} + 88'(crossed), p00[17:0]};
  endfunction

  logic multiplies;
  logic [63:0] whole;
  always_ff @(posedge clk)
    if (enable[1]) begin
      p00 <= partial(0, 0);
      p01 <= partial(0, 1);
      p02 <= partial(0, 2);
      p10 <= partial(1, 0);
      p11 <= partial(1, 1);
      p12 <= partial(1, 2);
      p20 <= partial(2, 0);
      p21 <= partial(2, 1);
      p22 <= 34'(partial(2, 2));
      multiplies <= operands.op.fused || operands.op.add || operands.op.multiply;
      if (operands.op.divide || operands.op.root) whole <= 64'({quotient, remainder != 0});
      else whole <= operands.whole + 64'(operands.x_class.negative);
    end

  always_ff @(posedge clk) if (enable[2]) product <= multiplies ? total() : {whole, 42'b0};
endmodule
