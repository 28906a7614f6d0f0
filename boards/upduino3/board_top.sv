// The UPduino v3. It runs from the FPGA's own oscillator, and its UART shares two pins with the
// flash: while the flash is selected, the UART neither sends nor hears.
module board_top
  import tandem_config::*;
(
    output logic led_green_n,
    output logic led_blue_n,
    output logic led_red_n,
    inout  wire [7:0] header,

    output logic flash_csn,
    inout  wire  flash_sck_uart_rx,
    output logic flash_mosi_uart_tx,
    input  logic flash_miso
);

  logic [7:0] leds;
  logic oscillator, clk, uart_tx, shared_rx, spi_select, spi_sck, spi_mosi, drives_sck;

  localparam int OSCILLATOR_HZ = CFG.clock_hz == 24_000_000 ? 24_000_000 : 12_000_000;

  SB_HFOSC #(.CLKHF_DIV(OSCILLATOR_HZ == 24_000_000 ? "0b01" : "0b10")) internal (
      .CLKHFPU(1'b1), .CLKHFEN(1'b1), .CLKHF(oscillator)
  );

  ice40_system #(.OSCILLATOR_HZ(OSCILLATOR_HZ)) system (
      .oscillator, .clk, .uart_tx, .leds, .header, .spi_select, .spi_sck, .spi_mosi,
      .reset_button(1'b0),
      .uart_rx     (shared_rx || drives_sck),
      .buttons     ('0),
      .spi_miso    (flash_miso)
  );

  // Releasing SCK lets it rise, which would spoil a command unless the flash is deselected first.
  logic was_selected = 1'b0;
  always_ff @(posedge clk) was_selected <= spi_select;

  assign drives_sck = spi_select || was_selected;
  assign flash_csn = !spi_select;
  assign flash_mosi_uart_tx = spi_select ? spi_mosi : uart_tx;

  SB_IO #(.PIN_TYPE(6'b1010_01), .PULLUP(1'b1)) shared (
      .PACKAGE_PIN(flash_sck_uart_rx), .OUTPUT_ENABLE(drives_sck),
      .CLOCK_ENABLE(1'b1), .D_OUT_0(spi_sck), .D_IN_0(shared_rx)
  );

  // The LED has no resistors: this cell limits its current, here to the least.
  SB_RGBA_DRV #(
      .RGB0_CURRENT("0b000001"), .RGB1_CURRENT("0b000001"), .RGB2_CURRENT("0b000001")
  ) led (
      .CURREN(1'b1), .RGBLEDEN(1'b1),
      .RGB0PWM(leds[0]), .RGB1PWM(leds[2]), .RGB2PWM(leds[1]),
      .RGB0(led_green_n), .RGB1(led_blue_n), .RGB2(led_red_n)
  );

endmodule
