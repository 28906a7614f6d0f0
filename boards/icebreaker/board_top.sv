// The iCEBreaker. The button on the main board resets it.
module board_top (
    input  logic       clk_12mhz,
    input  logic       uart_rx,
    output logic       uart_tx,
    input  logic       btn_n,
    output logic       led_green_n,
    output logic       led_red_n,
    output logic [4:0] pmod_led,
    input  logic [2:0] pmod_btn,
    inout  wire  [7:0] header,

    output logic       flash_sck,
    output logic       flash_csn,
    output logic       flash_mosi,
    input  logic       flash_miso,
    output logic       flash_wpn,
    output logic       flash_holdn
);

  /* verilator lint_off UNUSEDSIGNAL */
  logic clk;
  logic [7:0] leds;
  /* verilator lint_on UNUSEDSIGNAL */
  logic spi_select;

  assign {pmod_led, led_red_n, led_green_n} = {leds[6:2], ~leds[1:0]};
  assign {flash_csn, flash_wpn, flash_holdn} = {!spi_select, 2'b11};

  ice40_system #(.OSCILLATOR_ON_PLL_PAD(1)) system (
      .oscillator  (clk_12mhz),
      .reset_button(!btn_n),
      .clk, .uart_rx, .uart_tx, .leds, .header, .spi_select,
      .buttons     ({5'b0, pmod_btn}),
      .spi_sck     (flash_sck),
      .spi_mosi    (flash_mosi),
      .spi_miso    (flash_miso)
  );

endmodule
