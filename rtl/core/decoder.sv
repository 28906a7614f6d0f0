// Says what a 32-bit instruction is and where its operands come from. Combinational.
//
// Whether an encoding is legal takes much longer to tell than what it would then be, so the two are
// found apart: only `op.kind` waits for the first, and the rest is garbage if that says illegal.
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
    output kind_t       presumed,  // `op.kind`, were the instruction legal
    output sources_t    sources
);
  logic [6:0] opcode, funct7;
  logic [2:0] funct3;
  logic [4:0] rd, rs1, rs2, amo_funct;
  logic immediate, word;

  assign {funct7, rs2, rs1, funct3, rd, opcode} = insn;
  assign amo_funct = funct7[6:2];
  assign immediate = !opcode[5];
  assign word = opcode[3];

  // ---- Is it legal? ----

  // OP, OP-32 and their immediate forms. A shift's immediate is a row of funct7 like any other,
  // once its sixth bit is taken out.
  logic [6:0] row;
  logic legal_arithmetic, legal;
  assign row = immediate && funct3[1:0] != 2'b01 ? '0 :
      {funct7[6:1], funct7[0] && (!immediate || word)};

  always_comb
    casez ({row, funct3, word, immediate})
      12'b0000000_000_??, 12'b0100000_000_?0: legal_arithmetic = 1'b1;  // add sub
      12'b0000000_100_0?, 12'b0000000_?1?_0?: legal_arithmetic = 1'b1;  // xor or and slt
      12'b0000000_?01_??, 12'b0100000_101_??: legal_arithmetic = 1'b1;  // sll srl sra
      12'b0000001_???_00, 12'b0000001_000_10, 12'b0000001_1??_10: legal_arithmetic = 1'b1;  // M
      12'b0000111_1?1_00: legal_arithmetic = HAS_ZICOND;
      12'b0100000_100_00, 12'b0100000_11?_00: legal_arithmetic = HAS_B;  // xnor orn andn
      12'b0000100_100_10: legal_arithmetic = HAS_B && rs2 == 0;  // zext.h
      12'b0000100_000_10, 12'b000010?_001_11: legal_arithmetic = HAS_B;  // add.uw slli.uw
      12'b0010000_010_?0, 12'b0010000_1?0_?0: legal_arithmetic = HAS_B;  // shNadd
      12'b0110000_001_?0, 12'b0110000_101_??: legal_arithmetic = HAS_B;  // rol ror
      12'b0100100_?01_0?, 12'b0?10100_001_0?: legal_arithmetic = HAS_B;  // bclr bext bset binv
      12'b0000101_1??_00: legal_arithmetic = HAS_B;  // min max
      12'b0010100_101_01: legal_arithmetic = HAS_B && insn[25:20] == 6'b000111;  // orc.b
      12'b0110100_101_01: legal_arithmetic = HAS_B && insn[25:20] == 6'b111000;  // rev8
      12'b0110000_001_?1:  // clz ctz cpop sext.b sext.h
      legal_arithmetic = HAS_B && insn[25:23] == 0 && (rs2[2] ? !rs2[1] && !word : rs2[1:0] != 3);
      default: legal_arithmetic = 1'b0;
    endcase

  always_comb
    case (opcode)
      OPCODE_OP, OPCODE_OP_32, OPCODE_OP_IMM, OPCODE_OP_IMM_32: legal = legal_arithmetic;
      OPCODE_LUI, OPCODE_AUIPC, OPCODE_JAL: legal = 1'b1;
      OPCODE_LOAD: legal = funct3 != 7;
      OPCODE_STORE: legal = !funct3[2];
      OPCODE_BRANCH: legal = funct3[2:1] != 2'b01;
      OPCODE_JALR: legal = funct3 == 0;
      OPCODE_MISC_MEM: legal = funct3[2:1] == 0;
      OPCODE_SYSTEM:  // CSRs; ecall, ebreak, mret, wfi; sret, sfence.vma
      legal = funct3[1:0] != 0 || insn[19:7] == 0 &&
          (insn[31:21] == 0 || insn[31:20] == 12'h302 || insn[31:20] == 12'h105) ||
          HAS_S && insn[14:7] == 0 && (insn[31:15] == {12'h102, 5'b0} || funct7 == 7'b0001001);
      OPCODE_AMO:
      legal = HAS_A && funct3[2:1] == 2'b01 &&
          (amo_funct[1:0] == 0 || amo_funct[4:2] == 0 && (amo_funct[0] || rs2 == 0));
      default: legal = 1'b0;
    endcase

  // ---- What is it? These look only at the bits that tell legal instructions apart. ----

  logic in_arithmetic, in_atomic, in_branch, in_store, in_fence, in_jal, in_upper, in_system;
  assign in_arithmetic = !opcode[6] && opcode[4] && !opcode[2];
  assign in_atomic = HAS_A && opcode[6:5] == 2'b01 && opcode[3:2] == 2'b11;
  assign in_branch = opcode[6] && !opcode[4] && !opcode[2];
  assign in_store = opcode[6:4] == 3'b010 && !opcode[2];
  assign in_fence = opcode[5:4] == 2'b00 && opcode[2];
  assign in_jal = opcode[6] && opcode[3];
  assign in_upper = opcode[4] && opcode[2];
  assign in_system = opcode[6] && opcode[4];

  logic in_m, in_min_or_czero, shift_like, bytewise, counts, scales, zext_h, privileged, is_amo;
  logic fences_vma;
  assign in_m = !immediate && funct7[0] && !funct7[2];
  assign in_min_or_czero = (HAS_B || HAS_ZICOND) && !immediate && funct7[0] && funct7[2];
  assign shift_like = funct3[1:0] == 2'b01 && (immediate || !funct7[0]);
  assign bytewise = HAS_B && shift_like && funct3[2] && funct7[4] && funct7[2];
  assign counts = HAS_B && immediate && funct3 == 1 && funct7[4] && !funct7[2] && !rs2[2];
  assign scales = HAS_B && !immediate && !funct3[0] && (funct7[4] || funct7[2] && !funct3[2]);
  assign zext_h = HAS_B && in_arithmetic && !immediate && word && funct3[2] && funct7[2];
  assign fences_vma = HAS_S && in_system && funct3[1:0] == 0 && funct7[0];
  assign privileged = in_system && funct3[1:0] == 0 && !fences_vma;
  assign is_amo = in_atomic && !amo_funct[1];

  // Arithmetic that is more than add or logic.
  logic intricate;
  assign intricate = funct3 == 1 || funct3 == 5 || funct3[2:1] == 2'b01 ||
      !immediate && (funct7[0] || HAS_B && (funct7[4] || funct7[2] && !funct3[2]));

  assign presumed = '{
          simple: in_upper || in_arithmetic && !intricate || is_amo && amo_step[0] && !amo_funct[4],
          shift: in_arithmetic && shift_like && !bytewise && !counts,
          scaled_add: in_arithmetic && scales,
          compare: in_arithmetic && funct3[2:1] == 2'b01 && (immediate || !funct7[0] && !scales),
          select: in_arithmetic && (in_min_or_czero || bytewise) ||
              is_amo && amo_step[0] && amo_funct[4],
          multiply: in_arithmetic && in_m && funct3 == 0,
          multiply_high: in_arithmetic && in_m && !funct3[2] && funct3[1:0] != 0,
          divide: in_arithmetic && in_m && funct3[2],
          count_bits: in_arithmetic && counts,
          load: opcode[5:4] == 0 && !opcode[2] ||
              in_atomic && (amo_funct[1] ? !amo_funct[0] : !amo_step[0]),
          store: in_store || in_atomic && (amo_funct[1] ? amo_funct[0] : amo_step[1]),
          lr: in_atomic && amo_funct[1:0] == 2'b10,
          sc: in_atomic && amo_funct[1:0] == 2'b11,
          amo: is_amo,
          branch: in_branch,
          jal: in_jal,
          jalr: opcode[6] && opcode[3:2] == 2'b01,
          csr: in_system && funct3[1:0] != 0,
          ecall: privileged && rs2[1:0] == 0,
          ebreak: privileged && rs2[0] && !rs2[2],
          mret: privileged && rs2[1] && (!HAS_S || funct7[4]),
          sret: HAS_S && privileged && rs2[1] && !funct7[4],
          wfi: privileged && rs2[2],
          fence_i: in_fence && funct3[0],
          fence_vma: fences_vma,
          fp: '0,
          illegal: 1'b0
      };

  logic use_sum;
  always_comb begin
    op.kind = legal && !refused ? presumed : ILLEGAL;
    op.intricate = in_arithmetic && intricate;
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
      use_sum = !funct3[2] || in_min_or_czero;
      op.alu.invert_b = presumed.compare || !intricate && !immediate && funct7[5] ||
          in_min_or_czero && !funct7[1];
      if (!use_sum)
        op.alu.bitwise = funct3[0] || zext_h ? LOGIC_AND : funct3[1] ? LOGIC_OR : LOGIC_XOR;
    end
    op.alu.add_word = use_sum && op.word && !in_branch;
    op.alu.add = use_sum;

    op.shift = '0;
    op.shift.left = !funct3[2];
    op.shift.right = funct3[2];
    op.shift.word = word;
    unique casez ({funct3[2], funct7[5], HAS_B && funct7[4], HAS_B && funct7[2]})
      4'b0_?00, 4'b1_000: ;
      4'b1_100: op.shift.arithmetic = 1'b1;
      4'b0_001: op.shift = '{left: 1'b1, unsigned_word: 1'b1, default: 1'b0};
      4'b1_??1: op.shift.extract = 1'b1;
      4'b0_011: op.shift = '{single: 1'b1, sets: 1'b1, default: 1'b0};
      4'b0_101: op.shift = '{single: 1'b1, default: 1'b0};
      4'b0_111: op.shift = '{single: 1'b1, inverts: 1'b1, default: 1'b0};
      4'b?_?10:
      if (!immediate || funct3[2]) op.shift.rotate = 1'b1;
      else op.shift = '{extend_byte: !rs2[0], extend_half: rs2[0], default: 1'b0};
    endcase

    if (in_atomic) op.select = amo_funct[2] ? SELECT_MAX : SELECT_MIN;
    else if (immediate) op.select = funct7[5] ? SELECT_REV8 : SELECT_ORC_B;
    else if (funct7[1]) op.select = funct3[1] ? SELECT_CZERO_NEZ : SELECT_CZERO_EQZ;
    else op.select = funct3[1] ? SELECT_MAX : SELECT_MIN;

    op.rd = rd;
    op.writes_rd = rd != 0 && !in_store && !in_branch && !in_fence;
    if (is_amo && !amo_step[1]) begin
      op.rd = '0;
      op.writes_rd = 1'b1;
    end
  end

  logic has_rs1, has_rs2;
  assign has_rs1 = !in_upper && !in_jal && !(in_system && funct3[2]) && !in_fence;
  assign has_rs2 = in_arithmetic && !immediate || in_branch || in_store || in_atomic;

  always_comb begin
    sources.rs1 = rs1;
    sources.rs2 = rs2;
    sources.reads_rs1 = has_rs1 && rs1 != 0;
    sources.reads_rs2 = has_rs2 && rs2 != 0;
    sources.reads_f = '0;
    sources.has_rs2 = has_rs2;
    sources.hidden_rs1 = in_atomic && amo_step[0];
    sources.hidden_rs2 = in_atomic && amo_step[1];
    if (sources.hidden_rs1) sources.reads_rs1 = !amo_funct[0];  // a swap is 0 | rs2
    if (sources.hidden_rs2) sources.reads_rs2 = 1'b1;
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
