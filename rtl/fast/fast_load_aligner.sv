// Picks a load's bytes out of a 64-bit word and extends them.
//
// The load is described one cycle before its word arrives, so that the word meets only AND-OR
// logic. The value is zero unless `enable` was set.
module fast_load_aligner (
    input  logic        clk,
    input  logic        enable,
    input  logic [ 2:0] funct3,
    input  logic [ 2:0] offset,
    input  logic [63:0] word,
    output logic [63:0] value
);
  logic [1:0] size;
  assign size = funct3[1:0];

  // One-hot: which of the word's bytes, halves or words supplies each part of the value.
  logic [7:0] byte0_from, sign_from;
  logic [3:0] byte1_from;
  logic [1:0] half1_from;
  logic word1_from;
  logic [1:0] extended;  // half 1, byte 1

  always_ff @(posedge clk) begin
    byte0_from <= 8'(enable) << offset;
    byte1_from <= 4'(enable && size >= 1) << offset[2:1];
    half1_from <= 2'(enable && size >= 2) << offset[2];
    word1_from <= enable && size == 3;
    sign_from  <= 8'(enable && !funct3[2] && size != 3) << (offset | ~(3'b111 << size));
    extended   <= {size <= 1, size == 0};
  end

  logic [7:0] top_bits;
  (* landmark = 0 *) logic sign;
  always_comb for (int i = 0; i < 8; i++) top_bits[i] = word[8*i+7];
  assign sign = (top_bits & sign_from) != 0;

  always_comb begin
    value = {{32{sign}}, {16{sign && extended[1]}}, {8{sign && extended[0]}}, 8'b0};
    for (int i = 0; i < 8; i++) value[7:0] |= word[8*i+:8] & {8{byte0_from[i]}};
    for (int i = 0; i < 4; i++) value[15:8] |= word[16*i+8+:8] & {8{byte1_from[i]}};
    for (int i = 0; i < 2; i++) value[31:16] |= word[32*i+16+:16] & {16{half1_from[i]}};
    value[63:32] |= word[63:32] & {32{word1_from}};
  end
endmodule
