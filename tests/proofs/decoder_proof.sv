// Of all 32-bit instructions, the decoder takes exactly those that have a row in the model's table.
module decoder_proof
  import isa_pkg::*;
(
    input  logic [31:0] insn,
    input  logic [1:0]  amo_step,
    output logic        witness
);
  // The bits that each format fixes.
  localparam logic [31:0] UPPER = 'h7f, JUMP = 'h7f, EXACT = '1, SHAMT = 'hfc00_707f;
  localparam logic [31:0] REG = 'hfe00_707f, SHAMTW = REG, UNARY = 'hfff0_707f;
  localparam logic [31:0] AMO = 'hf800_707f, LR = 'hf9f0_707f, IMM = 'h707f;
  localparam logic [31:0] OFFSET = IMM, STORE = IMM, BRANCH = IMM, CSR = IMM, CSRI = IMM;
  localparam logic [31:0] FENCE = IMM, BARE = IMM, SFENCE = 'hfe00_7fff, FLOAD = IMM, FSTORE = IMM;
  localparam logic [31:0] FFF = REG, XFF = REG, XF = UNARY, FX = UNARY;
  localparam logic [31:0] FFFF_RM = 'h0600_007f, FFF_RM = 'hfe00_007f, FF_RM = 'hfff0_007f;
  localparam logic [31:0] XF_RM = FF_RM, FX_RM = FF_RM, FF_WIDEN = FF_RM, FX_WIDEN = FF_RM;

  localparam bit I = 1, M = 1, A = HAS_A, Zba = HAS_B, Zbb = HAS_B, Zbs = HAS_B, Zicond = HAS_ZICOND;
  localparam bit S = HAS_S, F = HAS_FD, D = HAS_FD;

  // Where funct3 is a rounding mode, two of its values are reserved.
  function automatic logic fits(logic [31:0] mask, logic [31:0] match);
    return (insn & mask) == match && !(mask[14:12] == 0 && mask[25] && insn[14:12] inside {5, 6});
  endfunction

  logic listed;
  always_comb begin
    listed = 1'b0;
`include "encodings.svh"
  end

  op_t op;
  float_decoder decoder (.insn, .refused(1'b0), .amo_step, .op, .presumed(), .sources());

  // Any other word is a compressed instruction, which is expanded first.
  always_comb if (insn[1:0] == 2'b11) assert (op.kind.illegal == !listed);
  assign witness = op.kind.mret;
endmodule
