// Division and remainder: long division in binary, a bit a cycle. The divider of `fast` skips
// leading zeros, and takes twice the logic.
//
// The operands stay as they are from `start` until `done`, which lasts one cycle. For a width of w
// bits that is w + 3 cycles later, and w more for a remainder. The result is zero when idle, and
// only its low half means anything for a word.
module tiny_divider (
    input  logic        clk,
    input  logic        rst,
    input  logic        start,
    input  logic [ 1:0] funct3,
    input  logic        word,
    input  logic [63:0] a,
    input  logic [63:0] b,
    output logic        invert_b,  // asks the caller for ~b, since it has an inverter for the ALU
    output logic        done,
    output logic [63:0] result
);
  typedef enum logic [2:0] {
    IDLE,
    MAGNITUDE,       // of the dividend
    DIVIDE,          // the dividend leaves the top of `value` as the quotient enters the bottom
    TAKE_REMAINDER,  // which is shifted into `value` in the same way
    SIGN,
    DONE
  } state_e;

  state_e state;
  logic [5:0] steps;
  logic [63:0] value, remainder;

  function automatic logic top(logic [63:0] number);
    return word ? number[31] : number[63];
  endfunction

  logic is_signed, wants_remainder, a_negative, b_negative, last_step;
  assign is_signed = !funct3[0];
  assign wants_remainder = funct3[1];
  assign a_negative = is_signed && top(a);
  assign b_negative = is_signed && top(b);
  assign last_step = steps == {!word, 5'h1f};

  // Subtracting the divisor's magnitude is adding ~b + 1, or b itself if that is negative.
  logic [63:0] doubled;
  logic [64:0] difference;
  logic fits;
  assign doubled = {remainder[62:0], top(value)};
  assign difference = 65'(doubled) + 65'(b) + 65'(invert_b);
  assign fits = state == DIVIDE &&
      (top(remainder) || (word ? difference[32] ^ doubled[32] ^ b[32] : difference[64]));

  logic negative_result, negates, finishes;
  assign finishes = last_step && state == (wants_remainder ? TAKE_REMAINDER : DIVIDE);

  // A result whose top bit is set is left alone: either it is its own negation, or it is the
  // all-ones quotient of a division by zero.
  always_ff @(posedge clk)
    negates <= !rst && (start ? a_negative : finishes && negative_result && !top(value << 1));

  always_ff @(posedge clk) begin
    unique case (state)
      IDLE: if (start) state <= MAGNITUDE;
      MAGNITUDE: state <= DIVIDE;
      DIVIDE: if (last_step) state <= wants_remainder ? TAKE_REMAINDER : SIGN;
      TAKE_REMAINDER: if (last_step) state <= SIGN;
      SIGN: state <= DONE;
      default: state <= IDLE;
    endcase
    if (rst) state <= IDLE;

    steps <= state == MAGNITUDE || last_step ? '0 : steps + 1;
    if (state == MAGNITUDE) negative_result <= a_negative != (b_negative && !wants_remainder);
    invert_b <= state == MAGNITUDE ? !b_negative : state == DIVIDE && invert_b;

    if (state == MAGNITUDE) remainder <= '0;
    else remainder <= fits ? difference[63:0] : doubled;

    // -x is ~(x - 1). An iCE40 cell can both add and select, if the select is one of the operands.
    if (rst || done) value <= '0;
    else if (start || negates || state == DIVIDE || state == TAKE_REMAINDER)
      value <= negates ? ~(value + {64{negates}}) :
          state == IDLE ? a : {value[62:0], state == DIVIDE ? fits : top(remainder)};
  end

  assign done = state == DONE;
  assign result = value;
endmodule
