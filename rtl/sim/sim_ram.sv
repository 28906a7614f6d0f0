// RAM in simulation, with its contents in the host: ideal, or the boards' controller and a chip.
module sim_ram
  import bus_pkg::*, host_pkg::*, tandem_config::*;
(
    input  logic         clk,
    input  logic         rst,
    input  bus_request_t request,
    input  logic         start,
    output logic         done,
    output logic [63:0]  rdata
);

  if (CFG.memory == MEMORY_IDEAL) begin : ideal
    logic busy;
    int unsigned age;  // cycles since `start`

    always_ff @(posedge clk) begin
      done <= 1'b0;
      if (rst) {busy, age} <= '0;
      else if (start || busy) begin
        automatic int beat = age + 1 - CFG.memory_latency;
        automatic logic last = beat == int'(request.beats);
        automatic logic [31:0] addr = {request.addr[31:3], 3'b0} + 8 * beat;
        if (beat >= 0) begin
          done <= 1'b1;
          if (request.write)
            host_memory_write(addr, request.wdata, byte_lanes(request.size, request.addr[2:0]));
          else rdata <= host_memory_read(addr);
        end
        busy <= !last;
        age  <= last ? 0 : age + 1;
      end
    end

  end else begin : sdram
    sim_sdram #(.WIDTH(CFG.memory == MEMORY_SDRAM16 ? 16 : 32), .CLOCK_HZ(CFG.clock_hz)) ram (.*);
  end

endmodule
