// Wraps sim_top for the shim. The output is laid out as tandem_cycle_t (tandem/trace.h), with every
// field that does not apply forced to zero, so that lockstep compares a cycle with one memcmp.
module harness
  import bus_pkg::*, trace_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic        load_state,
    input  logic [31:0] reset_pc,
    input  logic [31:0] tohost,
    input  logic [31:0] fromhost,
    input  logic [31:0] snoop_address,  // of a word that the host has just written, or zero
    input  logic [63:0] snoop_data,
    input  logic [31:0] ram_bytes,
    input  logic [31:0] bus_noise,
    input  logic [31:0] interrupt_noise,
    output logic [63:0] observed [18]
);

  // The inputs are registered: Verilator evaluates logic that hangs on an input twice more a cycle.
  logic rst_q = 1'b1;
  logic [31:0] reset_pc_q, ram_bytes_q, bus_noise_q, interrupt_noise_q;
  logic [1:0][31:0] host_words_q;
  always_ff @(posedge clk) begin
    rst_q <= rst;
    reset_pc_q <= reset_pc;
    ram_bytes_q <= ram_bytes;
    bus_noise_q <= bus_noise;
    interrupt_noise_q <= interrupt_noise;
    host_words_q <= {fromhost, tohost};
  end

  trace_t trace;
  bus_request_t bus;
  logic [7:0] unused_leds;

  sim_top top (
      .clk, .load_state, .trace,
      .rst        (rst_q),
      .reset_pc   (reset_pc_q),
      .host_words (host_words_q),
      .ram_bytes  (ram_bytes_q),
      .bus_noise  (bus_noise_q),
      .interrupt_noise(interrupt_noise_q),
      .bus_request(bus),
      .leds       (unused_leds)
  );

  // The result of a system call through tohost must reach the data cache too.
  if (tandem_config::CFG.pipeline == tandem_config::PIPELINE_FAST) begin : snoop
    localparam int TAG_LOW = $clog2(tandem_config::CFG.dcache_bytes / fast_pkg::WAYS);
    for (genvar i = 0; i < fast_pkg::WAYS; i++) begin : way
      always @(posedge clk)
        if (snoop_address != 0)
          if (top.fast.core.dcache.way[i].tag_ram.words[snoop_address[TAG_LOW-1:fast_pkg::LINE_BITS]] ==
              {1'b1, snoop_address[31:TAG_LOW]})
            top.fast.core.dcache.way[i].data_ram.words[snoop_address[TAG_LOW-1:3]] <= snoop_data;
    end
  end else begin : no_cache
    wire unused = ^{snoop_address, snoop_data};
  end

  function automatic logic [63:0] written_bits(logic [1:0] size, logic [2:0] offset);
    logic [7:0] lanes = byte_lanes(size, offset);
    for (int i = 0; i < 8; i++) written_bits[8*i+:8] = {8{lanes[i]}};
  endfunction

  always_comb begin
    for (int i = 0; i < 4; i++)
      observed[i] = {
        trace.occupied[2*i+1] ? trace.pc[2*i+1] : 32'b0,
        trace.occupied[2*i] ? trace.pc[2*i] : 32'b0
      };
    observed[4] = {16'(trace.flush), 16'(trace.stall), 32'(trace.occupied)};

    for (int i = 5; i < 18; i++) observed[i] = '0;
    if (bus.valid) begin
      if (bus.write) observed[5] = bus.wdata & written_bits(bus.size, bus.addr[2:0]);
      observed[6] = {8'(bus.beats), 8'(bus.size), 8'(bus.write), 8'd1, bus.addr};
    end

    if (trace.retired.valid) begin
      observed[7] = trace.retired.pc;
      observed[8] = trace.retired.rd_value;
      observed[9] = trace.retired.mem_addr;
      observed[10] = trace.retired.mem_wdata;
      observed[11] = trace.retired.csr_value;
      observed[12] = trace.retired.cause;
      observed[13] = trace.retired.tval;
      observed[14] = {16'(trace.retired.fflags), 16'(trace.retired.csr), trace.retired.insn};
      observed[15] = {
        8'(trace.retired.csr_write),
        8'(trace.retired.mem_size),
        8'(trace.retired.mem_write),
        8'(trace.retired.mem_read),
        8'(trace.retired.rd),
        8'(trace.retired.mode),
        8'(trace.retired.trap),
        8'd1
      };
    end

    if (trace.float_result.rd != 0) begin
      observed[16] = trace.float_result.value;
      observed[17] = {32'(trace.float_result.fflags), 32'(trace.float_result.rd)};
    end
  end

endmodule
