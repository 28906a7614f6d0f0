// Debug mode for the `fast` pipeline. Until a debugger asks for something, every output that
// reaches the pipeline is zero, so no cycle changes.
//
// A halt is an interrupt that leaves the CSRs alone. Fetch then takes its words from the Debug
// Module, which offers ebreak, so the hart traps again and again to address 0. Each of these traps
// chooses what the next pass is: idle, a command, or the last, whose trap goes to dpc.
module debug_mode
  import isa_pkg::*;
  import privilege_pkg::*;
  import fast_pkg::*;
  import debug_pkg::*;
(
    input  logic          clk,
    input  logic          rst,
    input  to_hart_t      to_hart,
    output from_hart_t    from_hart,

    input  pc_t           fetch_pc,
    input  slot_t         executing,
    output logic          owns_csr,        // that EXECUTE's instruction names
    input  slot_t         memory,
    input  logic [63:0]   memory_address,
    input  logic          late_valid,
    input  logic          interrupted,
    output logic [63:0]   csr_value,
    input  slot_t         committing,
    input  logic          retires,
    input  logic          trap,
    input  logic          csr_write,
    input  logic [63:0]   write_value,
    input  flush_t        flush,
    input  mode_e         mode,
    output debug_effect_t effect,
    output logic          diverts_fetch    // a flush in this cycle leads to the Debug Module's words
);
  typedef enum logic [2:0] {
    BY_EBREAK = 3'd1,
    BY_TRIGGER,
    BY_REQUEST,
    BY_STEP
  } halt_cause_e;

  logic halted, in_command, resuming, diverts, enters, leaves;

  // ---- The CSRs, which exist only in debug mode ----

  struct packed {
    modes_t      ebreak;
    halt_cause_e cause;
    logic        step;
    mode_e       prv;
  } dcsr;
  pc_t dpc;

  // A CSR instruction has nothing behind it, so `csr` lasts until it has been written.
  debug_csr_t named, csr;
  logic [11:0] number;
  assign number = executing.bits[31:20];
  assign named = {number == TSELECT, number == TDATA1, number == TDATA2,
                  number == DCSR, number == DPC, number == DSCRATCH0};
  assign owns_csr = halted && named != 0;

  // Writes wait a cycle, so that these registers may lie far from the pipeline.
  logic writes, entered;
  logic [63:0] written, trigger_value, dcsr_value;

  // Version 1.0, and the counters stop.
  assign dcsr_value = 64'h4000_0400 | 64'({
    dcsr.ebreak.machine, 1'b0, dcsr.ebreak.supervisor, dcsr.ebreak.user, 3'b0, dcsr.cause, 3'b0,
    dcsr.step, dcsr.prv
  });

  always_ff @(posedge clk) begin
    if (executing.valid) csr <= halted ? named : '0;
    csr_value <= trigger_value | when(csr.dcsr, dcsr_value) | when(csr.dpc, widened(dpc)) |
        when(csr.dscratch0, to_hart.data);

    writes <= csr_write && halted && !rst;
    entered <= enters;
    written <= write_value;
    if (!halted) written[PC_BITS-1:1] <= committing.pc[PC_BITS-1:1];
    if (entered || writes && csr.dpc) dpc <= written[PC_BITS-1:1];
    if (rst) csr <= '0;
  end

  // ---- Whether the instruction in MEMORY will halt ----

  kind_t kind;
  logic triggered, has_stepped, step_is_due, breaks, strays, is_lost, halts;
  (* landmark = 0 *) logic stops;
  assign kind = memory.op.kind;

  debug_triggers triggers (
      .clk, .rst, .csr, .read_value(trigger_value), .write(writes),
      .write_value(written[PC_BITS-1:0]), .enabled(!halted && !is_lost), .mode,
      .execute_pc(executing.pc[PC_BITS-1:1]), .execute_loads(executing.op.kind.load),
      .execute_stores(counts_as_store(executing.op.kind)), .memory_size(memory.op.funct3[1:0]),
      .memory_address(memory_address[PC_BITS-1:0]), .fires(triggered)
  );

  // If the instruction ahead does not finish, its flush removes this one too.
  assign step_is_due = dcsr.step && (late_valid || committing.valid || has_stepped);
  assign breaks = kind.ebreak && includes(dcsr.ebreak, mode);

  // A command may not jump, so it always ends.
  assign strays = kind.branch || kind.jal || kind.jalr || kind.mret || kind.sret;

  // dpc cannot hold an address that does not fit in a pc, so the fault there is taken first.
  assign stops = halted ? strays : !is_lost && (to_hart.halt || step_is_due || breaks);
  assign halts = triggered || stops;

  // ---- Entering and leaving ----

  logic late_halts, late_triggered, is_idle, finished, failed;
  halt_cause_e late_cause, commit_cause;

  assign enters = trap && diverts && !halted;
  assign leaves = trap && resuming;
  assign is_idle = halted && !in_command && !resuming;

  always_ff @(posedge clk) begin
    late_halts <= halts;
    late_cause <= to_hart.halt ? BY_REQUEST : step_is_due ? BY_STEP : BY_EBREAK;
    commit_cause <= late_cause == BY_EBREAK && late_triggered ? BY_TRIGGER : late_cause;
    late_triggered <= triggered;
    diverts <= halted || late_halts && interrupted;
    has_stepped <= !halted && (has_stepped || retires || trap);
    if (flush.valid) is_lost <= flush.beyond;

    if (trap) begin
      halted <= diverts && !resuming;
      resuming <= is_idle && to_hart.resume;
      in_command <= is_idle && to_hart.execute && !to_hart.resume;
    end
    finished <= trap && in_command;
    failed <= !committing.op.kind.ebreak;

    if (enters) {dcsr.cause, dcsr.prv} <= {commit_cause, mode};
    if (writes && csr.dcsr) begin
      dcsr.ebreak <= {written[15], written[13:12]} & ALL_MODES;
      dcsr.step <= written[2];
      dcsr.prv <= HAS_S && !written[1] ? mode_e'({1'b0, written[0]}) : MODE_MACHINE;
    end

    if (rst) {halted, resuming, in_command, is_lost, dcsr.ebreak, dcsr.step} <= '0;
  end

  assign diverts_fetch = diverts && !leaves;
  assign effect = '{
          interrupts: halts,
          masks: halted || dcsr.step,
          wakes: halted || dcsr.step || to_hart.halt,
          halted: halted,
          diverts: diverts,
          sets_mode: enters || leaves,
          mode: halted ? dcsr.prv : MODE_MACHINE,
          target: resuming ? dpc : '0
      };
  assign from_hart = '{
          halted: halted,
          executing: in_command,
          word_index: fetch_pc[3:2],
          finished: finished,
          failed: failed,
          writes_data: writes && csr.dscratch0,
          data: written
      };
endmodule
