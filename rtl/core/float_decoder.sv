// The decoder, with F and D added. Combinational.
//
// A floating-point load or store is decoded as the integer one of its size, and any other
// floating-point instruction as a `fence`. Then the registers are put right.
module float_decoder
  import isa_pkg::*;
(
    input  logic [31:0] insn,
    input  logic        refused,
    input  logic [ 1:0] amo_step,
    output op_t         op,
    output kind_t       presumed,
    output sources_t    sources
);
  typedef enum logic [4:0] {
    ADD          = 5'b00000,
    SUBTRACT     = 5'b00001,
    MULTIPLY     = 5'b00010,
    DIVIDE       = 5'b00011,
    SIGN         = 5'b00100,
    MIN_MAX      = 5'b00101,
    CONVERT      = 5'b01000,
    ROOT         = 5'b01011,
    COMPARE      = 5'b10100,
    TO_INTEGER   = 5'b11000,
    FROM_INTEGER = 5'b11010,
    MOVE_OUT     = 5'b11100,  // and fclass
    MOVE_IN      = 5'b11110
  } funct5_e;

  logic [4:0] funct5, rs2;
  logic [2:0] funct3;
  logic [1:0] format;
  logic accesses, fused, computes;

  assign {funct5, format, rs2} = insn[31:20];
  assign funct3 = insn[14:12];
  assign accesses = HAS_FD && insn[6:2] inside {5'b00001, 5'b01001};
  assign fused = HAS_FD && insn[6:4] == 3'b100;
  assign computes = fused || HAS_FD && insn[6:2] == 5'b10100;

  logic legal, rounds, reads_x, writes_x, unary;
  float_kind_t fp;

  always_comb begin
    fp = '0;
    {legal, reads_x, writes_x, unary} = 4'b1000;
    if (fused) fp.long_ = 1'b1;
    else if (computes)
      case (funct5)
        ADD, SUBTRACT, MULTIPLY: fp.long_ = 1'b1;
        DIVIDE: fp.divide = 1'b1;
        SIGN: {fp.quick, legal} = {1'b1, funct3 <= 2};
        MIN_MAX: {fp.quick, legal} = {1'b1, funct3 <= 1};
        CONVERT: {fp.long_, unary, legal} = {2'b11, rs2 == {4'b0, !format[0]}};
        ROOT: {fp.divide, unary, legal} = {2'b11, rs2 == 0};
        COMPARE: {fp.quick, writes_x, legal} = {2'b11, funct3 <= 2};
        TO_INTEGER: {fp.to_integer, writes_x, unary, legal} = {3'b111, rs2 <= 3};
        FROM_INTEGER: {fp.long_, reads_x, unary, legal} = {3'b111, rs2 <= 3};
        MOVE_OUT: {fp.quick, writes_x, unary, legal} = {3'b111, rs2 == 0 && funct3 <= 1};
        MOVE_IN: {fp.quick, reads_x, unary, legal} = {3'b111, rs2 == 0 && funct3 == 0};
        default: legal = 1'b0;
      endcase
    rounds = computes && !fp.quick;
    if (computes && format[1] || rounds && funct3 inside {5, 6}) legal = 1'b0;
    if (accesses && funct3[2:1] != 2'b01) legal = 1'b0;

    fp.any = accesses || computes;
    fp.reads_frm = rounds && funct3 == 7;
    fp.writes_f = accesses && !insn[5] || computes && !writes_x;
  end

  logic [31:0] stand_in;
  op_t integer_op;
  kind_t integer_presumed;
  sources_t integer_sources;

  assign stand_in = computes ? {insn[31:15], 3'b0, insn[11:7], OPCODE_MISC_MEM} :
      {insn[31:3], insn[2] && !accesses, insn[1:0]};

  decoder decoder (
      .insn(stand_in), .refused(refused || !legal), .amo_step,
      .op(integer_op), .presumed(integer_presumed), .sources(integer_sources)
  );

  always_comb begin
    {op, presumed, sources} = {integer_op, integer_presumed, integer_sources};
    presumed.fp = fp;
    if (!op.kind.illegal) op.kind.fp = fp;
    if (fp.any) begin
      op.writes_rd = writes_x && op.rd != 0;
      op.intricate = reads_x;
      {sources.reads_rs2, sources.has_rs2} = '0;
      sources.reads_f = {fused, computes ? !unary : insn[5], computes && !reads_x};
    end
    if (computes) sources.reads_rs1 = reads_x && sources.rs1 != 0;
  end
endmodule
