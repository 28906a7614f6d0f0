// The ULX3S around its FPGA, for the pin-level simulation.
module wiring;

  logic flash_csn, flash_holdn, flash_wpn;
  logic sdram_clk, sdram_cke, sdram_csn, sdram_rasn, sdram_casn, sdram_wen;
  logic [1:0] sdram_ba, sdram_dqm;
  logic [12:0] sdram_a;
  wire [15:0] sdram_d;
  tri1 [7:0] header;

  assign bench.oscillator_hz = 25e6;
  assign bench.flash_select = !flash_csn && flash_holdn && flash_wpn;

  board_top fpga (
      .clk_25mhz  (bench.clk),
      .ftdi_txd   (bench.uart_rx),
      .ftdi_rxd   (bench.uart_tx),
      .led        (bench.leds),
      .btn        (7'b000_0001),
      .wifi_straps('1),
      .flash_mosi (bench.flash_mosi),
      .flash_miso (bench.flash_miso),
      .*
  );

  sdram_pins #(.WIDTH(16), .ROW_BITS(13)) sdram (
      .clk     (sdram_clk),
      .selected(sdram_cke && !sdram_csn),
      .command ({sdram_rasn, sdram_casn, sdram_wen}),
      .bank    (sdram_ba),
      .address (sdram_a),
      .mask    (sdram_dqm),
      .dq      (sdram_d)
  );

endmodule
