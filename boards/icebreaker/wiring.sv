// The iCEBreaker around its FPGA, for the pin-level simulation.
module wiring;

  logic led_green_n, led_red_n, flash_csn, flash_holdn, flash_wpn;
  logic [4:0] pmod_led;
  tri1 [7:0] header;

  assign bench.oscillator_hz = 12e6;
  assign bench.leds = {1'b0, pmod_led, !led_red_n, !led_green_n};
  assign bench.flash_select = !flash_csn && flash_holdn && flash_wpn;

  board_top fpga (
      .clk_12mhz (bench.clk),
      .uart_rx   (bench.uart_rx),
      .uart_tx   (bench.uart_tx),
      .btn_n     (1'b1),
      .pmod_btn  (3'b0),
      .flash_sck (bench.flash_sck),
      .flash_mosi(bench.flash_mosi),
      .flash_miso(bench.flash_miso),
      .*
  );

endmodule
