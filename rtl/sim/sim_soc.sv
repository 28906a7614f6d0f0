// The SoC with its memories and its console in the host: all that a core sees in simulation.
module sim_soc
  import bus_pkg::*, host_pkg::*, soc_pkg::*, tandem_config::*;
(
    input  logic         clk,
    input  logic         rst,
    input  logic [31:0]  ram_bytes,
    input  bus_request_t request,
    output bus_reply_t   reply,
    output interrupts_t  interrupts,
    output logic [63:0]  mtime,
    output logic [7:0]   leds
);

  block_access_t block;
  received_t uart_received;
  logic [1:0][63:0] block_rdata;  // one cycle after the access, and two
  logic [63:0] ram_rdata, disk_rdata;
  logic [7:0] disk_write;
  logic disk_irq, has_peripheral;
  peripheral_access_t peripheral_access;
  peripheral_answer_t peripheral_answer;
  logic ram_start, ram_done, transmitter_idle, uart_send, uart_polled, uart_listening, uart_removed;

  /* verilator lint_off PINCONNECTEMPTY */
  soc soc (
      .clk, .rst, .ram_bytes, .request, .reply, .interrupts, .mtime, .leds,
      .cold_rst     (rst),
      .by_break     (1'b0),
      .restart      (),
      .block,
      .rom_rdata    (block_rdata[1]),
      .low_ram_rdata(block_rdata[1]),
      .ram_start, .ram_done, .ram_rdata,
      .transmitter_idle, .uart_send, .uart_received, .uart_polled, .uart_listening, .uart_removed,
      .disk_write, .disk_rdata, .disk_irq,
      .has_peripheral, .peripheral_access, .peripheral_answer,
      .buttons      ('0),
      .spi_select   (),
      .spi_sck      (),
      .spi_mosi     (),
      .spi_miso     (1'b1)
  );
  /* verilator lint_on PINCONNECTEMPTY */

  always_ff @(posedge clk) begin
    block_rdata[1] <= block_rdata[0];
    if (!rst && block.read) block_rdata[0] <= host_memory_read(block.addr);
    if (!rst && block.write != '0) host_memory_write(block.addr, request.wdata, block.write);
  end

  sim_ram ram (.clk, .rst, .request, .start(ram_start), .done(ram_done), .rdata(ram_rdata));

  if (CFG.ext_s != 0) begin : with_disk
    sim_disk disk (.clk, .rst, .request, .write_lanes(disk_write), .rdata(disk_rdata), .irq(disk_irq));
  end else begin : no_disk
    logic unused;
    assign unused = ^disk_write;
    assign {disk_rdata, disk_irq} = '0;
  end

  sim_peripheral peripheral (
      .clk, .rst,
      .present(has_peripheral),
      .access (peripheral_access),
      .answer (peripheral_answer)
  );

  sim_console console (
      .clk, .rst, .transmitter_idle,
      .send     (uart_send),
      .data     (request.wdata[7:0]),
      .polled   (uart_polled),
      .listening(uart_listening),
      .removed  (uart_removed),
      .received (uart_received)
  );

endmodule
