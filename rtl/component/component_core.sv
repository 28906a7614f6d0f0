// What the Wishbone and AXI tops share: the core, a reset that lasts until its caches are empty,
// and the report of a write-back that failed. docs/component.md describes the ports.
module component_core
  import bus_pkg::*, tandem_config::*;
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

  /* verilator lint_off PINCONNECTEMPTY */
  if (CACHED) begin : fast
    fast_core core (
        .clk, .reset_pc, .interrupts, .mtime,
        .rst        (core_rst),
        .host_words ('0),
        .bus_request(core_request),
        .bus_reply  (reply),
        .to_hart    ('0),
        .from_hart  (),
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
