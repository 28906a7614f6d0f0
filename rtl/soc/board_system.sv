// All that every board shares: core, SoC, block memories, serial port, debugger and reset. A
// board's top adds the clock, the pads and its RAM.
module board_system
  import bus_pkg::*, debug_pkg::*, soc_pkg::*, tandem_config::*;
(
    input  logic         clk,
    input  logic         clock_good,
    input  logic         reset_button,
    output logic         power_on_rst,
    output logic         rst,

    input  tap_t         tap,
    output logic         tdo,

    input  logic         uart_rx,
    output logic         uart_tx,
    output logic [7:0]   leds,
    input  logic [7:0]   buttons,
    input  logic [7:0]   header_in,
    output pins_out_t    header_out,

    output logic         spi_select,
    output logic         spi_sck,
    output logic         spi_mosi,
    input  logic         spi_miso,

    output bus_request_t request,
    output logic         ram_start,
    input  logic         ram_done,
    input  logic [63:0]  ram_rdata
);

  localparam int BIT_CYCLES = bit_cycles(CFG.clock_hz, CFG.uart_baud);

  // Each side of a serial line may be off by 2%, and a bit must be long enough to find its middle.
  localparam int BAUD_ERROR = CFG.clock_hz / BIT_CYCLES - CFG.uart_baud;
  if (BIT_CYCLES < 8 || 50 * (BAUD_ERROR < 0 ? -BAUD_ERROR : BAUD_ERROR) > CFG.uart_baud)
  begin : bad_baud
    $error("This clock cannot make uart_baud to within 2 percent: change one of them.");
  end

  logic cold_rst, restart, long_break, by_break, transmitter_idle, uart_send;
  logic [63:0] mtime, rom_rdata, low_ram_rdata;
  logic [7:0] steady_buttons;
  bus_reply_t reply;
  interrupts_t interrupts;
  block_access_t block;
  received_t uart_received;

  logic ndmreset;
  to_hart_t to_hart;
  from_hart_t from_hart;

  if (HAS_DEBUG) begin : debugging
    debug_module unit (
        .clk, .power_on_rst, .hart_rst(rst), .ndmreset, .tap, .tdo, .to_hart, .from_hart
    );
  end else begin : no_debug
    logic unused;
    assign unused = ^{tap, from_hart};
    assign {ndmreset, tdo, to_hart} = '0;
  end

  reset_controller resets (
      .clk, .clock_good, .long_break, .restart, .power_on_rst, .cold_rst, .rst, .by_break,
      .button(reset_button || ndmreset)
  );

  // The bus's reply register is the synchroniser's second stage.
  always_ff @(posedge clk) steady_buttons <= buttons;

  /* verilator lint_off PINCONNECTEMPTY */
  if (CFG.pipeline == PIPELINE_FAST) begin : fast
    fast_core core (
        .clk, .rst, .interrupts, .mtime, .to_hart, .from_hart,
        .reset_pc   (ROM_BASE),
        .host_words ('0),
        .bus_request(request),
        .bus_reply  (reply),
        .trace      ()
    );

    block_memories memories (
        .clk, .block, .rom_rdata, .low_ram_rdata,
        .wdata(request.wdata)
    );
  end else begin : tiny
    tiny_pkg::memory_request_t memory_request;
    tiny_pkg::memory_reply_t memory_reply;

    tiny_core core (
        .clk, .rst, .interrupts, .mtime, .memory_request, .memory_reply,
        .reset_pc   (ROM_BASE),
        .ram_bytes  (CFG.ram_bytes),
        .tohost     ('0),
        .bus_request(request),
        .bus_reply  (reply),
        .trace      ()
    );

    tiny_memories memories (.clk, .request(memory_request), .reply(memory_reply));

    logic unused;
    assign unused = ^{block, to_hart};
    assign {rom_rdata, low_ram_rdata, from_hart} = '0;
  end

  peripheral_access_t peripheral_access;
  peripheral_answer_t peripheral_answer;

  if (CFG.peripheral != 0) begin : with_peripheral
    peripheral_socket socket (
        .clk, .rst,
        .access  (peripheral_access),
        .answer  (peripheral_answer),
        .pins_in (header_in),
        .pins_out(header_out)
    );
  end else begin : no_peripheral
    logic unused;
    assign unused = ^{peripheral_access, header_in};
    assign {peripheral_answer, header_out} = '0;
  end

  soc soc (
      .clk, .rst, .cold_rst, .by_break, .restart, .request, .reply, .interrupts, .mtime,
      .ram_bytes     (CFG.ram_bytes),
      .block, .rom_rdata, .low_ram_rdata,
      .ram_start, .ram_done, .ram_rdata,
      .transmitter_idle, .uart_send, .uart_received,
      .uart_polled   (),
      .uart_listening(),
      .uart_removed  (),
      .disk_write    (),
      .disk_rdata    ('0),
      .disk_irq      (1'b0),
      .has_peripheral(CFG.peripheral != 0),
      .peripheral_access, .peripheral_answer,
      .leds,
      .buttons       (steady_buttons),
      .spi_select, .spi_sck, .spi_mosi, .spi_miso
  );
  /* verilator lint_on PINCONNECTEMPTY */

  // A program's last byte goes out whole, whatever restarts the rest.
  serial_transmitter #(.BIT_CYCLES(BIT_CYCLES)) transmitter (
      .clk,
      .rst (power_on_rst),
      .send(uart_send),
      .data(request.wdata[7:0]),
      .idle(transmitter_idle),
      .line(uart_tx)
  );

  serial_receiver #(.BIT_CYCLES(BIT_CYCLES)) receiver (
      .clk, .long_break,
      .rst     (power_on_rst),
      .line    (uart_rx),
      .received(uart_received)
  );

endmodule
