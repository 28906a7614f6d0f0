// What the Wishbone and AXI tops share: the core, a reset that lasts until its caches are empty,
// its debugger, and the report of a write-back that failed. docs/component.md describes the ports.
module component_core
  import bus_pkg::*, debug_pkg::*, tandem_config::*;
(
    input  logic         clk,
    input  logic         rst,
    input  logic [31:0]  reset_pc,
    input  logic [63:0]  mtime,
    input  logic         software_interrupt,
    input  logic         timer_interrupt,
    input  logic         external_interrupt,
    input  logic         supervisor_interrupt,
    output logic         write_back_failed,

    input  logic         jtag_tck,
    input  logic         jtag_tms,
    input  logic         jtag_tdi,
    output logic         jtag_tdo,
    output logic         debug_reset,

    output bus_request_t request,
    input  bus_reply_t   reply
);

  if (!COMPONENT) begin : not_a_component
    $error("This top needs a configuration that was written with --set component=1.");
  end

  localparam bit CACHED = CFG.pipeline == PIPELINE_FAST;

  // In each cycle of reset but the first, either cache empties one set.
  localparam int LARGER_CACHE =
      CFG.icache_bytes > CFG.dcache_bytes ? CFG.icache_bytes : CFG.dcache_bytes;
  localparam int SETS = LARGER_CACHE / CFG.cache_ways / CFG.cache_line_bytes;
  localparam int RESET_CYCLES = 8 + (CACHED ? SETS : 0);

  logic [$clog2(RESET_CYCLES):0] reset_left;  // less one, so that the sign shows its end
  logic core_rst;
  assign core_rst = !reset_left[$left(reset_left)];

  always_ff @(posedge clk)
    if (rst) reset_left <= $bits(reset_left)'(RESET_CYCLES - 1);
    else if (core_rst) reset_left <= reset_left - 1'b1;

  bus_request_t core_request;
  interrupts_t interrupts;

  always_ff @(posedge clk)
    interrupts <= '{
        software: software_interrupt,
        timer: timer_interrupt,
        external: external_interrupt,
        supervisor_external: supervisor_interrupt
    };

  to_hart_t to_hart;
  from_hart_t from_hart;

  if (HAS_DEBUG) begin : debugging
    // The debugger must outlast the reset that it asks for, so only configuration resets it.
    logic [3:0] powered = '0;
    always_ff @(posedge clk) powered <= {powered[2:0], 1'b1};

    tap_t tap;
    logic transport_tdo;

    jtag_tap jtag (
        .tck(jtag_tck), .tms(jtag_tms), .tdi(jtag_tdi), .tdo(jtag_tdo), .tap, .transport_tdo
    );

    debug_module unit (
        .clk, .tap, .to_hart, .from_hart,
        .power_on_rst(!powered[3]),
        .hart_rst    (core_rst),
        .ndmreset    (debug_reset),
        .tdo         (transport_tdo)
    );
  end else begin : no_debug
    logic unused;
    assign unused = ^{jtag_tck, jtag_tms, jtag_tdi, from_hart};
    assign {jtag_tdo, debug_reset, to_hart} = '0;
  end

  /* verilator lint_off PINCONNECTEMPTY */
  if (CACHED) begin : fast
    fast_core core (
        .clk, .reset_pc, .interrupts, .mtime, .to_hart, .from_hart,
        .rst        (core_rst),
        .host_words ('0),
        .bus_request(core_request),
        .bus_reply  (reply),
        .trace      ()
    );
  end else begin : tiny
    tiny_pkg::memory_request_t memory_request;
    tiny_pkg::memory_reply_t memory_reply;
    bus_request_t data_request;
    bus_reply_t data_reply;

    tiny_core core (
        .clk, .reset_pc, .interrupts, .mtime, .memory_request, .memory_reply,
        .rst        (core_rst),
        .ram_bytes  ('0),
        .tohost     ('0),
        .bus_request(data_request),
        .bus_reply  (data_reply),
        .trace      ()
    );

    logic unused;
    assign unused = ^to_hart;
    assign from_hart = '0;

    tiny_bus_port port (
        .clk, .memory_request, .memory_reply, .data_request, .data_reply, .reply,
        .rst    (core_rst),
        .request(core_request)
    );
  end
  /* verilator lint_on PINCONNECTEMPTY */

  always_comb begin
    request = core_request;
    request.valid = core_request.valid && !core_rst;
  end

  // The store that this write carries has long retired, so the core cannot trap on it.
  always_ff @(posedge clk)
    if (rst || !CACHED) write_back_failed <= 1'b0;
    else if (reply.valid && reply.error && request.write && is_memory(request.addr[31:16]))
      write_back_failed <= 1'b1;

endmodule
