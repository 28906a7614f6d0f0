// Runs the FPU beside the pipeline. Every operation starts in EXECUTE. A quick one rejoins in MEMORY
// and a parked one in LATE; a long one retires first, and writes its register afterwards.
module fast_float
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic                         clk,
    input  logic                         rst,
    input  logic                         flush,
    input  logic                         hold,
    input  logic [2:0]                   frm,
    input  slot_t                        decoded,
    input  sources_t                     sources,
    input  slot_t                        issuing,
    input  logic [63:0]                  issued_rs1,
    output logic                         must_wait,
    output logic [63:0]                  store_value,    // ISSUE's, or zero
    input  slot_t                        executing,
    input  slot_t                        memory,
    output logic [63:0]                  memory_result,  // to OR into MEMORY's
    output logic                         done,           // for LATE's parked instruction
    output logic [63:0]                  parked_result,  // zero unless `done`
    input  slot_t                        committing,
    input  logic                         retires,
    input  logic [63:0]                  commit_value,
    output privilege_pkg::float_effect_t effect,
    output logic [4:0]                   retired_flags,
    output trace_pkg::float_result_t     float_result
);
  localparam int AFTER_COMMIT = FLOAT_LATENCY - 3;

  writeback_t write;
  logic [2:0] reads;
  logic [2:0][63:0] operands;
  logic [63:0] a, b, c, quick_result, result;
  logic [4:0] quick_flags, flags, late_flags;
  logic divided;
  float_kind_t kind;

  fast_float_issue issue (
      .clk, .rst, .flush, .hold, .decoded, .sources, .issuing, .write, .must_wait, .reads, .operands
  );

  assign store_value = when(reads[1] && issuing.op.kind.store, operands[1]);
  always_ff @(posedge clk)
    if (issuing.op.kind.fp.any) {a, b, c} <= {reads[0] ? operands[0] : issued_rs1, operands[1], operands[2]};

  assign kind = executing.op.kind.fp;

  fpu fpu (
      .clk, .rst, .frm, .a, .b, .c, .quick_result, .quick_flags, .result, .flags, .divided,
      .next_insn(issuing.bits),
      .start(executing.valid && (kind.quick || kind.long_ || kind.to_integer || kind.divide)),
      .cancel(flush)
  );

  // `flw` loads as `lw` does, and ones over the upper half box it.
  assign memory_result = when(memory.op.kind.fp.quick, quick_result) |
      when(memory.op.kind.load && memory.op.kind.fp.any && !memory.op.funct3[0], '1 << 32);

  logic [FLOAT_LATENCY:1] converting;
  logic [AFTER_COMMIT:1] retired;
  logic [AFTER_COMMIT:1][4:0] retired_rd;

  assign done = divided || converting[FLOAT_LATENCY];
  assign parked_result = when(done, result);

  always_ff @(posedge clk) begin
    converting <= {converting[FLOAT_LATENCY-1:1], executing.valid && kind.to_integer};
    late_flags <= done ? flags : memory.valid && memory.op.kind.fp.quick ? quick_flags : '0;
    retired_flags <= late_flags;
    retired <= {retired[AFTER_COMMIT-1:1], retires && committing.op.kind.fp.long_};
    retired_rd <= {retired_rd[AFTER_COMMIT-1:1], committing.op.rd};
    if (rst || flush) converting <= '0;
    if (rst) retired <= '0;
  end

  logic writes_now, writes_long;
  assign writes_now = retires && committing.op.kind.fp.writes_f;
  assign writes_long = retired[AFTER_COMMIT];

  assign write = writes_long ? '{valid: 1'b1, rd: retired_rd[AFTER_COMMIT], value: result} :
      '{valid: writes_now && !committing.op.kind.fp.long_, rd: committing.op.rd, value: commit_value};
  assign effect = '{
          wrote_register: writes_now,
          flags: (retires ? retired_flags : '0) | (writes_long ? flags : '0)
      };
  assign float_result = writes_long ? '{rd: {1'b1, write.rd}, value: result, fflags: flags} : '0;
endmodule
