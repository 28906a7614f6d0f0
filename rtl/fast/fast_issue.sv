// ISSUE: the register file and the bypass network. It keeps its instruction while `hold`; a flush
// empties it.
module fast_issue
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic              clk,
    input  logic              rst,
    input  logic              flush,
    input  logic              hold,
    input  slot_t             decoded,
    input  sources_t          sources,
    input  bypass_t           a_from,
    input  bypass_t           b_from,
    input  logic       [63:0] execute_result,
    input  logic       [63:0] memory_result,
    input  logic       [63:0] late_result,
    input  writeback_t        writeback,
    input  logic       [63:0] float_value,     // that a store reads, or zero
    output slot_t             slot,
    output logic       [20:0] offset,
    output operands_t         operands
);
  logic [4:0] rs1, rs2;
  logic [31:0] imm;
  logic a_is_pc, b_is_imm;

  always_ff @(posedge clk) begin
    if (!hold) begin
      slot <= decoded;
      rs1 <= sources.hidden_rs1 ? '0 : sources.rs1;
      rs2 <= sources.hidden_rs2 ? '0 : sources.rs2;
      imm <= sources.imm;
      a_is_pc <= sources.a_is_pc;
      b_is_imm <= sources.b_is_imm;
    end
    if (rst || flush) slot.valid <= 1'b0;
  end

  // Entry 0 is an AMO's hidden register; x0 is read by selecting nothing.
  logic [63:0] registers[32];
  initial registers = '{default: '0};
  always_ff @(posedge clk) if (writeback.valid && !rst) registers[writeback.rd] <= writeback.value;

  // The later a source settles, the nearer the end it joins.
  function automatic logic [63:0] ripening(bypass_t from);
    return when(from.memory, memory_result) | when(from.late, late_result);
  endfunction

  (* landmark = 0 *) logic [63:0] a_settled, a_ripening, b_ripening, b_older;
  assign a_settled = when(a_from.file, registers[rs1]) | when(a_from.commit, writeback.value) |
      when(a_is_pc, widened(slot.pc[PC_BITS-1:1]));
  assign a_ripening = ripening(a_from);
  assign operands.a = a_settled | a_ripening | when(a_from.execute, execute_result);

  // The inversion takes an input of the last LUT, so `b` needs one more.
  assign b_ripening = ripening(b_from);
  assign b_older = when(b_from.file, registers[rs2]) | when(b_from.commit, writeback.value) |
      when(b_is_imm, sign_extend_word(imm)) | b_ripening | float_value;
  assign operands.b = (b_older | when(b_from.execute, execute_result)) ^ {64{slot.op.alu.invert_b}};

  assign operands.a_from = a_from;
  assign operands.b_from = b_from;
  assign offset = imm[20:0];
endmodule
