// MEMORY: while the data cache is read, finishes the operations that take two or three cycles and
// gathers the late ALU's operands. It never stalls; a flush empties it.
module fast_memory
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic             clk,
    input  logic             rst,
    input  logic             flush,
    input  slot_t            executing,
    input  operands_t        executed_operands,
    input  logic             executed_is_late,
    input  logic      [63:0] executed_result,
    input  logic      [63:0] executed_address,
    input  pc_t              executed_next_pc,
    input  logic      [63:0] late_final,         // what LATE will write
    input  logic      [63:0] commit_value,
    output slot_t            slot,
    output logic      [63:0] address,
    output pc_t              next_pc,
    output logic      [63:0] result,             // for the bypass
    output logic      [63:0] selected,           // too slow for the bypass
    output alu_op_t          late_op,
    output logic      [63:0] late_a,
    output logic      [63:0] late_b
);
  logic [63:0] a, b, alu_result;
  logic a_from_late, a_from_commit, b_from_late, b_from_commit, keeps_a, keeps_b, use_alu, use_link;
  op_t coming, op;

  assign coming = executing.op;
  assign op = slot.op;

  // An operand's writer, one to three instructions ahead, may only now have its result. Each
  // operand is therefore taken again as that result passes.
  always_ff @(posedge clk) begin
    slot <= executing;
    a <= executed_operands.a_from.late ? commit_value : executed_operands.a;
    b <= executed_operands.b_from.late ? commit_value ^ {64{coming.alu.invert_b}} :
        executed_operands.b;
    a_from_late <= executed_operands.a_from.execute && !coming.kind.multiply;
    b_from_late <= executed_operands.b_from.execute && !coming.kind.multiply;
    a_from_commit <= executed_operands.a_from.memory && !coming.kind.multiply;
    b_from_commit <= executed_operands.b_from.memory && !coming.kind.multiply;
    keeps_a <= executed_operands.a_from[1:0] == 0 && !coming.kind.multiply;
    keeps_b <= executed_operands.b_from[1:0] == 0 && !coming.kind.multiply;

    alu_result <= executed_result;
    address <= executed_address;
    next_pc <= executed_next_pc;
    use_alu <= coming.kind.simple && !executed_is_late;
    use_link <= coming.kind.jal || coming.kind.jalr;

    late_op <= executed_is_late || coming.kind.multiply ? coming.alu : '0;
    late_op.invert_b <= coming.alu.invert_b;

    if (rst || flush) slot.valid <= 1'b0;
  end

  logic [63:0] shifted, first_term, second_term;

  fast_shifter shifter (
      .clk,
      .enable(coming.kind.shift),
      .op(coming.shift),
      .a(executed_operands.a),
      .amount(executed_operands.b[5:0]),
      .result(shifted)
  );

  fast_product product (
      .clk,
      .enable(coming.kind.multiply),
      .a(executed_operands.a),
      .b(executed_operands.b),
      .first(first_term),
      .second(second_term)
  );

  // A comparison hangs on the sign of the difference, which comes last. So both outcomes are
  // prepared in EXECUTE, and the sign picks one.
  typedef struct packed {
    logic one;
    logic a;
    logic b;
  } choice_t;

  function automatic choice_t chosen(logic difference_sign);
    logic a_sign, b_sign, less, b_is_zero;
    a_sign = coming.word ? executed_operands.a[31] : executed_operands.a[63];
    b_sign = coming.word ? !executed_operands.b[31] : !executed_operands.b[63];
    less = is_less(coming.is_unsigned, a_sign, b_sign, difference_sign);
    b_is_zero = executed_operands.b == 0;
    chosen = '{one: coming.kind.compare && less, default: 1'b0};
    if (coming.kind.select)
      case (coming.select)
        SELECT_MIN: {chosen.a, chosen.b} = {less, !less};
        SELECT_MAX: {chosen.a, chosen.b} = {!less, less};
        SELECT_CZERO_EQZ: chosen.a = !b_is_zero;
        SELECT_CZERO_NEZ: chosen.a = b_is_zero;
        default: ;
      endcase
  endfunction

  choice_t if_negative, if_positive, choice;
  logic reverses, combines;
  always_ff @(posedge clk) begin
    if_negative <= chosen(1'b1);
    if_positive <= chosen(1'b0);
    reverses <= coming.kind.select && coming.select == SELECT_REV8;
    combines <= coming.kind.select && coming.select == SELECT_ORC_B;
  end
  assign choice = alu_result[63] ? if_negative : if_positive;

  assign result = when(use_alu, alu_result) | when(op.kind.scaled_add, address) | shifted |
      when(use_link, widened(next_pc)) | 64'(choice.one);

  always_comb begin
    selected = when(choice.a, a) | when(choice.b, ~b);
    for (int i = 0; i < 8; i++)
      selected[8*i+:8] |= a[56-8*i+:8] & {8{reverses}} | {8{combines && a[8*i+:8] != 0}};
  end

  // The two slow sources, the late ALU and the product, meet only the last gate or two.
  logic [63:0] inversion;
  (* landmark = 0 *) logic [63:0] a_settled, b_settled;
  assign inversion = {64{late_op.invert_b}};
  assign a_settled = when(keeps_a, a) | when(a_from_commit, commit_value);
  assign b_settled = when(keeps_b, b) | when(b_from_commit, commit_value ^ inversion) | second_term;
  assign late_a = when(a_from_late, late_final) | first_term | a_settled;
  assign late_b = when(b_from_late, late_final ^ inversion) | b_settled;
endmodule
