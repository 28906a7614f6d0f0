// MEM: finishes a load, or waits for a device, and then retires the instruction or traps.
//
// The CSRs are read and written here, and every change of course that is certain starts here.
module tiny_memory
  import bus_pkg::*;
  import isa_pkg::*;
  import tiny_pkg::*;
(
    input  logic         clk,
    input  logic         rst,
    input  logic         enter,        // EX's instruction moves here
    input  executed_t    entering,

    input  logic [63:0]  memory_word,
    output bus_request_t bus_request,
    input  bus_reply_t   bus_reply,
    input  logic [31:0]  tohost,       // a simulator's mailbox; zero on a board

    input  logic [31:0]  pc_high,
    input  interrupts_t  interrupts,
    input  logic [63:0]  mtime,
    output logic         wake,
    output logic         interrupt,
    output cause_e       interrupt_cause,

    output logic         valid,
    output logic         busy,
    output executed_t    executed,
    output logic         retires,
    output logic         traps,
    output writeback_t   writeback,
    output flush_e       flush,
    output logic [63:0]  flush_target,
    output logic [63:0]  csr_written   // for the trace
);
  decoded_t decoded;
  kind_t kind;
  logic asked;

  always_ff @(posedge clk) begin
    if (!busy) executed <= entering;
    valid <= !rst && (busy || enter);
    asked <= !rst && busy;
  end

  assign decoded = executed.decoded;
  assign kind = decoded.op.kind;

  // ---- Loads and stores. RAM and ROM were given the address in EX; a device is asked now. ----

  logic [63:0] loaded;

  assign bus_request = '{
          valid: valid && executed.device && !asked,
          write: kind.store,
          size: decoded.op.funct3[1:0],
          beats: '0,
          addr: executed.result[31:0],
          wdata: executed.store_data
      };
  assign busy = valid && executed.device && !bus_reply.valid;

  // The address picks a half of the 64 bits, then a half of that, and so on.
  logic [63:0] double;
  logic [31:0] word;
  logic [15:0] half;
  logic [7:0] single;
  logic is_signed;

  assign double = executed.device ? bus_reply.rdata : memory_word;
  assign word = executed.result[2] ? double[63:32] : double[31:0];
  assign half = executed.result[1] ? word[31:16] : word[15:0];
  assign single = executed.result[0] ? half[15:8] : half[7:0];
  assign is_signed = !decoded.op.funct3[2];

  always_comb
    unique case (decoded.op.funct3[1:0])
      2'd0: loaded = {{56{is_signed && single[7]}}, single};
      2'd1: loaded = {{48{is_signed && half[15]}}, half[15:8], single};
      2'd2: loaded = {{32{is_signed && word[31]}}, word[31:16], half[15:8], single};
      2'd3: loaded = {double[63:32], word[31:16], half[15:8], single};
    endcase

  assign traps = valid && (executed.trap || bus_reply.valid && bus_reply.error);
  assign retires = valid && !busy && !traps;

  // ---- CSRs ----

  logic [63:0] csr_value, mepc;
  logic [31:0] trap_vector;

  tiny_csrs csrs (
      .clk, .rst, .interrupts, .mtime, .next(busy ? decoded : entering.decoded), .executed, .valid, .retires, .traps, .pc_high,
      .value(csr_value), .written(csr_written), .wake, .interrupt, .interrupt_cause, .trap_vector, .mepc
  );

  // ---- The result ----

  logic jumps;
  assign jumps = kind.jal || kind.jalr;

  assign writeback.rd = retires ? decoded.rd : '0;
  assign writeback.value = when(kind.load, loaded) | csr_value | when(jumps, 64'(executed.other_pc)) |
      when(!kind.load && !kind.csr && !jumps, executed.result);

  // ---- Changes of course ----

  // What follows a CSR write is fetched again, so that it sees any change to the interrupt enables.
  // ID's guess at a target has only 32 bits, and so is wrong if the target is negative.
  always_comb
    if (traps) flush = FLUSH_TRAP;
    else if (!retires) flush = FLUSH_NONE;
    else if (executed.mispredicted) flush = FLUSH_MISPREDICT;
    else if (jumps && (!decoded.prediction.taken || executed.result[63])) flush = FLUSH_JUMP;
    else if (kind.mret) flush = FLUSH_MRET;
    else if (kind.fence_i) flush = FLUSH_FENCE_I;
    else if (decoded.writes_csr) flush = FLUSH_CSR_WRITE;
    else if (kind.store && tohost != 0 && executed.result[31:3] == tohost[31:3]) flush = FLUSH_TOHOST;
    else flush = FLUSH_NONE;

  always_comb
    if (traps) flush_target = 64'(trap_vector);
    else if (jumps) flush_target = executed.result;
    else if (kind.mret) flush_target = mepc;
    else flush_target = 64'(executed.other_pc);
endmodule
