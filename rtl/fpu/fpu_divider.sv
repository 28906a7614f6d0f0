// Quotients and square roots, a bit a cycle. After `start` in cycle s it normalises the operands,
// which must hold from s+1, and makes the first bit in s+5. The pipeline takes the outputs in the
// cycle after `quotient_next`, and has rounded them by the cycle of `divided`.
module fpu_divider
  import fpu_pkg::*;
(
    input  logic                            clk,
    input  logic                            start,
    input  logic                            cancel,
    input  operands_t                       operands,
    output logic                            quotient_next,
    output logic [DOUBLE_QUOTIENT_BITS-1:0] quotient,
    output logic [DOUBLE_QUOTIENT_BITS+1:0] remainder,
    output headroom_t                       headroom,
    output logic                            divided
);
  localparam int ROUNDING_CYCLES = 7;

  typedef enum logic [2:0] {
    IDLE,
    COUNT_X,
    SHIFT_X,  // and count y's leading zeros
    SHIFT_Y,
    HALVE,    // a square root's exponent
    ITERATE,
    ROUND
  } state_e;

  state_e state;
  logic [5:0] cycles_left;
  always_ff @(posedge clk) begin
    quotient_next <= 1'b0;
    divided <= 1'b0;
    if (cancel) state <= IDLE;
    else if (start) state <= COUNT_X;
    else if (state != IDLE) begin
      cycles_left <= cycles_left - 6'd1;
      case (state)
        ITERATE: begin
          quotient_next <= cycles_left == 2;
          if (quotient_next) {state, cycles_left} <= {ROUND, 6'(ROUNDING_CYCLES)};
        end
        ROUND: if (cycles_left == 1) {state, divided} <= {IDLE, 1'b1};
        default: begin
          state <= state_e'(state + 3'd1);
          cycles_left <= operands.op.single ? 6'(SINGLE_QUOTIENT_BITS) : 6'(DOUBLE_QUOTIENT_BITS);
        end
      endcase
    end
  end

  // Three bits before the point. For a square root the divisor is twice the root so far, plus the
  // bit that is on trial.
  typedef logic [DOUBLE_QUOTIENT_BITS+1:0] fixed_t;
  localparam fixed_t ONE = fixed_t'(1) << DOUBLE_QUOTIENT_BITS - 1;
  fixed_t divisor, on_trial;

  significand_t operand;
  logic [5:0] zeros;

  task automatic count_zeros(significand_t value);
    logic [63:0] bits = {value, 11'b0};
    operand <= value;
    if (bits[63:48] != 0) zeros <= {2'd0, leading_zeros(bits[63:48])};
    else if (bits[47:32] != 0) zeros <= {2'd1, leading_zeros(bits[47:32])};
    else if (bits[31:16] != 0) zeros <= {2'd2, leading_zeros(bits[31:16])};
    else zeros <= {2'd3, leading_zeros(bits[15:0])};
  endtask

  task automatic step(logic root);
    fixed_t normalised = {2'b0, operand << zeros, 2'b0};
    logic [DOUBLE_QUOTIENT_BITS+2:0] difference = {1'b0, remainder} - {1'b0, divisor};
    logic fits = !difference[DOUBLE_QUOTIENT_BITS+2] && state == ITERATE;

    if (state == COUNT_X || state == SHIFT_X) count_zeros(state == COUNT_X ? operands.x : operands.y);

    if (state == SHIFT_X) remainder <= normalised;
    else if (state == ITERATE || state == HALVE && root && headroom[0])
      remainder <= (fits ? fixed_t'(difference) : remainder) << 1;

    if (state == ITERATE) begin
      quotient <= {quotient[DOUBLE_QUOTIENT_BITS-2:0], fits};
      divisor <= divisor & ~on_trial | (fits ? on_trial << 1 : '0) | on_trial >> 1;
      on_trial <= on_trial >> 1;
    end else begin
      quotient <= '0;
      if (state == SHIFT_Y) divisor <= root ? ONE : normalised;
      on_trial <= root ? ONE : '0;
    end

    case (state)
      COUNT_X: headroom <= operands.product_headroom;
      SHIFT_X: headroom <= headroom - 13'(zeros);
      SHIFT_Y: if (!root) headroom <= headroom + 13'(zeros);
      HALVE:   if (root) headroom <= headroom >>> 1;
      default: ;
    endcase
  endtask

  always_ff @(posedge clk) if (state != IDLE) step(operands.op.root);
endmodule
