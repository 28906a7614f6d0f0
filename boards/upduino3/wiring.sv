// The UPduino around its FPGA, for the pin-level simulation. The host hears the flash's traffic as
// noise, and the flash hears the host.
module wiring;

  logic led_green_n, led_blue_n, led_red_n, flash_csn, flash_mosi_uart_tx;
  wire flash_sck_uart_rx;
  tri1 [7:0] header;

  // The host drives high weakly enough for the FPGA to win.
  pullup (flash_sck_uart_rx);
  assign flash_sck_uart_rx = bench.uart_rx ? 1'bz : 1'b0;

  assign bench.leds = {5'b0, !led_blue_n, !led_red_n, !led_green_n};
  assign bench.flash_select = !flash_csn;
  assign bench.flash_sck = flash_sck_uart_rx;
  assign bench.flash_mosi = flash_mosi_uart_tx;
  assign bench.uart_tx = flash_mosi_uart_tx;

  board_top fpga (.flash_miso(bench.flash_miso), .*);

endmodule
