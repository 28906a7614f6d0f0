// The Colorlight i5 around its FPGA, for the pin-level simulation.
module wiring;

  logic led_n, flash_csn, sdram_clk, sdram_rasn, sdram_casn, sdram_wen;
  logic [1:0] sdram_ba;
  logic [10:0] sdram_a;
  wire [31:0] sdram_dq;
  tri1 [7:0] header;

  assign bench.oscillator_hz = 25e6;
  assign bench.leds = {7'b0, !led_n};
  assign bench.flash_select = !flash_csn;

  board_top fpga (
      .clk_25mhz (bench.clk),
      .uart_rx   (bench.uart_rx),
      .uart_tx   (bench.uart_tx),
      .flash_mosi(bench.flash_mosi),
      .flash_miso(bench.flash_miso),
      .*
  );

  sdram_pins #(.WIDTH(32), .ROW_BITS(11)) sdram (
      .clk     (sdram_clk),
      .selected(1'b1),
      .command ({sdram_rasn, sdram_casn, sdram_wen}),
      .bank    (sdram_ba),
      .address (sdram_a),
      .mask    ('0),
      .dq      (sdram_dq)
  );

endmodule
