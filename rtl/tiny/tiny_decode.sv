// ID: says what an instruction is, which registers it needs, and what the ALU must do for it.
module tiny_decode
  import isa_pkg::*;
  import tiny_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic        hold,
    input  logic        flush,
    input  logic        enter,      // IF's instruction moves here
    input  fetched_t    entering,

    input  logic        branch_retires,
    input  prediction_t branch_prediction,
    input  logic        branch_was_taken,

    output logic        valid,
    output decoded_t    decoded,
    output logic [4:0]  rs1,        // the registers to wait for
    output logic [4:0]  rs2,
    output logic [31:0] target      // of a branch or jal
);
  fetched_t fetched;

  always_ff @(posedge clk) begin
    if (!hold) fetched <= entering;
    valid <= !rst && !flush && (hold || enter);
  end

  op_t op;
  kind_t kind, presumed;
  sources_t sources;
  csr_t csr;
  logic writes_csr, bad_csr, illegal, has_own_unit;

  decoder decoder (.insn(fetched.insn), .refused(fetched.fault), .amo_step('0), .op, .presumed, .sources);
  csr_decoder csr_decoder (.insn(fetched.insn), .csr, .writes(writes_csr), .illegal(bad_csr));

  assign kind = op.kind;
  assign illegal = kind.illegal || kind.csr && bad_csr;
  assign has_own_unit = kind.shift || kind.compare || kind.multiply || kind.multiply_high || kind.divide;
  assign target = fetched.pc + sources.imm;

  // Finding that an instruction is legal takes most of the cycle. The hazard unit and the predictor
  // steer IF in this same cycle, so they go by the opcode.
  logic [6:0] opcode;
  logic has_sources, is_jal, is_branch;
  assign opcode = fetched.fault ? '0 : fetched.insn[6:0];
  assign has_sources = opcode inside {OPCODE_OP, OPCODE_OP_32, OPCODE_OP_IMM, OPCODE_OP_IMM_32,
      OPCODE_LOAD, OPCODE_STORE, OPCODE_BRANCH, OPCODE_JALR, OPCODE_SYSTEM};
  assign is_jal = opcode == OPCODE_JAL;
  assign is_branch = opcode == OPCODE_BRANCH && op.funct3[2:1] != 2'b01;
  assign rs1 = has_sources && sources.reads_rs1 ? sources.rs1 : '0;
  assign rs2 = has_sources && sources.reads_rs2 ? sources.rs2 : '0;

  prediction_t prediction;
  tiny_predictor predictor (
      .clk, .rst, .pc(fetched.pc), .is_jal, .is_branch, .backward(fetched.insn[31]), .prediction,
      .learn(branch_retires), .predicted(branch_prediction), .taken(branch_was_taken)
  );

  always_comb begin
    decoded.fetched = fetched;
    decoded.op = op;
    decoded.rs1 = illegal ? '0 : rs1;
    decoded.rs2 = rs2;
    decoded.rd = op.writes_rd && !illegal ? op.rd : '0;
    decoded.prediction = prediction;
    decoded.csr = '{name: kind.csr ? csr.name : CSR_ZERO, index: '0};
    decoded.writes_csr = kind.csr && writes_csr;
    decoded.exception = illegal || kind.ecall || kind.ebreak;

    if (fetched.fault) decoded.cause = CAUSE_FETCH_FAULT;
    else if (illegal) decoded.cause = CAUSE_ILLEGAL;
    else decoded.cause = kind.ebreak ? CAUSE_BREAKPOINT : CAUSE_ECALL;

    // The ALU adds up addresses and jump targets too, and mtval for an exception. For a CSR
    // instruction it passes rs1 on.
    decoded.a_is_pc = fetched.fault || !illegal && (presumed.ebreak || presumed.jal || sources.a_is_pc);
    decoded.b_is_imm = illegal || sources.b_is_imm || presumed.load || presumed.store || presumed.jal ||
        presumed.jalr;

    if (fetched.fault) decoded.imm = fetched.second_half ? 2 : 0;
    else if (illegal) decoded.imm = 33'(fetched.insn);
    else decoded.imm = 33'(signed'(sources.imm));

    decoded.op.alu.bitwise = kind.simple ? op.alu.bitwise : LOGIC_NONE;
    decoded.op.alu.add = decoded.op.alu.bitwise == LOGIC_NONE && !has_own_unit;
    decoded.op.alu.invert_b = op.alu.invert_b && (kind.simple || kind.compare || kind.branch);

    // EX sign-extends the result of a `w` form, whichever unit it comes from.
    decoded.op.alu.add_word = 1'b0;
    decoded.op.word = op.word && !illegal && !presumed.jal;
  end
endmodule
