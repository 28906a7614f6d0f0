// The privilege mode and mstatus, of which sstatus is a view.
module csr_status
  import isa_pkg::*;
  import privilege_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  csr_e        read_name,
    output logic [63:0] read_value,     // zero for any other CSR
    input  logic        write,
    input  csr_e        write_name,
    input  logic [63:0] write_value,
    output logic [63:0] written,        // likewise; after a return, mstatus
    input  logic        trap,
    input  logic        delegated,
    input  logic        mret,
    input  logic        sret,
    input  logic        float_changed,
    input  logic        debug_sets_mode,
    input  mode_e       debug_mode,
    output mode_e       mode,
    output status_t     status
);
  localparam mode_e LEAST = HAS_S ? MODE_USER : MODE_MACHINE;
  localparam logic [1:0] DIRTY = 2'b11;
  localparam status_t IN_SSTATUS = '{
      mxr: HAS_S, sum: HAS_S, fs: {2{HAS_FD}}, mpp: MODE_USER, spp: HAS_S, spie: HAS_S, sie: HAS_S,
      default: '0
  };
  localparam status_t IN_MSTATUS = IN_SSTATUS | status_t'{
      tsr: HAS_S, tw: HAS_S, tvm: HAS_S, mprv: HAS_S, mpp: MODE_MACHINE, mpie: 1'b1, mie: 1'b1,
      default: '0
  };
  localparam logic [63:0] UXL = 64'(HAS_S) << 33, SXL = 64'(HAS_S) << 35;

  function automatic logic [63:0] viewed(csr_e name, status_t bits);
    logic [63:0] summary;
    summary = 64'(bits.fs == DIRTY) << 63 | UXL;
    if (name == CSR_MSTATUS) return summary | SXL | 64'(bits);
    return when(HAS_S && name == CSR_SSTATUS, summary | 64'({bits & IN_SSTATUS}));
  endfunction

  status_t next;
  mode_e next_mode;

  always_comb begin
    next = status;
    next_mode = mode;
    if (write && write_name == CSR_MSTATUS) next = write_value[$bits(status_t)-1:0];
    if (HAS_S && write && write_name == CSR_SSTATUS)
      next = status & ~IN_SSTATUS | write_value[$bits(status_t)-1:0] & IN_SSTATUS;
    if (float_changed) next.fs = DIRTY;

    if (mret) begin
      next_mode = status.mpp;
      {next.mie, next.mpie, next.mpp} = {status.mpie, 1'b1, LEAST};
    end
    if (sret) begin
      next_mode = status.spp ? MODE_SUPERVISOR : MODE_USER;
      {next.sie, next.spie, next.spp} = {status.spie, 2'b10};
    end
    if (debug_sets_mode) next_mode = debug_mode;
    if ((mret || sret || debug_sets_mode) && next_mode != MODE_MACHINE) next.mprv = 1'b0;

    if (trap && delegated) begin
      next_mode = MODE_SUPERVISOR;
      {next.sie, next.spie, next.spp} = {1'b0, status.sie, mode == MODE_SUPERVISOR};
    end else if (trap) begin
      next_mode = MODE_MACHINE;
      {next.mie, next.mpie, next.mpp} = {1'b0, status.mie, mode};
    end

    next &= IN_MSTATUS;
    if (!HAS_S || next.mpp == 2'd2) next.mpp = LEAST;
  end

  always_ff @(posedge clk) begin
    status <= rst ? '{mpp: LEAST, default: '0} : next;
    mode   <= rst || !HAS_S ? MODE_MACHINE : next_mode;
  end

  assign read_value = viewed(read_name, status);
  assign written = viewed(mret || sret ? CSR_MSTATUS : write_name, next);
endmodule
