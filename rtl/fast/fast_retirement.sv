// Puts together the trace port's record of the instruction in COMMIT. Synthesis keeps only the two
// flags that the event counters use.
module fast_retirement
  import fast_pkg::*;
(
    input  logic                          clk,
    input  access_t                       late_access,
    input  logic                   [63:0] late_store_value,
    input  slot_t                         slot,
    input  logic                          retires,
    input  writeback_t                    writeback,
    input  logic                   [ 4:0] float_flags,
    input  trace_pkg::retirement_t        control,
    output logic                          read_memory,
    output logic                          wrote_memory,
    output trace_pkg::retirement_t        retired
);
  access_t access;
  logic [63:0] store_value;

  always_ff @(posedge clk) begin
    access <= late_access;
    store_value <= late_store_value;
  end

  assign read_memory  = retires && access.read;
  assign wrote_memory = retires && access.write;

  always_comb begin
    retired = '0;
    if (retires || control.trap) begin
      retired = control;
      retired.valid = 1'b1;
      if (!slot.fault && !control.cause[63]) retired.insn = slot.bits;
      if (writeback.valid) begin
        retired.rd = 6'(writeback.rd);
        retired.rd_value = writeback.value;
      end
      if (retires && slot.op.kind.fp.writes_f) begin
        retired.rd = {1'b1, writeback.rd};
        if (!slot.op.kind.fp.long_) retired.rd_value = writeback.value;
      end
      if (retires) retired.fflags = float_flags;
      if (read_memory || wrote_memory) begin
        retired.mem_read  = read_memory;
        retired.mem_write = wrote_memory;
        retired.mem_size  = access.size;
        retired.mem_addr  = 64'(access.address);
      end
      if (wrote_memory)
        retired.mem_wdata = store_value & ~(64'hffff_ffff_ffff_ff00 << (8 << access.size) - 8);
    end
  end
endmodule
