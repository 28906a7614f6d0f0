// Says a cycle later what a legal floating-point operation does.
module fpu_decoder
  import fpu_pkg::*;
(
    input  logic        clk,
    input  logic [31:0] insn,
    input  logic [ 2:0] frm,
    output logic        is_quick,
    output logic        is_division,
    output quick_op_t   quick_op,
    output long_op_t    long_op
);
  typedef enum logic [4:0] {
    ADD          = 5'b00000,
    SUBTRACT     = 5'b00001,
    MULTIPLY     = 5'b00010,
    DIVIDE       = 5'b00011,
    INJECT_SIGN  = 5'b00100,
    MIN_MAX      = 5'b00101,
    TO_FLOAT     = 5'b01000,
    ROOT         = 5'b01011,
    COMPARE      = 5'b10100,
    TO_INTEGER   = 5'b11000,
    FROM_INTEGER = 5'b11010,
    TO_X         = 5'b11100,
    FROM_X       = 5'b11110
  } funct5_e;

  function automatic logic is(funct5_e funct5);
    return insn[4] && insn[31:27] == funct5;
  endfunction

  // Bit 25 gives the floating-point format, and in a conversion bits 21:20 give the other side's.
  always_ff @(posedge clk)
    if (insn[6:5] == 2'b10) begin
      is_quick <= insn[4] && insn[29];
      is_division <= is(DIVIDE) || is(ROOT);
      quick_op <= '{
          inject_sign: is(INJECT_SIGN),
          min_max: is(MIN_MAX),
          compare: is(COMPARE),
          classify: is(TO_X) && insn[12],
          move_to_x: is(TO_X) && !insn[12],
          move_from_x: is(FROM_X),
          variant: insn[13:12],
          single: !insn[25]
      };
      long_op <= '{
          fused: !insn[4],
          add: is(ADD) || is(SUBTRACT),
          multiply: is(MULTIPLY),
          convert: is(TO_FLOAT) || is(TO_INTEGER),
          from_integer: is(FROM_INTEGER),
          divide: is(DIVIDE),
          root: is(ROOT),
          negate_product: insn[3] || is(SUBTRACT),
          negate_addend: insn[2],
          single: is(TO_FLOAT) ? insn[25] : is(FROM_INTEGER) ? !insn[21] : !insn[25],
          target: '{
              rounding: rounding_e'(insn[14:12] == 3'b111 ? frm : insn[14:12]),
              single: is(TO_INTEGER) ? !insn[21] : !insn[25],
              to_integer: is(TO_INTEGER),
              is_unsigned: insn[20]
          }
      };
    end
endmodule
