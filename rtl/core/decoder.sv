// Says what a 32-bit instruction is and where its operands come from. Combinational. Of an
// illegal one, only `op.kind` means anything.
//
// An AMO is three steps, which share x0's otherwise unused place in the register file:
// hidden = memory; hidden = hidden op rs2; rd = memory and memory = hidden.
module decoder
  import isa_pkg::*;
(
    input  logic [31:0] insn,
    input  logic        refused,   // illegal whatever `insn` holds
    input  logic [ 1:0] amo_step,
    output op_t         op,
    output sources_t    sources
);
  logic [6:0] opcode, funct7;
  logic [2:0] funct3;
  logic [4:0] rd, rs1, rs2, amo_funct;
  logic immediate, word;
  kind_t kind;

  assign {funct7, rs2, rs1, funct3, rd, opcode} = insn;
  assign amo_funct = funct7[6:2];
  assign immediate = !opcode[5];
  assign word = opcode[3];

  // OP, OP-32 and their immediate forms. A shift's immediate is a row of funct7 like any other,
  // once its sixth bit is taken out.
  logic plain_immediate;
  logic [6:0] row;
  kind_t arithmetic;

  assign plain_immediate = immediate && funct3[1:0] != 2'b01;
  assign row = plain_immediate ? '0 : {funct7[6:1], funct7[0] && (!immediate || word)};

  always_comb begin
    arithmetic = '0;
    casez ({row, funct3, word, immediate})
      12'b0000000_000_??: arithmetic.simple = 1'b1;  // add
      12'b0100000_000_?0: arithmetic.simple = 1'b1;  // sub
      12'b0000000_100_0?, 12'b0000000_11?_0?: arithmetic.simple = 1'b1;  // xor or and
      12'b0000000_01?_0?: arithmetic.compare = 1'b1;
      12'b0000000_?01_??, 12'b0100000_101_??: arithmetic.shift = 1'b1;
      12'b0000001_000_?0: arithmetic.multiply = 1'b1;
      12'b0000001_001_00, 12'b0000001_01?_00: arithmetic.multiply_high = 1'b1;
      12'b0000001_1??_?0: arithmetic.divide = 1'b1;
      12'b0000111_1?1_00: arithmetic.select = HAS_ZICOND;
      12'b0100000_100_00, 12'b0100000_11?_00: arithmetic.simple = HAS_B;  // xnor orn andn
      12'b0000100_100_10: arithmetic.simple = HAS_B && rs2 == 0;  // zext.h
      12'b0000100_000_10: arithmetic.scaled_add = HAS_B;  // add.uw
      12'b0010000_010_?0, 12'b0010000_1?0_?0: arithmetic.scaled_add = HAS_B;
      12'b000010?_001_11: arithmetic.shift = HAS_B;  // slli.uw
      12'b0110000_001_?0, 12'b0110000_101_??: arithmetic.shift = HAS_B;  // rol ror
      12'b0100100_?01_0?, 12'b0?10100_001_0?: arithmetic.shift = HAS_B;  // bclr bext bset binv
      12'b0000101_1??_00: arithmetic.select = HAS_B;  // min max
      12'b0010100_101_01: arithmetic.select = HAS_B && insn[25:20] == 6'b000111;  // orc.b
      12'b0110100_101_01: arithmetic.select = HAS_B && insn[25:20] == 6'b111000;  // rev8
      12'b0110000_001_?1: begin
        arithmetic.count_bits = HAS_B && insn[25:22] == 0 && rs2[1:0] != 3;
        arithmetic.shift = HAS_B && insn[25:21] == 5'b00010 && !word;  // sext.b sext.h
      end
      default: ;
    endcase
  end

  logic is_atomic, is_amo, is_fence, is_system;
  assign is_atomic = HAS_A && opcode == OPCODE_AMO && funct3[2:1] == 2'b01 && !refused;
  assign is_amo = is_atomic && (amo_funct[1:0] == 0 || amo_funct == 5'b00001);
  assign is_fence = opcode == OPCODE_MISC_MEM && funct3 == 0 && !refused;
  assign is_system = insn[19:7] == 0;

  always_comb begin
    kind = '0;
    if (!refused)
      case (opcode)
        OPCODE_OP, OPCODE_OP_32, OPCODE_OP_IMM, OPCODE_OP_IMM_32: kind = arithmetic;
        OPCODE_LUI, OPCODE_AUIPC: kind.simple = 1'b1;
        OPCODE_LOAD: kind.load = funct3 != 7;
        OPCODE_STORE: kind.store = !funct3[2];
        OPCODE_BRANCH: kind.branch = funct3[2:1] != 2'b01;
        OPCODE_JAL: kind.jal = 1'b1;
        OPCODE_JALR: kind.jalr = funct3 == 0;
        OPCODE_MISC_MEM: kind.fence_i = funct3 == 1;
        OPCODE_SYSTEM: begin
          kind.csr = funct3[1:0] != 0;
          kind.ecall = is_system && insn[31:20] == 12'h000;
          kind.ebreak = is_system && insn[31:20] == 12'h001;
          kind.mret = is_system && insn[31:20] == 12'h302;
          kind.wfi = is_system && insn[31:20] == 12'h105;
        end
        OPCODE_AMO: begin
          kind.lr = is_atomic && amo_funct == 5'b00010 && rs2 == 0;
          kind.sc = is_atomic && amo_funct == 5'b00011;
          kind.amo = is_amo;
          kind.load = kind.lr || is_amo && !amo_step[0];
          kind.store = kind.sc || is_amo && amo_step[1];
          kind.simple = is_amo && amo_step[0] && !amo_funct[4];
          kind.select = is_amo && amo_step[0] && amo_funct[4];
        end
        default: ;
      endcase
    kind.illegal = kind == '0 && !is_fence;
  end

  // The rest looks only at the bits that tell legal instructions apart, since `illegal` takes longest.
  logic in_arithmetic, in_atomic, in_branch, in_store, in_jal, in_upper, in_system, zext_h;
  assign in_arithmetic = !opcode[6] && opcode[4] && !opcode[2];
  assign in_atomic = HAS_A && opcode[6:2] == OPCODE_AMO[6:2];
  assign in_branch = opcode[6:2] == OPCODE_BRANCH[6:2];
  assign in_store = opcode[6:2] == OPCODE_STORE[6:2];
  assign in_jal = opcode[6] && opcode[3];
  assign in_upper = opcode[4] && opcode[2];
  assign in_system = opcode[6] && opcode[4];
  assign zext_h = HAS_B && opcode[6:2] == OPCODE_OP_32[6:2] && funct3 == 4 && funct7[2];

  logic use_sum;
  always_comb begin
    op.kind = kind;
    op.funct3 = funct3;
    op.word = in_atomic ? !funct3[0] : word && !in_upper;
    op.is_unsigned = in_atomic ? amo_funct[3] : in_branch ? funct3[1] : funct3[0];

    op.alu = '0;
    if (in_atomic) begin  // add swap xor or and; min and max subtract
      use_sum = amo_funct[4] || amo_funct == 0;
      op.alu.invert_b = amo_funct[4] && amo_step[0];
      if (!use_sum) op.alu.bitwise = amo_funct[0] ? LOGIC_OR : logic_e'(amo_funct[3:2]);
    end else if (!in_arithmetic) begin
      use_sum = 1'b1;
      op.alu.invert_b = in_branch;
    end else begin
      use_sum = !funct3[2] || HAS_B && row[0];
      op.alu.invert_b = arithmetic.compare || row[5] && arithmetic.simple ||
          HAS_B && row[2:0] == 3'b101 && funct3[2];
      if (!use_sum) op.alu.bitwise = funct3[0] || zext_h ? LOGIC_AND : funct3[1] ? LOGIC_OR : LOGIC_XOR;
    end
    op.alu.add_word = use_sum && op.word && !in_branch;
    op.alu.add = use_sum && !op.alu.add_word;

    if (!HAS_B) op.shift = !funct3[2] ? SHIFT_SLL : funct7[5] ? SHIFT_SRA : SHIFT_SRL;
    else
      unique casez ({funct3[2], funct7[5:4], funct7[2]})
        4'b0_?00: op.shift = SHIFT_SLL;
        4'b0_001: op.shift = SHIFT_SLL_UW;
        4'b0_?10: op.shift = !immediate ? SHIFT_ROL : rs2[0] ? SHIFT_SEXT_H : SHIFT_SEXT_B;
        4'b0_011: op.shift = SHIFT_BSET;
        4'b0_101: op.shift = SHIFT_BCLR;
        4'b0_111: op.shift = SHIFT_BINV;
        4'b1_000: op.shift = SHIFT_SRL;
        4'b1_100: op.shift = SHIFT_SRA;
        4'b1_?10: op.shift = SHIFT_ROR;
        4'b1_??1: op.shift = SHIFT_BEXT;
      endcase

    if (in_atomic) op.select = amo_funct[2] ? SELECT_MAX : SELECT_MIN;
    else if (immediate) op.select = funct7[5] ? SELECT_REV8 : SELECT_ORC_B;
    else if (funct7[1]) op.select = funct3[1] ? SELECT_CZERO_NEZ : SELECT_CZERO_EQZ;
    else op.select = funct3[1] ? SELECT_MAX : SELECT_MIN;

    op.rd = rd;
    op.writes_rd = rd != 0 && !in_store && !in_branch && opcode != OPCODE_MISC_MEM;
    if (in_atomic && !amo_funct[1] && !amo_step[1]) begin
      op.rd = '0;
      op.writes_rd = 1'b1;
    end
  end

  logic has_rs1, has_rs2;
  assign has_rs1 = !in_upper && !in_jal && !(in_system && funct3[2]) && opcode != OPCODE_MISC_MEM;
  assign has_rs2 = in_arithmetic && !immediate || in_branch || in_store || in_atomic;

  always_comb begin
    sources.rs1 = rs1;
    sources.rs2 = rs2;
    sources.reads_rs1 = has_rs1 && rs1 != 0;
    sources.reads_rs2 = has_rs2 && rs2 != 0;
    if (in_atomic && amo_step[0]) begin
      sources.rs1 = '0;
      sources.reads_rs1 = !amo_funct[0];  // a swap is 0 | rs2
    end
    if (in_atomic && amo_step[1]) begin
      sources.rs2 = '0;
      sources.reads_rs2 = 1'b1;
    end
    sources.a_is_pc = in_upper && !opcode[5];
    sources.b_is_imm = in_upper || in_arithmetic && immediate || zext_h;

    if (in_upper) sources.imm = {insn[31:12], 12'b0};
    else if (in_jal) sources.imm = {{12{insn[31]}}, insn[19:12], insn[20], insn[30:21], 1'b0};
    else if (in_branch) sources.imm = {{20{insn[31]}}, insn[7], insn[30:25], insn[11:8], 1'b0};
    else if (in_store) sources.imm = {{21{insn[31]}}, insn[30:25], insn[11:7]};
    else if (in_atomic) sources.imm = '0;
    else if (zext_h) sources.imm = 32'hffff;
    else sources.imm = {{21{insn[31]}}, insn[30:20]};
  end
endmodule
