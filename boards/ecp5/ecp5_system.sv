// Tandem on an ECP5 that has an SDRAM and boots from SPI flash.
module ecp5_system
  import bus_pkg::*, sdram_pkg::*, tandem_config::*;
#(
    parameter int OSCILLATOR_HZ = 25_000_000,
    parameter int SDRAM_WIDTH = 16,
    parameter int SDRAM_ROW_BITS = 13,
    parameter bit SDRAM_HAS_MASK = 1
) (
    input  logic                      oscillator,
    input  logic                      reset_button,
    input  logic                      uart_rx,
    output logic                      uart_tx,
    output logic [7:0]                leds,
    input  logic [7:0]                buttons,
    inout  wire  [7:0]                header,

    output logic                      flash_cs_n,
    output logic                      flash_mosi,
    input  logic                      flash_miso,

    output logic                      sdram_clk,
    output logic [2:0]                sdram_command,  // /RAS, /CAS, /WE
    output logic [1:0]                sdram_ba,
    output logic [SDRAM_ROW_BITS-1:0] sdram_a,
    output logic [SDRAM_WIDTH/8-1:0]  sdram_dqm,
    inout  wire  [SDRAM_WIDTH-1:0]    sdram_dq
);

  if (CFG.pipeline == PIPELINE_FAST && (CFG.ram_bytes > 4096 << SDRAM_ROW_BITS
      || CFG.memory != (SDRAM_WIDTH == 16 ? MEMORY_SDRAM16 : MEMORY_SDRAM32))) begin : wrong_ram
    $error("The board has no such RAM: leave memory and ram_bytes as its board.mk sets them.");
  end

  logic clk, early_clk, clock_good, power_on_rst, rst, spi_select, spi_sck, ram_start, ram_done;
  logic [63:0] ram_rdata;
  logic [7:0] header_in;
  soc_pkg::pins_out_t header_out;
  bus_request_t request;

  ecp5_pll #(.INPUT_HZ(OSCILLATOR_HZ), .OUTPUT_HZ(CFG.clock_hz)) pll (
      .oscillator, .clk,
      .sdram_clk(early_clk),
      .locked   (clock_good)
  );

  debug_pkg::tap_t tap;
  logic tdo;

  // The debugger's two registers are those that the FPGA's own TAP leaves to the design.
  if (debug_pkg::HAS_DEBUG) begin : debugging
    logic reset_n;
    assign tap.reset = !reset_n;
    JTAGG jtag (
        .JTCK(tap.tck), .JTDI(tap.tdi), .JRSTN(reset_n), .JCE1(tap.dtmcs), .JCE2(tap.dmi),
        .JSHIFT(tap.shift), .JUPDATE(tap.update), .JTDO1(tdo), .JTDO2(tdo)
    );
  end else begin : no_debug
    logic unused;
    assign unused = tdo;
    assign tap = '0;
  end

  board_system system (
      .clk, .clock_good, .reset_button, .power_on_rst, .uart_rx, .uart_tx, .leds, .buttons,
      .rst, .header_in, .header_out, .tap, .tdo, .spi_select, .spi_sck,
      .spi_mosi(flash_mosi),
      .spi_miso(flash_miso),
      .request, .ram_start, .ram_done, .ram_rdata
  );

  if (CFG.peripheral != 0) begin : with_header
    for (genvar i = 0; i < 8; i++) begin : pin
      BB pad (.B(header[i]), .I(header_out.level[i]), .T(!header_out.drive[i]), .O(header_in[i]));
    end
  end else begin : no_header
    logic unused;
    assign unused = ^{header, header_out};
    assign header_in = '1;
  end

  // The flash's clock is a configuration pin, which only this cell reaches.
  assign flash_cs_n = !spi_select;
  (* keep *) USRMCLK flash_clock (.USRMCLKI(spi_sck), .USRMCLKTS(1'b0));

  sdram_command_e command;
  logic [1:0] bank;
  logic [SDRAM_ROW_BITS-1:0] address;
  logic [SDRAM_WIDTH/8-1:0] mask;
  logic [SDRAM_WIDTH-1:0] data_out, data_in, pad_out, pad_in, pad_released;
  logic drive;

  sdram_controller #(
      .WIDTH(SDRAM_WIDTH), .ROW_BITS(SDRAM_ROW_BITS), .CLOCK_HZ(CFG.clock_hz)
  ) controller (
      .clk, .request, .command, .bank, .address, .mask, .drive, .data_out, .data_in,
      .rst    (power_on_rst),
      .start  (ram_start),
      .abandon(rst),
      .done   (ram_done),
      .rdata  (ram_rdata)
  );

  // The clock leaves through a pad's register too, so it is delayed as much as the rest.
  ODDRX1F clock_pad (.SCLK(early_clk), .RST(1'b0), .D0(1'b1), .D1(1'b0), .Q(sdram_clk));

  ecp5_output_pads #(.WIDTH(5 + SDRAM_ROW_BITS + 2 * SDRAM_WIDTH)) pads (
      .clk,
      .d({power_on_rst ? SDRAM_NOP : command, bank, address, data_out, {SDRAM_WIDTH{!drive}}}),
      .q({sdram_command, sdram_ba, sdram_a, pad_out, pad_released})
  );

  // A pad's register must have a pin.
  if (SDRAM_HAS_MASK) begin : masked
    ecp5_output_pads #(.WIDTH(SDRAM_WIDTH / 8)) pads (.clk, .d(mask), .q(sdram_dqm));
  end else begin : unmasked
    assign sdram_dqm = mask;
  end

  for (genvar i = 0; i < SDRAM_WIDTH; i++) begin : data
    BB pad (.B(sdram_dq[i]), .I(pad_out[i]), .T(pad_released[i]), .O(pad_in[i]));
    IFS1P3BX register (.SCLK(clk), .SP(1'b1), .PD(1'b0), .D(pad_in[i]), .Q(data_in[i]));
  end

endmodule
