// ISSUE's floating-point half: the f registers, and what holds an instruction that uses them.
module fast_float_issue
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic             clk,
    input  logic             rst,
    input  logic             flush,
    input  logic             hold,
    input  slot_t            decoded,
    input  sources_t         sources,
    input  slot_t            issuing,
    input  writeback_t       write,
    output logic             must_wait,
    output logic [2:0]       reads,
    output logic [2:0][63:0] operands
);
  // The ages, in cycles since it left ISSUE, at which an instruction writes its register.
  localparam int SHORT = 4, LONG = FLOAT_LATENCY + 1;

  typedef struct packed {
    logic       short_;
    logic       long_;
    logic [4:0] rd;
  } writer_t;

  typedef struct packed {
    logic [2:0]      reads;
    logic [2:0][4:0] sources;
    logic            writes;
    logic            csr;
    writer_t         writer;
  } user_t;

  user_t coming, present, next;
  writer_t leaving;
  writer_t [LONG-2:1] left;  // by age; a flush leaves them, so that holds do not depend on it
  writer_t [LONG-2:0] writers;
  float_kind_t kind;

  assign kind = decoded.op.kind.fp;
  assign coming = '{
          reads: sources.reads_f,
          sources: {decoded.bits[31:27], sources.rs2, sources.rs1},
          writes: kind.writes_f,
          csr: decoded.op.kind.csr,
          writer: '{
              short_: kind.writes_f && !kind.long_ && !kind.divide,
              long_: kind.long_,
              rd: decoded.op.rd
          }
      };
  assign next = hold ? present : decoded.valid ? coming : '0;
  assign leaving = issuing.valid && !issuing.op.kind.illegal && !hold && !flush ?
      present.writer : '0;
  assign writers = {left, leaving};

  // These two look ahead to the next cycle, so that `hold` can start from a flip-flop.
  function automatic logic will_be_busy(logic [4:0] register);
    will_be_busy = 1'b0;
    for (int age = 0; age + 1 < LONG; age++)
      if (writers[age].rd == register && (writers[age].long_ || writers[age].short_ && age + 1 < SHORT))
        will_be_busy = 1'b1;
  endfunction

  function automatic logic will_wait(user_t user);
    will_wait = user.writes && will_be_busy(user.writer.rd) ||
        user.writer.short_ && writers[LONG-SHORT-1].long_;
    for (int i = 0; i < 3; i++) if (user.reads[i] && will_be_busy(user.sources[i])) will_wait = 1'b1;
    for (int age = 0; age + 1 < LONG; age++) if (user.csr && writers[age].long_) will_wait = 1'b1;
  endfunction

  always_ff @(posedge clk) begin
    present <= next;
    left <= rst ? '0 : writers[LONG-3:0];
    must_wait <= 1'b0;
    // The first test only spares a simulator the rest.
    if ((next.reads != 0 || next.writes || next.csr) && !rst && !flush) must_wait <= will_wait(next);
  end

  logic [63:0] registers[32];
  initial registers = '{default: '0};
  always_ff @(posedge clk) if (write.valid && !rst) registers[write.rd] <= write.value;

  assign reads = present.reads;
  for (genvar i = 0; i < 3; i++) begin : port
    assign operands[i] = write.valid && write.rd == present.sources[i] ? write.value :
        registers[present.sources[i]];
  end
endmodule
