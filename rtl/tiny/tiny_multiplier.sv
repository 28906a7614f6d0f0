// All five multiplications: long multiplication with 16-bit digits, a digit of `b` a cycle.
//
// The operands stay as they are from `start` until `done`, which lasts one cycle. That is one cycle
// later for each digit of the product that is needed: 2 for mulw, 4 for mul, 8 for a high half. The
// result is zero when idle, and only its low half means anything for a word.
//
// The multiplier of `fast` adds whole rows in logic, which an iCE40 has no room for. Here each of
// four DSP blocks keeps one column, and a column's carry waits in place for the next cycle.
module tiny_multiplier
  import isa_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic        start,
    input  logic [ 1:0] funct3,
    input  logic        word,
    input  logic [63:0] a,
    input  logic [63:0] b,
    output logic        done,
    output logic [63:0] result
);
  localparam int LATENCY = tandem_config::CFG.multiplier_latency;

  logic high, a_negative, b_negative;
  assign high = funct3 != 0;
  assign a_negative = funct3 != 3 && a[63];
  assign b_negative = funct3 == 1 && b[63];

  logic [4:0] step;  // cycles since `start`
  logic running;
  always_ff @(posedge clk) begin
    running <= (start || running) && !done && !rst;
    step <= (start || running) && !done && !rst ? step + 1 : '0;
  end

  if (LATENCY != 0) begin : ideal
    // For experiments in simulation: any speed, at any cost.
    logic [127:0] whole;
    logic unused;
    assign unused = word;
    assign whole = {{64{a_negative}}, a} * {{64{b_negative}}, b};
    assign result = when(done, high ? whole[127:64] : whole[63:0]);
    assign done = LATENCY == 1 ? start : step == 5'(LATENCY - 1);

  end else begin : digit_serial
    logic [15:0] digit, negated, newest;
    logic [4:0][15:0] low_halves;
    logic [2:0][15:0] earlier;
    logic borrow;

    assign digit = step[2] ? {16{b_negative}} : b[16*step[1:0]+:16];

    // Each column takes over the low half of the one to its left.
    for (genvar i = 0; i < 4; i++) begin : column
      logic [31:0] sum;
      logic [16:0] carried;
      assign carried = running ? 17'(sum[31:16]) + 17'(low_halves[i+1]) : '0;
      assign low_halves[i] = sum[15:0];
      always_ff @(posedge clk) sum <= a[16*i+:16] * digit + 32'(carried);
    end

    // A fifth column would multiply by the sign of `a`, and -1 times `b` is just its negation.
    assign low_halves[4] = negated;
    always_ff @(posedge clk)
      {borrow, negated} <= a_negative ? 17'd0 - 17'(digit) - 17'(borrow && running) : '0;

    // The first column gives the product's digits, lowest first. A word has only two.
    assign newest = running ? low_halves[0] : '0;
    assign result = {newest, earlier[2], word ? newest : earlier[1], earlier[0]};
    always_ff @(posedge clk) earlier <= rst || done ? '0 : result[63:16];
    assign done = high ? step[3] : word ? step[1] : step[2];
  end
endmodule
