// The ULX3S, with any of its FPGAs.
module board_top (
    input  logic        clk_25mhz,
    input  logic        ftdi_txd,
    output logic        ftdi_rxd,
    output logic [7:0]  led,
    input  logic [6:0]  btn,
    inout  wire  [7:0]  header,

    // Only pulled up, which lets the ESP32 boot normally on every revision.
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [1:0]  wifi_straps,
    /* verilator lint_on UNUSEDSIGNAL */

    output logic        flash_csn,
    output logic        flash_mosi,
    input  logic        flash_miso,
    output logic        flash_holdn,
    output logic        flash_wpn,

    output logic        sdram_clk,
    output logic        sdram_cke,
    output logic        sdram_csn,
    output logic        sdram_rasn,
    output logic        sdram_casn,
    output logic        sdram_wen,
    output logic [1:0]  sdram_ba,
    output logic [12:0] sdram_a,
    output logic [1:0]  sdram_dqm,
    inout  wire  [15:0] sdram_d
);

  assign {flash_holdn, flash_wpn, sdram_cke, sdram_csn} = 4'b1110;

  ecp5_system #(.SDRAM_WIDTH(16), .SDRAM_ROW_BITS(13)) system (
      .oscillator   (clk_25mhz),
      .reset_button (!btn[0]),
      .uart_rx      (ftdi_txd),
      .uart_tx      (ftdi_rxd),
      .leds         (led),
      .buttons      ({2'b0, btn[6:1]}),
      .flash_cs_n   (flash_csn),
      .flash_mosi, .flash_miso, .header,
      .sdram_clk, .sdram_ba, .sdram_a, .sdram_dqm,
      .sdram_command({sdram_rasn, sdram_casn, sdram_wen}),
      .sdram_dq     (sdram_d)
  );

endmodule
