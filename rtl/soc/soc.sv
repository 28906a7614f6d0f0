// The bus and its devices, timed as docs/soc.md says. The memories themselves and the UART's line
// side lie outside, because a board and a simulation differ in just those.
module soc
  import bus_pkg::*, soc_pkg::*, tandem_config::*;
(
    input  logic          clk,
    input  logic          rst,
    input  logic          cold_rst,   // with rst, unless the finisher caused it
    input  logic          by_break,   // what caused the last cold_rst
    input  logic [31:0]   ram_bytes,  // a constant on a board
    output logic          restart,

    input  bus_request_t  request,
    output bus_reply_t    reply,
    output interrupts_t   interrupts,
    output logic [63:0]   mtime,

    output block_access_t block,
    input  logic [63:0]   rom_rdata,
    input  logic [63:0]   low_ram_rdata,

    output logic          ram_start,  // the cycle after a request for RAM
    input  logic          ram_done,   // the cycle before each of its replies
    input  logic [63:0]   ram_rdata,

    input  logic          transmitter_idle,
    output logic          uart_send,
    input  received_t     uart_received,
    output logic          uart_polled,
    output logic          uart_listening,
    output logic          uart_removed,

    output logic [7:0]    disk_write,  // lanes
    input  logic [63:0]   disk_rdata,
    input  logic          disk_irq,

    input  logic               has_peripheral,  // a constant on a board
    output peripheral_access_t peripheral_access,
    input  peripheral_answer_t peripheral_answer,

    output logic [7:0]    leds,
    input  logic [7:0]    buttons,

    output logic          spi_select,
    output logic          spi_sck,
    output logic          spi_mosi,
    input  logic          spi_miso
);

  // The access: from the cycle after the request, for as long as a device makes it wait.

  target_t target;
  lanes_t lanes;
  logic accessing, waiting, uart_waiting, spi_waiting, peripheral_waiting;
  assign waiting = uart_waiting || spi_waiting || peripheral_waiting;

  address_decoder decoder (.clk, .request, .ram_bytes, .has_peripheral, .target);

  always_ff @(posedge clk) begin
    if (request.valid) begin
      accessing   <= 1'b1;
      lanes.read  <= request.write ? '0 : byte_lanes(request.size, request.addr[2:0]);
      lanes.write <= request.write ? byte_lanes(request.size, request.addr[2:0]) : '0;
    end else if (!waiting) {accessing, lanes} <= '0;
    if (rst) {accessing, lanes} <= '0;
  end

  // Memories

  logic block_reading;
  logic [2:0] block_word;
  logic [1:0] block_read_age;

  assign ram_start   = accessing && target.ram;
  assign block.read  = block_reading && (target.rom || target.low_ram);
  assign block.write = target.low_ram ? lanes.write : '0;
  assign block.addr  = {request.addr[31:6], request.addr[5:3] | block_word, 3'b0};

  always_ff @(posedge clk) begin
    block_reading  <= request.valid ? !request.write : block.read && block_word != request.beats;
    block_word     <= block.read ? (block_word + 3'd1) & request.beats : '0;
    block_read_age <= {block_read_age[0], block.read};
    if (rst) {block_reading, block_read_age} <= '0;
  end

  // Devices

  logic [63:0] finisher_rdata, mtimecmp, plic_rdata, uart_rdata, spi_rdata, info_rdata;
  sources_t sources, claiming;
  logic uart_irq, peripheral_error;

  finisher finisher (
      .clk,
      .cold_rst,
      .by_break,
      .write_low (target.finisher && lanes.write[0] && lanes.write[1]),
      .write_high(lanes.write[2]),
      .wdata     (request.wdata[31:0]),
      .rdata     (finisher_rdata),
      .restart
  );

  clint clint (
      .clk,
      .rst,
      .write_msip     (target.msip && lanes.write[0]),
      .write_mtimecmp (target.mtimecmp ? lanes.write : '0),
      .write_mtime    (target.mtime ? lanes.write : '0),
      .wdata          (request.wdata),
      .msip           (interrupts.software),
      .mtimecmp,
      .mtime,
      .timer_interrupt(interrupts.timer)
  );

  uart uart (
      .clk,
      .rst,
      .lanes    (target.uart ? lanes : '0),
      .wdata    (request.wdata),
      .rdata    (uart_rdata),
      .waiting  (uart_waiting),
      .irq      (uart_irq),
      .claiming (claiming[UART_SOURCE]),
      .transmitter_idle,
      .send     (uart_send),
      .received (uart_received),
      .polled   (uart_polled),
      .listening(uart_listening),
      .removed  (uart_removed)
  );

  assign disk_write = target.disk ? lanes.write : '0;

  peripheral_port peripheral (
      .clk, .request, .lanes,
      .accessing(has_peripheral && accessing && target.peripheral),
      .waiting  (peripheral_waiting),
      .error    (peripheral_error),
      .access   (peripheral_access),
      .answer   (peripheral_answer)
  );

  assign sources = sources_t'(uart_irq) << UART_SOURCE | sources_t'(disk_irq) << DISK_SOURCE
                 | sources_t'(peripheral_answer.irq) << PERIPHERAL_SOURCE;

  if (CFG.ext_s != 0) begin : controlled
    plic plic (
        .clk, .rst, .sources, .claiming,
        .absent    (sources_t'(!has_peripheral) << PERIPHERAL_SOURCE),
        .word      (request.addr[21:3]),
        .lanes     (target.plic ? lanes : '0),
        .wdata     (request.wdata),
        .rdata     (plic_rdata),
        .interrupts({interrupts.supervisor_external, interrupts.external})
    );
  end else begin : direct
    logic raised;
    always_ff @(posedge clk) raised <= !rst && (sources & DIRECT_SOURCES) != '0;
    assign {interrupts.supervisor_external, interrupts.external} = {1'b0, raised};
    assign {plic_rdata, claiming} = '0;
  end

  spi spi (
      .clk,
      .rst,
      .write_data  (target.spi && lanes.write[0]),
      .write_select(target.spi && lanes.write[4]),
      .new_data    (request.wdata[7:0]),
      .new_select  (request.wdata[32]),
      .rdata       (spi_rdata),
      .waiting     (spi_waiting),
      .select      (spi_select),
      .sck         (spi_sck),
      .mosi        (spi_mosi),
      .miso        (spi_miso)
  );

  always_ff @(posedge clk)
    if (rst) leds <= '0;
    else if (target.gpio && lanes.write[0]) leds <= request.wdata[7:0];

  localparam logic [31:0] FEATURES = 32'({
    CFG.ext_s != 0,
    CFG.ext_fd != 0,
    CFG.hpm_counters != 0,
    CFG.ext_zicond != 0,
    CFG.ext_b != 0,
    CFG.ext_a != 0,
    CFG.pipeline == PIPELINE_TINY
  });

  always_comb
    if (request.addr[4]) info_rdata = {CFG.flash_bytes, CFG.flash_start};
    else if (request.addr[3]) info_rdata = {FEATURES, CFG.low_ram_bytes};
    else info_rdata = {ram_bytes, CFG.clock_hz};

  // The reply

  logic answers_later;
  assign answers_later = waiting || target.ram || block.read;

  always_ff @(posedge clk) begin
    reply.valid <= !rst && (accessing && !answers_later || block_read_age[1] || ram_done);
    reply.error <= target == '0 || peripheral_error;
    reply.rdata <= when(target.rom, rom_rdata)
                 | when(target.low_ram, low_ram_rdata)
                 | when(target.ram, ram_rdata)
                 | when(target.finisher, finisher_rdata)
                 | when(target.msip, 64'(interrupts.software))
                 | when(target.mtimecmp, mtimecmp)
                 | when(target.mtime, mtime)
                 | when(target.plic, plic_rdata)
                 | when(target.uart, uart_rdata)
                 | when(target.disk, disk_rdata)
                 | when(target.gpio, {24'b0, buttons, 24'b0, leds})
                 | when(target.spi, spi_rdata)
                 | when(target.info, info_rdata)
                 | when(target.peripheral, {2{peripheral_answer.data}});
  end

endmodule
