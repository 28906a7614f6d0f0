// What the `rtl` and `lockstep` engines simulate. Hold `rst` for at least four edges.
module sim_top
  import bus_pkg::*, trace_pkg::*;
(
    input  logic             clk,
    input  logic             rst,
    input  logic [31:0]      reset_pc,
    input  logic [1:0][31:0] host_words,
    input  logic [31:0]      ram_bytes,
    output trace_t           trace,
    output bus_request_t     bus_request,
    output logic [7:0]       leds
);

  bus_reply_t bus_reply;
  interrupts_t interrupts;
  logic [63:0] mtime;

  fast_core core (
      .clk, .rst, .reset_pc, .host_words, .interrupts, .mtime, .bus_request, .bus_reply, .trace
  );

  sim_soc soc (
      .clk, .rst, .ram_bytes, .interrupts, .mtime, .leds,
      .request(bus_request),
      .reply  (bus_reply)
  );

endmodule
