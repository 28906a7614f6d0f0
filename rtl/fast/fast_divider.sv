// Division and remainder: restoring, a bit a cycle, after skipping the dividend's leading zero
// bytes at a byte a cycle.
//
// The operands stay as they are from `start` until `done`, which lasts one cycle. That is
// 2 + w - 7z cycles later for a width of w bits and z zero bytes, and one more each for a negative
// dividend, a remainder and a negative result. A new `start` abandons the work.
module fast_divider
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
  // One-hot, because each bit steers 64 multiplexers.
  typedef struct packed {
    logic magnitude;
    logic test;
    logic skip;
    logic step;
    logic take_remainder;
    logic negate;
    logic done;
  } state_t;

  logic is_signed, wants_remainder, a_negative, b_negative;
  assign is_signed = !funct3[0];
  assign wants_remainder = funct3[1];
  assign a_negative = is_signed && (word ? a[31] : a[63]);
  assign b_negative = is_signed && (word ? b[31] : b[63]);

  // The quotient grows into the bottom of `value` as the dividend leaves the top, which for a word
  // is bit 31. Adding `subtrahend` and its carry subtracts the divisor's magnitude.
  logic [63:0] value, remainder, subtrahend;
  logic subtrahend_carry, by_zero, negative_result;
  logic [5:0] bits_left;  // less one
  logic [15:0] top;
  logic [65:0] difference;
  logic next_bit, fits;
  state_t state, next;

  assign top = word ? value[31:16] : value[63:48];
  assign difference = {1'b0, remainder, next_bit} + {2'b01, subtrahend} + 66'(subtrahend_carry);
  assign fits = difference[65];

  logic finished;
  assign finished = state.skip && bits_left[5:3] == 0 || state.step && bits_left == 0;

  always_comb begin
    next = '0;
    if (start) begin
      next.magnitude = a_negative;
      next.test = !a_negative;
    end else if (finished && wants_remainder) next.take_remainder = 1'b1;
    else if (finished || state.take_remainder) begin
      next.negate = negative_result;
      next.done = !negative_result;
    end else begin
      next.test = state.magnitude;
      next.skip = state.test && top[15:8] == 0 || state.skip && top[7:0] == 0;
      next.step = (state.test || state.skip || state.step) && !next.skip;
      next.done = state.negate;
    end
  end

  always_ff @(posedge clk) begin
    state <= rst ? '0 : next;

    subtrahend <=
        {word ? 32'hffff_ffff : b[63:32] ^ {32{!b_negative}}, b[31:0] ^ {32{!b_negative}}};
    subtrahend_carry <= !b_negative;
    by_zero <= subtrahend_carry && subtrahend == '1;
    negative_result <= wants_remainder ? a_negative : a_negative != b_negative && !by_zero;

    if (start) value <= a;
    else if (!state.test)
      value <= when(state.magnitude || state.negate, -value) |
          when(state.skip, {value[55:0], {8{by_zero}}}) | when(state.step, {value[62:0], fits}) |
          when(state.take_remainder, remainder);

    if (state.test) remainder <= '0;
    else if (state.step) remainder <= fits ? difference[63:0] : {remainder[62:0], next_bit};
    next_bit <= state.step ? top[14] : state.skip ? top[7] : top[15];

    if (state.test) bits_left <= {!word, 5'h1f};
    else bits_left <= bits_left - (state.skip ? 6'd8 : 6'd1);
  end

  assign done = state.done;
  assign result = word ? sign_extend_word(value[31:0]) : value;
endmodule
