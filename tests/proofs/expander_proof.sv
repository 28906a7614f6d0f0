// The expander against the specification's table of compressed instructions, a row for each.
module expander_proof (
    input  logic [15:0] c,
    output logic        witness
);
  localparam logic [6:0] LOAD = 'h03, IMM = 'h13, IMM32 = 'h1b, STORE = 'h23, REG = 'h33, LUI = 'h37;
  localparam logic [6:0] REG32 = 'h3b, BRANCH = 'h63, JALR = 'h67, JAL = 'h6f;
  localparam logic [6:0] FLOAD = 'h07, FSTORE = 'h27;
  localparam logic [31:0] NONE = '0;

  function automatic logic [31:0] i(logic [6:0] op, int funct3, int rd, int rs1, int imm);
    return {imm[11:0], rs1[4:0], funct3[2:0], rd[4:0], op};
  endfunction

  function automatic logic [31:0] r(logic [6:0] op, int funct7, int funct3, int rd, int rs1, int rs2);
    return {funct7[6:0], rs2[4:0], rs1[4:0], funct3[2:0], rd[4:0], op};
  endfunction

  function automatic logic [31:0] s(int funct3, int rs1, int rs2, int imm);
    return {imm[11:5], rs2[4:0], rs1[4:0], funct3[2:0], imm[4:0], STORE};
  endfunction

  function automatic logic [31:0] as_float(logic [31:0] access);
    return isa_pkg::HAS_FD ? {access[31:7], access[6:0] == LOAD ? FLOAD : FSTORE} : NONE;
  endfunction

  function automatic logic [31:0] b(int funct3, int rs1, int imm);
    return {imm[12], imm[10:5], 5'd0, rs1[4:0], funct3[2:0], imm[4:1], imm[11], BRANCH};
  endfunction

  // Each immediate is filled as the specification lists its bits.
  int rd, rs2, rs1_, rs2_, shamt, imm, spn, word, double, sp16, jump, branch, lwsp, ldsp, swsp, sdsp;
  always_comb begin
    {rd, rs2, shamt, spn, word, double, lwsp, ldsp, swsp, sdsp} = '0;
    {rd[4:0], rs2[4:0]} = c[11:2];
    rs1_ = 8 + c[9:7];
    rs2_ = 8 + c[4:2];
    {shamt[5], shamt[4:0]} = {c[12], c[6:2]};
    {spn[5:4], spn[9:6], spn[2], spn[3]} = c[12:5];
    {word[5:3], word[2], word[6]} = {c[12:10], c[6:5]};
    {double[5:3], double[7:6]} = {c[12:10], c[6:5]};
    {lwsp[5], lwsp[4:2], lwsp[7:6]} = {c[12], c[6:2]};
    {ldsp[5], ldsp[4:3], ldsp[8:6]} = {c[12], c[6:2]};
    {swsp[5:2], swsp[7:6]} = c[12:7];
    {sdsp[5:3], sdsp[8:6]} = c[12:7];

    {imm, sp16, jump, branch} = {128{c[12]}};
    imm[4:0] = c[6:2];
    {sp16[4], sp16[6], sp16[8:7], sp16[5], sp16[3:0]} = {c[6:2], 4'b0};
    {jump[4], jump[9:8], jump[10], jump[6], jump[7], jump[3:1], jump[5], jump[0]} = {c[11:2], 1'b0};
    {branch[4:3], branch[7:6], branch[2:1], branch[5], branch[0]} = {c[11:10], c[6:2], 1'b0};
  end

  logic [31:0] expected, insn;
  logic illegal;

  always_comb
    casez (c)
      16'b000_?_?????_?????_00: expected = spn == 0 ? NONE : i(IMM, 0, rs2_, 2, spn);
      16'b010_?_?????_?????_00: expected = i(LOAD, 2, rs2_, rs1_, word);
      16'b011_?_?????_?????_00: expected = i(LOAD, 3, rs2_, rs1_, double);
      16'b110_?_?????_?????_00: expected = s(2, rs1_, rs2_, word);
      16'b111_?_?????_?????_00: expected = s(3, rs1_, rs2_, double);
      16'b000_?_?????_?????_01: expected = i(IMM, 0, rd, rd, imm);
      16'b001_?_?????_?????_01: expected = rd == 0 ? NONE : i(IMM32, 0, rd, rd, imm);
      16'b010_?_?????_?????_01: expected = i(IMM, 0, rd, 0, imm);
      16'b011_?_00010_?????_01: expected = sp16 == 0 ? NONE : i(IMM, 0, 2, 2, sp16);
      16'b011_?_?????_?????_01: expected = imm == 0 ? NONE : {imm[19:0], rd[4:0], LUI};
      16'b100_?_00???_?????_01: expected = i(IMM, 5, rs1_, rs1_, shamt);
      16'b100_?_01???_?????_01: expected = i(IMM, 5, rs1_, rs1_, shamt | 'h400);
      16'b100_?_10???_?????_01: expected = i(IMM, 7, rs1_, rs1_, imm);
      16'b100_0_11???_00???_01: expected = r(REG, 'h20, 0, rs1_, rs1_, rs2_);
      16'b100_0_11???_01???_01: expected = r(REG, 0, 4, rs1_, rs1_, rs2_);
      16'b100_0_11???_10???_01: expected = r(REG, 0, 6, rs1_, rs1_, rs2_);
      16'b100_0_11???_11???_01: expected = r(REG, 0, 7, rs1_, rs1_, rs2_);
      16'b100_1_11???_00???_01: expected = r(REG32, 'h20, 0, rs1_, rs1_, rs2_);
      16'b100_1_11???_01???_01: expected = r(REG32, 0, 0, rs1_, rs1_, rs2_);
      16'b101_?_?????_?????_01: expected = {jump[20], jump[10:1], jump[11], jump[19:12], 5'd0, JAL};
      16'b110_?_?????_?????_01: expected = b(0, rs1_, branch);
      16'b111_?_?????_?????_01: expected = b(1, rs1_, branch);
      16'b000_?_?????_?????_10: expected = i(IMM, 1, rd, rd, shamt);
      16'b010_?_?????_?????_10: expected = rd == 0 ? NONE : i(LOAD, 2, rd, 2, lwsp);
      16'b011_?_?????_?????_10: expected = rd == 0 ? NONE : i(LOAD, 3, rd, 2, ldsp);
      16'b100_0_?????_00000_10: expected = rd == 0 ? NONE : i(JALR, 0, 0, rd, 0);
      16'b100_0_?????_?????_10: expected = r(REG, 0, 0, rd, 0, rs2);
      16'b100_1_00000_00000_10: expected = 32'h0010_0073;
      16'b100_1_?????_00000_10: expected = i(JALR, 0, 1, rd, 0);
      16'b100_1_?????_?????_10: expected = r(REG, 0, 0, rd, rd, rs2);
      16'b110_?_?????_?????_10: expected = s(2, 2, rs2, swsp);
      16'b111_?_?????_?????_10: expected = s(3, 2, rs2, sdsp);
      16'b001_?_?????_?????_00: expected = as_float(i(LOAD, 3, rs2_, rs1_, double));
      16'b101_?_?????_?????_00: expected = as_float(s(3, rs1_, rs2_, double));
      16'b001_?_?????_?????_10: expected = as_float(i(LOAD, 3, rd, 2, ldsp));
      16'b101_?_?????_?????_10: expected = as_float(s(3, 2, rs2, sdsp));
      default: expected = NONE;
    endcase

  expander expander (.c, .insn, .illegal);

  always_comb assert (illegal ? expected == NONE : insn == expected && expected != NONE);
  assign witness = !illegal && insn == 32'h0000_8067;
endmodule
