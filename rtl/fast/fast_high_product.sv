// The high half of a product, 16 bits of `b` a cycle, on four unsigned 16 x 16 DSP blocks.
//
// The operands stay as they are from `start` until `done`, which is six cycles later and lasts one.
module fast_high_product (
    input  logic        clk,
    input  logic        rst,
    input  logic        start,
    input  logic [ 1:0] funct3,
    input  logic [63:0] a,
    input  logic [63:0] b,
    output logic        done,
    output logic [63:0] result
);
  logic a_negative, b_negative;
  assign a_negative = funct3 != 2'b11 && a[63];
  assign b_negative = funct3 == 2'b01 && b[63];

  logic [6:1] step;  // one-hot: cycles since the start
  always_ff @(posedge clk) step <= rst ? '0 : {step[5:1], start};

  // A negative b is negated a digit at a time, and the product with it: -x is ~(x - 1).
  logic [15:0] slice, digit;
  logic carry, negated;
  assign slice = start ? b[15:0] : step[1] ? b[31:16] : step[2] ? b[47:32] : b[63:48];

  logic [31:0] products[4];
  logic [16:0] excess;  // signed: undoes taking a negative `a` as unsigned
  logic [80:0] sum;
  logic [64:0] carried;

  assign sum = {{16{carried[64]}}, carried} + {excess, products[2], products[0]} +
      {1'b0, products[3], products[1], 16'b0};

  always_ff @(posedge clk) begin
    {carry, digit} <= {1'b0, b_negative ? ~slice : slice} + {16'b0, start ? b_negative : carry};
    negated <= b_negative;
    for (int i = 0; i < 4; i++) products[i] <= a[16*i+:16] * digit;
    excess <= a_negative ? -{1'b0, digit} : '0;
    carried <= step[1] ? {65{negated}} : sum[80:16];
  end

  assign done   = step[6];
  assign result = carried[63:0] ^ {64{negated}};
endmodule
