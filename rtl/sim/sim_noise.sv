// Stands between a core and its SoC, and adds the seeded bus delays and interrupt pulses of
// docs/soc.md. With seeds of zero it is a wire.
module sim_noise
  import bus_pkg::*, tandem_config::*;
(
    input  logic         clk,
    input  logic         rst,
    input  logic [31:0]  bus_seed,
    input  logic [31:0]  interrupt_seed,
    input  bus_request_t core_request,
    output bus_request_t soc_request,
    input  interrupts_t  soc_interrupts,
    output interrupts_t  core_interrupts
);

  localparam interrupts_t LINES = {CFG.ext_s != 0, 3'b111};

  function automatic logic [31:0] mix(logic [31:0] x);
    mix = x * 32'h9e37_79b1;
    mix = (mix ^ mix >> 15) * 32'h85eb_ca6b;
    mix = mix ^ mix >> 13;
  endfunction

  function automatic logic [3:0] delay_in(logic [31:0] n);
    logic [4:0] bits = 5'(mix(mix(bus_seed) + n));
    return bits[4] ? bits[3:0] : '0;
  endfunction

  function automatic interrupts_t pulse_in(logic [31:0] n);
    logic [31:0] bits = mix(mix(interrupt_seed) + (n >> 8));
    logic [7:0] start = 8'(bits), last_age = 8'(5'(bits >> 8));
    return n[7:0] >= start && n[7:0] - start <= last_age ? 4'(bits >> 16) & LINES : '0;
  endfunction

  logic [31:0] cycle;
  logic [3:0] delay, remaining;  // for a request made in this cycle; for one made before
  interrupts_t pulse;

  always_ff @(posedge clk) begin
    automatic logic [31:0] coming = rst ? '0 : cycle + 1;
    cycle <= coming;
    if (bus_seed == 0) delay <= '0;
    else delay <= delay_in(coming);
    if (interrupt_seed == 0) pulse <= '0;
    else pulse <= pulse_in(coming);

    if (rst) remaining <= '0;
    else if (core_request.valid) remaining <= delay;
    else if (remaining != 0) remaining <= remaining - 1;
  end

  always_comb begin
    soc_request = core_request;
    soc_request.valid = core_request.valid ? delay == 0 : remaining == 1;
  end
  assign core_interrupts = soc_interrupts | pulse;

endmodule
