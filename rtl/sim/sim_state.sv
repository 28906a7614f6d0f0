// Loads the state of the host's machine into a design that has just left reset. It reaches into
// sim_top by name, so what is synthesised has no logic for it. The pipeline, the caches and the
// predictor stay empty, and the pc comes in as the reset address.
//
// Whatever depends on these registers is simulated apart from the rest of the logic. Loading one that
// much depends on, such as tiny's pc_high, slows every simulation by a fifth.
module sim_state
  import isa_pkg::*, privilege_pkg::*, tandem_config::*;
(
    input logic load  // rises between two edges of the clock
);

  // Nonblocking assignments would cost a flag for each array element in every cycle.
  /* verilator lint_off BLKSEQ */

  // One word, by a name that model/state.c lists.
  import "DPI-C" function longint unsigned host_state(input string name, input int unsigned index);

  function automatic logic [63:0] word(string name);
    return host_state(name, 0);
  endfunction

  function automatic logic [63:0] csr(int number);
    return host_state("csr", number);
  endfunction

  function automatic logic [63:0] device(logic [31:0] address);
    return host_state("address", address);
  endfunction

  // ---- The core ----

  localparam logic [63:0] SUPERVISOR_INTERRUPTS = 64'h222;

`define LOAD_MACHINE_CSRS(csrs) \
    csrs.status_csr.status = $bits(status_t)'(csr('h300)); \
    csrs.mie = csr('h304) & ~SUPERVISOR_INTERRUPTS; \
    csrs.mtvec = csr('h305); \
    csrs.mcountinhibit = csr('h320); \
    csrs.mscratch = csr('h340); \
    csrs.mepc = csr('h341); \
    csrs.mcause = csr('h342); \
    csrs.mtval = csr('h343); \
    csrs.mcycle = csr('hb00); \
    csrs.minstret = csr('hb02);

  if (CFG.pipeline == PIPELINE_FAST) begin : fast_state
    always @(posedge load) begin
      for (int i = 1; i < 32; i++) fast.core.issue.registers[i] = host_state("register", i);
      `LOAD_MACHINE_CSRS(fast.core.commit.csrs)
    end

    for (genvar i = 0; i < CFG.hpm_counters; i++) begin : event_counter
      always @(posedge load) begin
        fast.core.commit.csrs.event_counters.counts[i] = csr('hb03 + i);
        fast.core.commit.csrs.event_counters.selected[i] = 3'(csr('h323 + i));
      end
    end

    if (HAS_FD) begin : float_state
      always @(posedge load) begin
        for (int i = 0; i < 32; i++)
          fast.core.floating.unit.issue.registers[i] = host_state("register", 32 + i);
        fast.core.commit.csrs.floating.csrs.fcsr = 8'(csr('h003));
      end
    end

    if (HAS_S) begin : supervisor_state
