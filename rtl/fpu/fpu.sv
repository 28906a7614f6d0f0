// The F and D extensions' arithmetic. For an operation that starts in cycle s:
//
//   s+1         `quick_result`: sign injection, minimum, maximum, comparisons, `fclass` and moves
//   s+8         `result`: sums, products and conversions, one a cycle
//   s+38, s+67  `result` and `divided`: a single or double quotient or square root
//
// Nothing may start behind a division until it is done, or until the cycle after `cancel`.
// Each stage computes only when it is occupied, so an idle unit costs a simulator next to nothing.
module fpu
  import fpu_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic [31:0] next_insn,     // in s-1; must be legal if it starts
    input  logic [ 2:0] frm,           // in s-1
    input  logic        start,
    input  logic [63:0] a,
    input  logic [63:0] b,
    input  logic [63:0] c,
    input  logic        cancel,        // abandons a division, even one that is starting
    output logic [63:0] quick_result,
    output logic [ 4:0] quick_flags,
    output logic [63:0] result,
    output logic [ 4:0] flags,
    output logic        divided
);
  quick_op_t quick_op;
  long_op_t  long_op;
  logic is_quick, is_division;
  fpu_decoder decoder (.clk, .insn(next_insn), .frm, .is_quick, .is_division, .quick_op, .long_op);

  fpu_quick quick (
      .clk, .enable(start && is_quick), .op(quick_op), .a, .b,
      .result(quick_result), .flags(quick_flags)
  );

  // Stage n works in cycle s+n. A division leaves after stage 0, and comes back into stage 1.
  logic [7:1] occupied;
  logic quotient_next;
  always_ff @(posedge clk)
    occupied <= rst ? '0 : {occupied[6:1], start && !is_quick && !is_division || quotient_next};

  operands_t operands;
  fpu_unpacker unpacker (.clk, .enable(start && !is_quick), .op(long_op), .a, .b, .c, .operands);

  logic [DOUBLE_QUOTIENT_BITS-1:0] quotient;
  logic [DOUBLE_QUOTIENT_BITS+1:0] remainder;
  headroom_t quotient_headroom;
  fpu_divider divider (
      .clk, .start(start && is_division), .cancel(cancel || rst), .operands,
      .quotient_next, .quotient, .remainder, .headroom(quotient_headroom), .divided
  );

  logic [PRODUCT_BITS-1:0] product;
  fpu_product multiplier (.clk, .enable(occupied[2:1]), .operands, .quotient, .remainder, .product);

  label_t aligned_label, sum_label, normal_label;
  window_t addend, sum;
  fpu_aligner aligner (
      .clk, .enable(occupied[2:1]), .operands, .quotient_headroom,
      .label(aligned_label), .addend
  );

  fpu_adder adder (
      .clk, .enable(occupied[3]), .label_in(aligned_label), .product, .addend,
      .label(sum_label), .sum
  );

  logic [65:0] digits;
  fpu_normaliser normaliser (
      .clk, .enable(occupied[5:4]), .label_in(sum_label), .sum, .label(normal_label), .digits
  );

  fpu_rounder rounder (.clk, .enable(occupied[7:6]), .label(normal_label), .digits, .result, .flags);
endmodule
