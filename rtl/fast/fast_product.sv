// The low half of a product, one a cycle, from ten 16 x 16 DSP blocks. A cycle after the operands
// it gives two terms, which the late ALU adds. They are zero unless `enable` was set.
module fast_product (
    input  logic        clk,
    input  logic        enable,
    input  logic [63:0] a,
    input  logic [63:0] b,
    output logic [63:0] first,
    output logic [63:0] second
);
  // p[i][j] weighs 2^(16i + 16j). Those that weigh 2^64 or more are never used.
  logic [31:0] p[4][4];
  always_ff @(posedge clk)
    for (int i = 0; i < 4; i++)
      for (int j = 0; i + j < 4; j++) p[i][j] <= enable ? a[16*i+:16] * b[16*j+:16] : '0;

  // Products that do not overlap are concatenated for free, which leaves seven rows. The second
  // term has further to go, so its three rows are compressed to two without a carry chain.
  logic [31:0] by_b1, by_b2;
  assign by_b1 = {p[2][1][15:0], p[0][1][31:16]} + p[1][1];
  assign by_b2 = {p[0][2][31:16] + p[1][2][15:0], p[0][2][15:0]};
  assign first = {by_b1 + by_b2, p[0][1][15:0], 16'b0};

  logic [15:0] x, y, z, carries;
  assign {x, y, z} = {p[2][0][31:16], p[3][0][15:0], p[0][3][15:0]};
  assign carries = (x & y | x & z | y & z) << 1;
  assign second = {{x ^ y ^ z, p[2][0][15:0], p[0][0][31:16]} + {carries, p[1][0]}, p[0][0][15:0]};
endmodule