`define SUPERVISOR fast.core.commit.csrs.supervisor
      always @(posedge load) begin
        fast.core.fetch.fetch_pc = pc_t'(word("pc") >> 1);
        fast.core.commit.csrs.status_csr.mode = mode_e'(word("mode"));
        `SUPERVISOR.csrs.enabled = csr('h304) & SUPERVISOR_INTERRUPTS;
        `SUPERVISOR.csrs.raised = word("mip as written");
        `SUPERVISOR.csrs.medeleg = 16'(csr('h302));
        `SUPERVISOR.csrs.mideleg = 16'(csr('h303));
        `SUPERVISOR.csrs.mcounteren = csr('h306);
        `SUPERVISOR.csrs.menvcfg = csr('h30a);
        `SUPERVISOR.csrs.stvec = csr('h105);
        `SUPERVISOR.csrs.scounteren = csr('h106);
        `SUPERVISOR.csrs.senvcfg = csr('h10a);
        `SUPERVISOR.csrs.sscratch = csr('h140);
        `SUPERVISOR.csrs.sepc = csr('h141);
        `SUPERVISOR.csrs.scause = csr('h142);
        `SUPERVISOR.csrs.stval = csr('h143);
        `SUPERVISOR.csrs.stimecmp = csr('h14d);
        `SUPERVISOR.csrs.satp = csr('h180);
        for (int i = 0; i < PMP_ENTRIES; i++) begin
          automatic logic [7:0] setting = 8'(csr('h3a0) >> 8 * i);
          `SUPERVISOR.pmp_csrs.entries[i] = '{
              locked: setting[7],
              match: pmp_match_e'(setting[4:3]),
              rights: setting[2:0],
              address: 23'(host_state("pmpaddr as written", i) >> 9)
          };
          if (setting[7]) `SUPERVISOR.pmp_csrs.any_locked = 1'b1;
        end
      end
    end

  end else begin : tiny_state
    always @(posedge load) begin
      for (int i = 1; i < 32; i++) begin
        tiny.core.operands.registers.first.words[i] = host_state("register", i);
        tiny.core.operands.registers.second.words[i] = host_state("register", i);
      end
      `LOAD_MACHINE_CSRS(tiny.core.memory.csrs.registers)
      tiny.core.memory.csrs.ram.words[1] = csr('h340);
      tiny.core.memory.csrs.ram.words[2] = csr('h343);
    end
  end

  // ---- The devices ----

  always @(posedge load) begin
    automatic logic [63:0] cycle = word("cycle");
    automatic logic [63:0] ticks = 64'(soc.soc.clint.TICKS), cycles = 64'(soc.soc.clint.CYCLES);
    automatic int received = int'(word("uart.input"));

    noise.cycle = 32'(cycle);

    /* verilator lint_off WIDTH */
    soc.soc.clint.credit = cycle % cycles * ticks % cycles + ticks - cycles;
    /* verilator lint_on WIDTH */
    soc.soc.clint.msip = 1'(device('h0200_0000));
    soc.soc.clint.mtimecmp_n = ~device('h0200_4000);
    soc.soc.clint.mtime = device('h0200_bff8);

    soc.soc.uart.ier = 3'(word("uart.ier"));
    soc.soc.uart.lcr = 8'(word("uart.lcr"));
    soc.soc.uart.scr = 8'(word("uart.scr"));
    soc.soc.uart.ended = received == soc.console.CONSOLE_ENDED;
    if (received >= 0) begin
      soc.soc.uart.queue.bytes[0] = 8'(received);
      soc.soc.uart.queue.write_index = 1;
      soc.soc.uart.queue.fetched = 8'(received);
      soc.soc.uart.queue.fetched_valid = 1'b1;
    end
    soc.console.cycle = 8'(cycle);
    soc.console.polled_before = 1'(word("uart.polled"));
    soc.console.answered = received >= 0 || received == soc.console.CONSOLE_ENDED;

    soc.soc.leds = 8'(device('h1001_0000));
    soc.soc.spi.data = 8'(device('h1001_1000));
    soc.soc.spi.select = 1'(device('h1001_1000) >> 32);
  end

  // The disk is the host's, and needs nothing here.
  if (HAS_S) begin : plic_state
    always @(posedge load) begin
      for (int s = 0; s < $bits(soc_pkg::sources_t); s++)
        soc.soc.controlled.plic.priorities[s] = 3'(host_state("plic.priority", s));
      for (int c = 0; c < 2; c++) begin
        soc.soc.controlled.plic.thresholds[c] = 3'(host_state("plic.threshold", c));
        soc.soc.controlled.plic.enables[c] = soc_pkg::sources_t'(host_state("plic.enables", c));
      end
      soc.soc.controlled.plic.claimed = soc_pkg::sources_t'(word("plic.claimed"));
      soc.soc.uart.idle_read = 1'(word("uart.idle_read"));
      soc.soc.uart.idle_claimed = 1'(word("uart.idle_claimed"));
    end
  end
  /* verilator lint_on BLKSEQ */

endmodule
