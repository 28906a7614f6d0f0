// The machine-mode CSRs and counters, with the other CSRs below it, and where a trap goes.
//
// Reading is combinational. A write, a trap or a return, at most one of them, acts at the clock
// edge. The interrupt outputs are registered, so they describe the cycle before. If SMALL, mscratch
// and mtval read as zero here, and the caller keeps them in a block RAM.
module csr_file
  import isa_pkg::*;
  import privilege_pkg::*;
  import debug_pkg::debug_effect_t;
(
    input logic                 clk,
    input logic                 rst,
    input bus_pkg::interrupts_t interrupts,
    input logic [63:0]          mtime,
    input logic [ 7:1]          events,      // numbered as in mhpmevent

    input  csr_t        read_csr,
    output logic [63:0] read_value,

    input  logic          retire,
    input  logic          write,
    input  csr_t          write_csr,
    input  logic [63:0]   write_value,  // also a trap's mtval, which saves a multiplexer
    input  logic          trap,
    input  cause_e        trap_cause,
    input  logic [63:1]   trap_pc,
    input  logic          mret,
    input  logic          sret,
    input  float_effect_t float_effect,
    input  debug_effect_t debug,
    output logic [63:0]   written,      // for the trace: what the write or return leaves

    output logic        wake,              // an enabled interrupt is pending
    output logic        interrupt,         // and is to be taken
    output cause_e      interrupt_cause,
    input  cause_e      exception_cause,
    output pc_t         exception_vector,
    input  cause_e      vector_cause,
    output pc_t         interrupt_vector,  // where `vector_cause` goes, even if it is an exception
    output logic [63:0] mepc,
    output logic [63:0] sepc,
    output controls_t   controls,
    output pmp_t        pmp
);
  localparam int unsigned COUNTERS = tandem_config::CFG.hpm_counters;
  localparam logic [63:0] MISA = 64'h8000_0000_0000_1104 | 64'({HAS_B, HAS_A}) |
      (HAS_FD ? 64'h28 : '0) | (HAS_S ? 64'h14_0000 : '0);
  localparam int SOFTWARE = 3, TIMER = 7, EXTERNAL = 11;

  logic [63:0] mie, mip, mtvec, mcountinhibit, mscratch, mcause, mtval, mcycle, minstret;
  logic [63:0] counter_value, event_value;

  assign mip = 64'(interrupts.software) << SOFTWARE | 64'(interrupts.timer) << TIMER |
      64'(interrupts.external) << EXTERNAL;

  // ---- The other CSRs. Each part answers zero for those that are not its own. ----

  logic [63:0] status_value, status_written, float_value, float_written;
  logic [63:0] supervisor_value, supervisor_written, pmp_value, pmp_written, stvec;
  logic [15:0] supervisor_pending, medeleg, mideleg;
  logic float_changed, delegated;
  mode_e mode;
  status_t status;

  function automatic logic is_delegated(cause_e cause);
    return HAS_S && mode != MODE_MACHINE && (cause[4] ? mideleg[cause[3:0]] : medeleg[cause[3:0]]);
  endfunction

  assign delegated = is_delegated(trap_cause);
  assign controls.mode = mode;
  assign controls.status = status & ~status_t'{mprv: debug.halted, mpp: MODE_USER, default: '0};

  csr_status status_csr (
      .clk, .rst, .read_name(read_csr.name), .read_value(status_value),
      .write, .write_name(write_csr.name), .write_value, .written(status_written),
      .trap, .delegated, .mret, .sret, .float_changed, .mode, .status,
      .debug_sets_mode(debug.sets_mode), .debug_mode(debug.mode)
  );

  if (HAS_FD) begin : floating
    csr_float csrs (
        .clk, .rst, .read_name(read_csr.name), .read_value(float_value),
        .write, .write_name(write_csr.name), .write_value, .written(float_written),
        .effect(float_effect), .changed(float_changed), .frm(controls.frm)
    );
  end else begin : no_float
    logic unused;
    assign unused = ^float_effect;
    assign {float_value, float_written, float_changed, controls.frm} = '0;
  end

  if (HAS_S) begin : supervisor
    csr_supervisor csrs (
        .clk, .rst, .external(interrupts.supervisor_external), .mtime,
        .read_name(read_csr.name), .read_value(supervisor_value),
        .write, .write_name(write_csr.name), .write_value, .written(supervisor_written),
        .trap(trap && delegated), .trap_cause, .trap_pc,
        .pending(supervisor_pending), .medeleg, .mideleg, .stvec, .sepc,
        .controls(controls.supervisor)
    );
    csr_pmp pmp_csrs (
        .clk, .rst, .read_csr, .read_value(pmp_value),
        .write, .write_csr, .write_value, .written(pmp_written),
        .entries(pmp), .any_locked(controls.pmp_locked)
    );
  end else begin : no_supervisor
    assign {supervisor_value, supervisor_written, pmp_value, pmp_written, stvec, sepc} = '0;
    assign {supervisor_pending, medeleg, mideleg, controls.supervisor, controls.pmp_locked, pmp} = '0;
  end

  // ---- M mode's ----

  // What a CSR holds once `write_value` is written to it. Synthesis drops the constant bits.
  function automatic logic [63:0] legal(csr_e name);
    case (name)
      CSR_MISA: return MISA;
      CSR_MIE: return write_value & (1 << SOFTWARE | 1 << TIMER | 1 << EXTERNAL);
      CSR_MIP: return mip;
      CSR_MTVEC: return legal_tvec(write_value);
      CSR_MCOUNTINHIBIT: return write_value & ((64'd8 << COUNTERS) - 3);
      CSR_MEPC: return legal_epc(write_value);
      CSR_MCAUSE: return legal_cause(write_value);
      CSR_HPM_EVENT: return write_value & 64'd7;
      CSR_MSCRATCH, CSR_MTVAL, CSR_MCYCLE, CSR_MINSTRET, CSR_HPM_COUNTER: return write_value;
      default: return '0;
    endcase
  endfunction

  function automatic logic writing(csr_e name);
    return write && write_csr.name == name;
  endfunction

  // An iCE40 cell can both add and select, if the select is also one of the adder's operands.
  function automatic logic [63:0] counted(logic [63:0] count, logic replaced);
    return replaced ? write_value : count + {64{SMALL && replaced}} + 1;
  endfunction

  (* landmark = 0 *) logic [COUNTERS+2:0] inhibited;
  assign inhibited = debug.halted ? '1 : mcountinhibit[COUNTERS+2:0];

  assign written = status_written |
      when(write, legal(write_csr.name) | float_written | supervisor_written | pmp_written);

  always_ff @(posedge clk) begin
    if (!inhibited[0] || writing(CSR_MCYCLE)) mcycle <= counted(mcycle, writing(CSR_MCYCLE));
    if (!inhibited[2] && retire || writing(CSR_MINSTRET))
      minstret <= counted(minstret, writing(CSR_MINSTRET));

    if (writing(CSR_MIE)) mie <= legal(CSR_MIE);
    if (writing(CSR_MTVEC)) mtvec <= legal(CSR_MTVEC);
    if (writing(CSR_MCOUNTINHIBIT)) mcountinhibit <= legal(CSR_MCOUNTINHIBIT);
    if (writing(CSR_MSCRATCH)) mscratch <= write_value;
    if (writing(CSR_MEPC)) mepc <= legal(CSR_MEPC);
    if (writing(CSR_MCAUSE)) mcause <= legal(CSR_MCAUSE);
    if (writing(CSR_MTVAL) || trap && !delegated) mtval <= write_value;

    if (trap && !delegated) begin
      mepc   <= {trap_pc, 1'b0};
      mcause <= mcause_value(trap_cause);
    end

    // Software can read all of these before writing them, so all are reset.
    if (rst) begin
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
        if (!inhibited[3+i] && happened[selected[i]]) counts[i] <= counts[i] + 1;
        if (writing(CSR_HPM_COUNTER) && write_csr.index == 3'(i)) counts[i] <= write_value;
        if (writing(CSR_HPM_EVENT) && write_csr.index == 3'(i)) selected[i] <= write_value[2:0];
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
        if (read_csr.index == 3'(i)) begin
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

  logic [63:0] machine_value;
  assign read_value = machine_value | status_value | float_value | supervisor_value | pmp_value;

  always_comb
    case (read_csr.name)
      CSR_MISA: machine_value = MISA;
      CSR_MIE: machine_value = mie;
      CSR_MIP: machine_value = mip;
      CSR_MTVEC: machine_value = mtvec;
      CSR_MCOUNTINHIBIT: machine_value = mcountinhibit;
      CSR_MSCRATCH: machine_value = when(!SMALL, mscratch);
      CSR_MEPC: machine_value = mepc;
      CSR_MCAUSE: machine_value = mcause;
      CSR_MTVAL: machine_value = when(!SMALL, mtval);
      CSR_MCYCLE: machine_value = mcycle;
      CSR_MINSTRET: machine_value = minstret;
      CSR_TIME: machine_value = mtime;
      CSR_HPM_COUNTER: machine_value = counter_value;
      CSR_HPM_EVENT: machine_value = event_value;
      default: machine_value = '0;
    endcase

  // ---- Traps ----

  interrupt_arbiter arbiter (
      .clk, .rst, .pending(16'(mip & mie) | supervisor_pending), .mideleg, .mode, .status,
      .masked(debug.masks), .forced(debug.interrupts), .wake, .interrupt, .cause(interrupt_cause)
  );

  logic [63:0] exception_base, interrupt_base;
  assign exception_base = is_delegated(exception_cause) ? stvec : mtvec;
  assign interrupt_base = is_delegated(vector_cause) ? stvec : mtvec;
  assign exception_vector = debug.halted ? debug.target : {exception_base[PC_BITS-1:2], 1'b0};
  assign interrupt_vector = {
    interrupt_base[PC_BITS-1:2] +
        (interrupt_base[0] && vector_cause[4] ? (PC_BITS - 2)'(vector_cause[3:0]) : '0),
    1'b0
  };
endmodule
