// The Colorlight i5 v7.0 on its extension board. It has one LED and no buttons, and the board ties
// the SDRAM's CKE, /CS and DQM.
module board_top (
    input  logic        clk_25mhz,
    input  logic        uart_rx,
    output logic        uart_tx,
    output logic        led_n,
    inout  wire  [7:0]  header,

    output logic        flash_csn,
    output logic        flash_mosi,
    input  logic        flash_miso,

    output logic        sdram_clk,
    output logic        sdram_rasn,
    output logic        sdram_casn,
    output logic        sdram_wen,
    output logic [1:0]  sdram_ba,
    output logic [10:0] sdram_a,
    inout  wire  [31:0] sdram_dq
);

  /* verilator lint_off UNUSEDSIGNAL */
  logic [7:0] leds;
  logic [3:0] sdram_dqm;
  /* verilator lint_on UNUSEDSIGNAL */
  assign led_n = !leds[0];

  ecp5_system #(.SDRAM_WIDTH(32), .SDRAM_ROW_BITS(11), .SDRAM_HAS_MASK(0)) system (
      .oscillator   (clk_25mhz),
      .reset_button (1'b0),
      .uart_rx, .uart_tx, .leds, .header,
      .buttons      ('0),
      .flash_cs_n   (flash_csn),
      .flash_mosi, .flash_miso,
      .sdram_clk, .sdram_ba, .sdram_a, .sdram_dqm, .sdram_dq,
      .sdram_command({sdram_rasn, sdram_casn, sdram_wen})
  );

endmodule
