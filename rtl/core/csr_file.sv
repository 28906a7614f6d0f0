// The machine-mode CSRs and counters.
//
// Reading is combinational. A write, a trap or an mret, at most one of them, acts at the clock
// edge. The interrupt outputs are registered, so they describe the cycle before. If SMALL, mscratch
// and mtval read as zero here, and the caller keeps them in a block RAM.
module csr_file
  import isa_pkg::*;
(
    input logic                 clk,
    input logic                 rst,
    input bus_pkg::interrupts_t interrupts,
    input logic [63:0]          mtime,
    input logic [ 7:1]          events,      // numbered as in mhpmevent

    input  csr_t        read_csr,
    output logic [63:0] read_value,

    input  logic        retire,
    input  logic        write,
    input  csr_t        write_csr,
    input  logic [63:0] write_value,  // also a trap's mtval, which saves a multiplexer
    input  logic        trap,
    input  cause_e      trap_cause,
    input  logic [63:1] trap_pc,
    input  logic        mret,
    output logic [63:0] written,      // for the trace: what the write or mret leaves

    output logic        wake,         // an enabled interrupt is pending
    output logic        interrupt,    // and mstatus.MIE is set
    output cause_e      interrupt_cause,
    output logic [31:0] exception_vector,
    input  cause_e      vector_cause,
    output logic [31:0] interrupt_vector,  // where `vector_cause` goes, even if it is an exception
    output logic [63:0] mepc
);
  localparam int unsigned COUNTERS = tandem_config::CFG.hpm_counters;
  localparam logic [63:0] MISA = 64'h8000_0000_0000_1104 | 64'({HAS_B, HAS_A});
  localparam logic [63:0] MSTATUS_MPP = 64'h1800;
  localparam int MIE = 3, MPIE = 7, SOFTWARE = 3, TIMER = 7, EXTERNAL = 11;

  logic [63:0] mstatus, mie, mip, mtvec, mcountinhibit, mscratch, mcause, mtval, mcycle, minstret;
  logic [63:0] counter_value, event_value;

  assign mip = 64'(interrupts.software) << SOFTWARE | 64'(interrupts.timer) << TIMER |
      64'(interrupts.external) << EXTERNAL;

  // What a CSR holds once `write_value` is written to it. Synthesis drops the constant bits.
  function automatic logic [63:0] legal(csr_e name);
    case (name)
      CSR_ZERO: return '0;
      CSR_MSTATUS: return write_value & (1 << MIE | 1 << MPIE) | MSTATUS_MPP;
      CSR_MISA: return MISA;
      CSR_MIE: return write_value & (1 << SOFTWARE | 1 << TIMER | 1 << EXTERNAL);
      CSR_MIP: return mip;
      CSR_MTVEC: return write_value & 64'hffff_fffd;
      CSR_MCOUNTINHIBIT: return write_value & ((64'd8 << COUNTERS) - 3);
      CSR_MEPC: return write_value & ~64'd1;
      CSR_MCAUSE: return mcause_value({write_value[63], write_value[3:0]});
      CSR_HPM_EVENT: return write_value & 64'd7;
      default: return write_value;
    endcase
  endfunction

  function automatic logic writing(csr_e name);
    return write && write_csr.name == name;
  endfunction

  // An iCE40 cell can both add and select, if the select is also one of the adder's operands.
  function automatic logic [63:0] counted(logic [63:0] count, logic replaced);
    return replaced ? write_value : count + {64{SMALL && replaced}} + 1;
  endfunction

  logic [63:0] mstatus_after_mret;
  assign mstatus_after_mret = MSTATUS_MPP | 1 << MPIE | 64'(mstatus[MPIE]) << MIE;
  assign written = mret ? mstatus_after_mret : legal(write_csr.name);

  always_ff @(posedge clk) begin
    if (!mcountinhibit[0] || writing(CSR_MCYCLE)) mcycle <= counted(mcycle, writing(CSR_MCYCLE));
    if (!mcountinhibit[2] && retire || writing(CSR_MINSTRET))
      minstret <= counted(minstret, writing(CSR_MINSTRET));

    if (writing(CSR_MSTATUS)) mstatus <= legal(CSR_MSTATUS);
    if (writing(CSR_MIE)) mie <= legal(CSR_MIE);
    if (writing(CSR_MTVEC)) mtvec <= legal(CSR_MTVEC);
    if (writing(CSR_MCOUNTINHIBIT)) mcountinhibit <= legal(CSR_MCOUNTINHIBIT);
    if (writing(CSR_MSCRATCH)) mscratch <= write_value;
    if (writing(CSR_MEPC)) mepc <= legal(CSR_MEPC);
    if (writing(CSR_MCAUSE)) mcause <= legal(CSR_MCAUSE);
    if (writing(CSR_MTVAL) || trap) mtval <= write_value;

    if (mret) mstatus <= mstatus_after_mret;
    if (trap) begin
      mstatus <= MSTATUS_MPP | 64'(mstatus[MIE]) << MPIE;
      mepc    <= {trap_pc, 1'b0};
      mcause  <= mcause_value(trap_cause);
    end

    // Software can read all of these before writing them, so all are reset.
    if (rst) begin
      mstatus <= MSTATUS_MPP;
      mie <= '0;
      mtvec <= '0;
      mcountinhibit <= '0;
      mscratch <= '0;
      mepc <= '0;
      mcause <= '0;
      mtval <= '0;
      mcycle <= '0;
      minstret <= '0;
    end
  end

  if (COUNTERS > 0) begin : event_counters
    logic [63:0] counts[COUNTERS];
    logic [2:0] selected[COUNTERS];
    logic [7:0] happened;
    assign happened = {events, 1'b0};

    for (genvar i = 0; i < COUNTERS; i++) begin : counter
      always_ff @(posedge clk) begin
        if (!mcountinhibit[3+i] && happened[selected[i]]) counts[i] <= counts[i] + 1;
        if (writing(CSR_HPM_COUNTER) && write_csr.counter == 3'(i)) counts[i] <= write_value;
        if (writing(CSR_HPM_EVENT) && write_csr.counter == 3'(i)) selected[i] <= write_value[2:0];
        if (rst) begin
          counts[i]   <= '0;
          selected[i] <= '0;
        end
      end
    end

    always_comb begin
      counter_value = counts[0];
      event_value   = 64'(selected[0]);
      for (int i = 1; i < COUNTERS; i++)
        if (read_csr.counter == 3'(i)) begin
          counter_value = counts[i];
          event_value   = 64'(selected[i]);
        end
    end
  end else begin : no_event_counters
    logic unused;
    assign unused = ^events;
    assign counter_value = '0;
    assign event_value = '0;
  end

  always_comb
    unique case (read_csr.name)
      CSR_ZERO: read_value = '0;
      CSR_MSTATUS: read_value = mstatus;
      CSR_MISA: read_value = MISA;
      CSR_MIE: read_value = mie;
      CSR_MIP: read_value = mip;
      CSR_MTVEC: read_value = mtvec;
      CSR_MCOUNTINHIBIT: read_value = mcountinhibit;
      CSR_MSCRATCH: read_value = when(!SMALL, mscratch);
      CSR_MEPC: read_value = mepc;
      CSR_MCAUSE: read_value = mcause;
      CSR_MTVAL: read_value = when(!SMALL, mtval);
      CSR_MCYCLE: read_value = mcycle;
      CSR_MINSTRET: read_value = minstret;
      CSR_TIME: read_value = mtime;
      CSR_HPM_COUNTER: read_value = counter_value;
      CSR_HPM_EVENT: read_value = event_value;
    endcase

  logic [63:0] pending;
  assign pending = mip & mie;

  always_ff @(posedge clk) begin
    wake <= pending != 0;
    interrupt <= pending != 0 && mstatus[MIE] && !rst;
    interrupt_cause <= pending[EXTERNAL] ? CAUSE_EXTERNAL :
        pending[SOFTWARE] ? CAUSE_SOFTWARE : CAUSE_TIMER;
  end

  assign exception_vector = {mtvec[31:2], 2'b00};
  assign interrupt_vector =
      {mtvec[31:2] + (mtvec[0] && vector_cause[4] ? 30'(vector_cause[3:0]) : '0), 2'b00};
endmodule
