// Shifts, rotates, single-bit operations and sign extension: all are a rotation to the right,
// after which a mask says which bits to replace.
//
// The result comes in the next cycle. It is zero unless `enable`.
module fast_shifter
  import isa_pkg::*;
(
    input  logic        clk,
    input  logic        enable,
    input  shift_op_t   op,
    input  logic [63:0] a,
    input  logic [ 5:0] amount,
    output logic [63:0] result
);
  // Mask bit 8i + j is whole[i] | partial[i] & bits[j]: 24 flip-flops and one LUT a bit.
  typedef struct packed {
    logic [7:0] whole;
    logic [7:0] partial;
    logic [7:0] bits;
    logic       swap;          // the last step of the rotation
    logic       fill;
    logic       invert;        // replace a bit by its complement
    logic       extend_bit31;  // a word's sign comes from the rotation, not from `fill`
  } finish_t;

  logic [5:0] distance, pivot;
  logic [63:0] rotated_d, rotated;
  finish_t finish_d, finish;

  // Negation written as gates, because a carry chain is slower at this width.
  always_comb
    for (int i = 0; i < 6; i++)
      distance[i] = op.right ? amount[i] : op.left && amount[i] != ((amount & ~(6'h3f << i)) != 0);

  always_comb begin
    rotated_d = {op.word ? a[31:0] : op.unsigned_word ? 32'b0 : a[63:32], a[31:0]};
    for (int i = 0; i < 5; i++)
      if (distance[i]) rotated_d = rotated_d >> (1 << i) | rotated_d << (64 - (1 << i));
  end

  // The mask is the bits below the pivot for a left shift, at it for a single bit, else above it.
  function automatic logic [7:0] beside(logic [2:0] position);
    return op.single ? 8'h00 : op.left ? ~(8'hff << position) : 8'hfe << position;
  endfunction

  always_comb begin
    pivot = (amount ^ {6{op.right}}) & {!op.word, 5'h1f};
    if (op.extract) pivot = 0;
    if (op.extend_byte || op.extend_half) pivot = {2'b00, op.extend_half, 3'b111};

    finish_d = '0;
    finish_d.swap = distance[5];
    finish_d.bits = beside(pivot[2:0]) | (op.single ? 8'h01 << pivot[2:0] : '0);
    if (!op.rotate) begin
      finish_d.whole = beside(pivot[5:3]);
      finish_d.partial = 8'h01 << pivot[5:3];
    end
    if (op.word) finish_d.whole[7:4] = '1;

    if (enable) begin
      finish_d.invert = op.inverts;
      finish_d.extend_bit31 = op.word && (op.left || op.rotate || amount[4:0] == 0);
      finish_d.fill = op.arithmetic && (op.word ? a[31] : a[63]) || op.sets ||
          op.extend_byte && a[7] || op.extend_half && a[15];
    end else finish_d.whole = '1;
  end

  always_ff @(posedge clk) begin
    rotated <= rotated_d;
    finish  <= finish_d;
  end

  logic [63:0] mask, kept, filler;
  always_comb begin
    for (int i = 0; i < 8; i++)
      mask[8*i+:8] = finish.whole[i] ? 8'hff : finish.partial[i] ? finish.bits : 8'h00;
    kept = finish.swap ? {rotated[31:0], rotated[63:32]} : rotated;
    filler = {{32{finish.extend_bit31 ? rotated[31] : finish.fill}}, {32{finish.fill}}};
    result = kept & ~mask | (filler | when(finish.invert, ~kept)) & mask;
  end
endmodule
