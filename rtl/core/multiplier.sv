// All five multiplications, 16 bits of `b` a cycle, on four unsigned 16 x 16 DSP blocks.
//
// The operands stay as they are from `start` until `done`, which lasts one cycle. That is four
// cycles later (two for `mulw`), and two more if REGISTERED. A new `start` abandons the work.
module multiplier
  import isa_pkg::*;
#(
    parameter bit REGISTERED = 1'b1
) (
    input  logic        clk,
    input  logic        rst,
    input  logic        start,
    input  logic        high,
    input  logic [ 1:0] funct3,  // of a high half: which operands are signed
    input  logic        word,
    input  logic [63:0] a,
    input  logic [63:0] b,
    output logic        done,
    output logic [63:0] result
);
  localparam int DELAY = REGISTERED ? 2 : 0;

  // A negative b is negated a digit at a time, and the product with it: -x is ~(x - 1).
  logic a_negative, b_negative;
  assign a_negative = high && funct3 != 2'b11 && a[63];
  assign b_negative = high && funct3 == 2'b01 && b[63];

  logic [DELAY+4:0] step;  // one-hot: cycles since the start
  logic [DELAY+4:1] step_q;
  assign step = {step_q, start};
  always_ff @(posedge clk) step_q <= rst ? '0 : start ? 1 : step[DELAY+3:0];

  logic [15:0] slice, digit_d, digit;
  logic carry_d, carry_q;
  assign slice = start ? b[15:0] : step_q[1] ? b[31:16] : step_q[2] ? b[47:32] : b[63:48];
  assign {carry_d, digit_d} = {1'b0, b_negative ? ~slice : slice} + {16'b0, start ? b_negative : carry_q};
  always_ff @(posedge clk) carry_q <= carry_d;

  logic [31:0] products_d[4], products[4];
  logic negated;
  logic [15:0] excess_d, excess;  // what taking a negative `a` as unsigned adds at bit 64
  always_comb for (int i = 0; i < 4; i++) products_d[i] = a[16*i+:16] * digit;
  assign excess_d = a_negative ? digit : '0;

  if (REGISTERED) begin : registered
    always_ff @(posedge clk) begin
      negated  <= b_negative;
      digit    <= digit_d;
      products <= products_d;
      excess   <= excess_d;
    end
  end else begin : transparent
    assign negated  = b_negative;
    assign digit    = digit_d;
    assign products = products_d;
    assign excess   = excess_d;
  end

  logic [80:0] sum_q, carried;
  logic [47:0] low_q;
  assign carried = step[DELAY] ? {81{negated}} : {{16{sum_q[80]}}, sum_q[80:16]};

  always_ff @(posedge clk) begin
    sum_q <= carried + {1'b1, ~excess, products[2], products[0]} +
        {1'b0, products[3], products[1], 16'b0} + (81'b1 << 64);
    low_q <= {sum_q[15:0], low_q[47:16]};
  end

  assign done = !start && (word ? step_q[DELAY+2] : step_q[DELAY+4]);
  assign result = high ? sum_q[79:16] ^ {64{negated}} :
      word ? sign_extend_word({sum_q[15:0], low_q[47:32]}) : {sum_q[15:0], low_q};
endmodule
