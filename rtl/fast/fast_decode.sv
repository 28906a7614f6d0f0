// DECODE: expands an instruction on its way in, decodes it, and follows the predicted path's pc.
// It keeps its instruction while ISSUE is held; a flush empties it.
module fast_decode
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic            clk,
    input  logic            rst,
    input  logic     [31:0] reset_pc,
    input  flush_t          flush,
    input  logic            hold,
    input  logic     [ 1:0] amo_step,
    input  aligned_t        aligned,
    output logic            take,
    output slot_t           slot,
    output sources_t        sources
);
  logic [31:0] expanded, insn;
  logic [31:1] pc;
  logic not_expandable, refused, valid;
  aligned_t current;
  op_t op;

  expander expander (
      .c(aligned.bits[15:0]),
      .insn(expanded),
      .illegal(not_expandable)
  );

  assign take = !hold || !valid;

  always_ff @(posedge clk) begin
    if (take) begin
      valid <= aligned.valid;
      current <= aligned;
      insn <= {aligned.compressed ? expanded[31:2] : aligned.bits[31:2], 2'b11};
      refused <= aligned.fault || aligned.compressed && not_expandable;
    end

    if (rst) pc <= reset_pc[31:1];
    else if (flush.valid) pc <= flush.target;
    else if (valid && !hold) pc <= current.prediction.taken ? current.target : pc + (current.compressed ? 31'd1 : 31'd2);

    if (rst || flush.valid) valid <= 1'b0;
  end

  decoder decoder (
      .insn,
      .refused,
      .amo_step,
      .op,
      .sources
  );

  assign slot = '{
          valid: valid,
          compressed: current.compressed,
          fault: current.fault,
          prediction: current.prediction,
          op: op,
          bits: {current.compressed ? 16'b0 : insn[31:16], current.bits[15:0]},
          pc: {pc, 1'b0}
      };
endmodule
