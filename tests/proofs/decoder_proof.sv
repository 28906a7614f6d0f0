// Of all 32-bit words, the decoder takes exactly those that have a row in the model's table.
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
  localparam logic [31:0] FENCE = IMM, BARE = IMM;

  localparam bit I = 1, M = 1, A = HAS_A, Zba = HAS_B, Zbb = HAS_B, Zbs = HAS_B, Zicond = HAS_ZICOND;

  logic listed;
  always_comb begin
    listed = 1'b0;
`include "encodings.svh"
  end

  op_t op;
  decoder decoder (.insn, .refused(1'b0), .amo_step, .op, .presumed(), .sources());

  always_comb assert (op.kind.illegal == !listed);
  assign witness = op.kind.mret;
endmodule
