// clz, ctz and cpop. The count comes three cycles after the operand, which must not change.
module fast_bit_counter
  import isa_pkg::*;
(
    input  logic          clk,
    input  count_e        what,
    input  logic          word,
    input  logic   [63:0] a,
    output logic   [ 6:0] count
);
  // Every count is a count of ones, once leading or trailing zeros have been turned into ones.
  logic [63:0] value, counted;
  logic [15:0] empty, reached;  // by nibble: it is zero; so are all nibbles before it

  assign value = {word ? 32'b0 : a[63:32], a[31:0]};

  always_comb
    for (int i = 0; i < 16; i++) begin
      logic [3:0] nibble;
      nibble = value[4*i+:4];
      empty[i] = nibble == 0;
      for (int j = 0; j < 4; j++)
        unique case (what)
          COUNT_LEADING: counted[4*i+j] = nibble >> j == 0;
          COUNT_TRAILING: counted[4*i+j] = 4'(nibble << (3 - j)) == 0;
          default: counted[4*i+j] = nibble[j];
        endcase
    end

  logic [2:0] nibble_counts[16];
  logic [4:0] quarter_counts[4];

  always_ff @(posedge clk) begin
    for (int i = 0; i < 16; i++) begin
      nibble_counts[i] <= 3'(counted[4*i]) + 3'(counted[4*i+1]) + 3'(counted[4*i+2]) +
          3'(counted[4*i+3]);
      unique case (what)
        COUNT_LEADING: reached[i] <= (empty | ~(16'hfffe << i)) == '1;
        COUNT_TRAILING: reached[i] <= (empty | 16'hffff << i) == '1;
        default: reached[i] <= 1'b1;
      endcase
      if (word && i >= 8) reached[i] <= 1'b0;
    end

    for (int i = 0; i < 4; i++) begin
      logic [4:0] sum;
      sum = '0;
      for (int j = 4 * i; j < 4 * i + 4; j++) sum += reached[j] ? 5'(nibble_counts[j]) : '0;
      quarter_counts[i] <= sum;
    end

    count <= 7'(quarter_counts[0]) + 7'(quarter_counts[1]) + 7'(quarter_counts[2]) +
        7'(quarter_counts[3]);
  end
endmodule
