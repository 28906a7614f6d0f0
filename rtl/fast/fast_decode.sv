// DECODE: expands an instruction on its way in, decodes it, and follows the predicted path's pc.
// It keeps its instruction while ISSUE is held; a flush empties it.
module fast_decode
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic            clk,
    input  logic            rst,
    input  logic            flush,
    input  pc_t             fetch_pc,
    input  logic            hold,
    input  logic     [ 1:0] amo_step,
    input  aligned_t        aligned,
    output logic            take,
    output slot_t           slot,
    output sources_t        sources
);
  logic [31:0] expanded, insn;
  pc_t pc;
  logic not_expandable, refused, valid, restarted;
  kind_t presumed;
  aligned_t current;
  op_t checked, op;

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

    // FETCH has a flush's target a cycle later, which is soon enough.
    restarted <= rst || flush;
    if (restarted) pc <= fetch_pc;
    else if (valid && !hold)
      pc <= current.prediction.taken ? current.target : pc + (current.compressed ? pc_t'(1) : pc_t'(2));

    if (rst || flush) valid <= 1'b0;
  end

  float_decoder decoder (
      .insn,
      .refused,
      .amo_step,
      .op(checked),
      .presumed,
      .sources
  );

  // EXECUTE applies the verdict on legality, which comes too late for the hazard unit.
  always_comb begin
    op = checked;
    op.kind = presumed;
    op.kind.illegal = checked.kind.illegal;
  end

  assign slot = '{
          valid: valid,
          compressed: current.compressed,
          fault: current.fault,
          untranslated: current.untranslated,
          prediction: current.prediction,
          op: op,
          bits: {current.compressed ? 16'b0 : insn[31:16], current.bits[15:0]},
          pc: {pc, 1'b0}
      };
endmodule
