// Fills in the trace port, which lockstep compares with the model. Synthesis drops all of it.
module tiny_trace
  import isa_pkg::*;
  import tiny_pkg::*;
(
    input  logic              clk,
    input  logic              rst,
    input  logic [3:0]        occupied,  // IF to MEM
    input  logic [3:0][31:0]  pcs,
    input  stall_e            stall_cause,
    input  flush_e            flush_cause,

    input  executed_t         executed,  // the instruction in MEM
    input  logic              retires,
    input  logic              traps,
    input  logic [31:0]       pc_high,
    input  writeback_t        writeback,
    input  logic [63:0]       csr_written,
    output trace_pkg::trace_t trace
);
  logic in_writeback;
  logic [31:0] writeback_pc;

  always_ff @(posedge clk) begin
    in_writeback <= !rst && retires;
    writeback_pc <= pcs[3];
  end

  fetched_t fetched;
  op_t op;
  trace_pkg::retirement_t retired;

  assign fetched = executed.decoded.fetched;
  assign op = executed.decoded.op;

  always_comb begin
    retired = '0;
    retired.valid = retires || traps;
    retired.mode = 2'd3;
    retired.pc = {pc_high, fetched.pc};
    if (!fetched.fault && !(traps && executed.cause[4])) retired.insn = fetched.bits;

    if (traps) begin
      retired.trap  = 1'b1;
      retired.cause = mcause_value(executed.cause);
      retired.tval  = executed.result;
    end else begin
      retired.rd = 6'(writeback.rd);
      retired.rd_value = when(writeback.rd != 0, writeback.value);
      if (op.kind.load || op.kind.store) begin
        retired.mem_read  = op.kind.load;
        retired.mem_write = op.kind.store;
        retired.mem_size  = op.funct3[1:0];
        retired.mem_addr  = executed.result;
        retired.mem_wdata = when(op.kind.store, executed.store_data >> 64 - (8 << op.funct3[1:0]));
      end
      if (executed.decoded.writes_csr || op.kind.mret) begin
        retired.csr_write = 1'b1;
        retired.csr = op.kind.mret ? 12'h300 : fetched.insn[31:20];
        retired.csr_value = csr_written;
      end
    end
  end

  assign trace = '{
          occupied: {3'b0, in_writeback, occupied},
          pc: {96'b0, writeback_pc, pcs},
          stall: stall_cause,
          flush: flush_cause,
          retired: retired,
          float_result: '0
      };
endmodule
