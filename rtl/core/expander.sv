// Turns a 16-bit instruction into the 32-bit one that it stands for. Combinational.
//
// `insn` is garbage where `illegal` is set: keeping the two apart keeps the reserved cases out of
// all 32 bits.
module expander
  import isa_pkg::*;
(
    input  logic [15:0] c,
    output logic [31:0] insn,
    output logic        illegal
);
  localparam logic [4:0] ZERO = 5'd0, RA = 5'd1, SP = 5'd2;

  function automatic logic [31:0] i_type(opcode_e opcode, logic [2:0] funct3, logic [4:0] rd,
                                         logic [4:0] rs1, logic [11:0] imm);
    return {imm, rs1, funct3, rd, opcode};
  endfunction

  function automatic logic [31:0] store(logic [2:0] funct3, logic [4:0] rs2, logic [4:0] rs1,
                                        logic [11:0] imm);
    return {imm[11:5], rs2, rs1, funct3, imm[4:0], OPCODE_STORE};
  endfunction

  logic [4:0] rd, rs2, short_rs1, short_rs2;
  logic [11:0] imm, offset, sp_load_offset, sp_store_offset;
  logic [2:0] width, arithmetic;
  logic double, imm_is_zero;

  assign rd = c[11:7];
  assign rs2 = c[6:2];
  assign short_rs1 = {2'b01, c[9:7]};
  assign short_rs2 = {2'b01, c[4:2]};
  assign imm = {{7{c[12]}}, c[6:2]};
  assign imm_is_zero = imm[5:0] == 0;

  // Offsets are scaled by the size, so one bit moves between the word and doubleword forms.
  assign double = c[13];
  assign width = {2'b01, double};
  assign offset = {4'b0, double & c[6], c[5], c[12:10], !double & c[6], 2'b0};
  assign sp_load_offset = {3'b0, double & c[4], c[3:2], c[12], c[6:5], !double & c[4], 2'b0};
  assign sp_store_offset = {3'b0, double & c[9], c[8:7], c[12:10], !double & c[9], 2'b0};

  // funct3 of sub, xor, or, and; subw and addw have 0.
  assign arithmetic = c[12] ? 3'b000 : {c[6] | c[5], c[6], c[6] & c[5]};

  always_comb begin
    unique casez ({c[1:0], c[15:13]})
      5'b00_00?:  // c.addi4spn
      insn = i_type(OPCODE_OP_IMM, 0, short_rs2, SP, {2'b0, c[10:7], c[12:11], c[5], c[6], 2'b0});
      5'b00_01?: insn = i_type(OPCODE_LOAD, width, short_rs2, short_rs1, offset);
      5'b00_1??: insn = store(width, short_rs2, short_rs1, offset);
      5'b01_000: insn = i_type(OPCODE_OP_IMM, 0, rd, rd, imm);
      5'b01_001: insn = i_type(OPCODE_OP_IMM_32, 0, rd, rd, imm);
      5'b01_010: insn = i_type(OPCODE_OP_IMM, 0, rd, ZERO, imm);
      5'b01_011:
      if (rd == SP)
        insn = i_type(OPCODE_OP_IMM, 0, SP, SP, {{3{c[12]}}, c[4:3], c[5], c[2], c[6], 4'b0});
      else insn = {{8{c[12]}}, imm, rd, OPCODE_LUI};
      5'b01_100:
      unique casez (c[11:10])
        2'b0?: insn = i_type(OPCODE_OP_IMM, 5, short_rs1, short_rs1, {1'b0, c[10], 4'b0, imm[5:0]});
        2'b10: insn = i_type(OPCODE_OP_IMM, 7, short_rs1, short_rs1, imm);
        2'b11:
        insn = i_type(c[12] ? OPCODE_OP_32 : OPCODE_OP, arithmetic, short_rs1, short_rs1,
                      {1'b0, c[6:5] == 0, 5'b0, short_rs2});
      endcase
      5'b01_101:
      insn = {c[12], c[8], c[10:9], c[6], c[7], c[2], c[11], c[5:3], {9{c[12]}}, ZERO, OPCODE_JAL};
      5'b01_11?:
      insn = {{4{c[12]}}, c[6:5], c[2], ZERO, short_rs1, 2'b00, c[13], c[11:10], c[4:3], c[12],
          OPCODE_BRANCH};
      5'b1?_00?: insn = i_type(OPCODE_OP_IMM, 1, rd, rd, {6'b0, imm[5:0]});
      5'b1?_01?: insn = i_type(OPCODE_LOAD, width, rd, SP, sp_load_offset);
      5'b1?_10?:
      if (rs2 != ZERO) insn = i_type(OPCODE_OP, 0, rd, c[12] ? rd : ZERO, {7'b0, rs2});
      else if (rd != ZERO) insn = i_type(OPCODE_JALR, 0, c[12] ? RA : ZERO, rd, 0);
      else insn = i_type(OPCODE_SYSTEM, 0, ZERO, ZERO, 1);
      5'b1?_11?: insn = store(width, rs2, SP, sp_store_offset);
    endcase

    casez ({c[1:0], c[15:13]})
      5'b00_000: illegal = c[12:5] == 0;
      5'b?0_?1?: illegal = c[1] && !c[15] && rd == ZERO;
      5'b01_001: illegal = rd == ZERO;
      5'b01_011: illegal = imm_is_zero;
      5'b01_100: illegal = c[12:10] == 3'b111 && c[6];
      5'b01_0?0, 5'b01_101, 5'b01_11?, 5'b10_000: illegal = 1'b0;
      5'b10_100: illegal = c[12:2] == 0;
      default:   illegal = 1'b1;  // floating point, reserved, or the start of a longer one
    endcase

    // c.fld, c.fsd and their stack forms are the integer ones with one more bit in the opcode.
    if (HAS_FD && !c[0] && c[14:13] == 2'b01) begin
      if (c[15]) insn = c[1] ? store(3, rs2, SP, sp_store_offset) : store(3, short_rs2, short_rs1, offset);
      else if (c[1]) insn = i_type(OPCODE_LOAD, 3, rd, SP, sp_load_offset);
      else insn = i_type(OPCODE_LOAD, 3, short_rs2, short_rs1, offset);
      insn[2] = 1'b1;
      illegal = 1'b0;
    end
  end
endmodule
