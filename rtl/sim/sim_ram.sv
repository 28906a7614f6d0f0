// RAM in simulation, with its contents in the host: ideal, or the boards' controller and a chip.
module sim_ram
  import bus_pkg::*, host_pkg::*, sdram_pkg::*, tandem_config::*;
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
    localparam int WIDTH = CFG.memory == MEMORY_SDRAM16 ? 16 : 32;
    localparam int ROW_BITS = 18;  // more than any real chip has, to serve any size of RAM

    typedef struct packed {
      sdram_command_e      command;
      logic [1:0]          bank;
      logic [ROW_BITS-1:0] address;
      logic [WIDTH/8-1:0]  mask;
      logic                drive;
      logic [WIDTH-1:0]    data;
    } outputs_t;

    outputs_t outputs, pads;
    logic [WIDTH-1:0] chip_data, data_in;
    logic chip_drives;

    sdram_controller #(.WIDTH(WIDTH), .ROW_BITS(ROW_BITS), .STARTED(1)) controller (
        .clk, .rst, .request, .start, .done, .rdata,
        .command (outputs.command),
        .bank    (outputs.bank),
        .address (outputs.address),
        .mask    (outputs.mask),
        .drive   (outputs.drive),
        .data_out(outputs.data),
        .data_in
    );

    always_ff @(posedge clk) begin
      pads <= outputs;
      data_in <= chip_drives ? chip_data : '1;
    end

    sdram_chip #(.WIDTH(WIDTH), .ROW_BITS(ROW_BITS), .CLOCK_HZ(CFG.clock_hz), .STARTED(1)) chip (
        .clk,
        .powered (!rst),
        .command (pads.command),
        .bank    (pads.bank),
        .address (pads.address),
        .mask    (pads.mask),
        .driven  (pads.drive),
        .data_in (pads.drive ? pads.data : '1),
        .data_out(chip_data),
        .driving (chip_drives)
    );
  end

endmodule
