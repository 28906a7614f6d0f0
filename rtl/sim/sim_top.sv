// What the `rtl` and `lockstep` engines simulate. Hold `rst` for at least four edges.
module sim_top
  import bus_pkg::*, trace_pkg::*, tandem_config::*;
(
    input  logic             clk,
    input  logic             rst,
    input  logic             load_state,
    input  logic [31:0]      reset_pc,
    input  logic [1:0][31:0] host_words,
    input  logic [31:0]      ram_bytes,
    input  logic [31:0]      bus_noise,
    input  logic [31:0]      interrupt_noise,
    output trace_t           trace,
    output bus_request_t     bus_request,
    output logic [7:0]       leds
);

  bus_reply_t bus_reply;
  bus_request_t soc_request;
  interrupts_t interrupts, soc_interrupts;
  logic [63:0] mtime;

  if (CFG.pipeline == PIPELINE_FAST) begin : fast
    debug_pkg::from_hart_t unused_from_hart;

    fast_core core (
        .clk, .rst, .reset_pc, .host_words, .interrupts, .mtime, .bus_request, .bus_reply, .trace,
        .to_hart('0), .from_hart(unused_from_hart)
    );
  end else begin : tiny
    tiny_pkg::memory_request_t memory_request;
    tiny_pkg::memory_reply_t memory_reply;

    tiny_core core (
        .clk, .rst, .reset_pc, .ram_bytes, .interrupts, .mtime, .memory_request, .memory_reply,
        .bus_request, .bus_reply, .trace,
        .tohost(host_words[0])
    );

    sim_tiny_memories memories (.clk, .request(memory_request), .reply(memory_reply));
  end

  sim_noise noise (
      .clk, .rst, .soc_request, .soc_interrupts,
      .bus_seed       (bus_noise),
      .interrupt_seed (interrupt_noise),
      .core_request   (bus_request),
      .core_interrupts(interrupts)
  );

  sim_soc soc (
      .clk, .rst, .ram_bytes, .mtime, .leds,
      .request   (soc_request),
      .reply     (bus_reply),
      .interrupts(soc_interrupts)
  );

  sim_state state (.load(load_state));

endmodule
