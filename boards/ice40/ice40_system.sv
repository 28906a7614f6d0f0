// Tandem on an iCE40 UP5K, whose RAM is all on the chip.
module ice40_system
  import tandem_config::*;
#(
    parameter int OSCILLATOR_HZ = 12_000_000,
    parameter bit OSCILLATOR_ON_PLL_PAD = 0
) (
    input  logic       oscillator,
    output logic       clk,
    input  logic       reset_button,
    input  logic       uart_rx,
    output logic       uart_tx,
    output logic [7:0] leds,
    input  logic [7:0] buttons,
    output logic       spi_select,
    output logic       spi_sck,
    output logic       spi_mosi,
    input  logic       spi_miso
);

  logic clock_good;

  ice40_pll #(
      .INPUT_HZ(OSCILLATOR_HZ), .OUTPUT_HZ(CFG.clock_hz), .FROM_PAD(OSCILLATOR_ON_PLL_PAD)
  ) pll (
      .oscillator, .clk,
      .locked(clock_good)
  );

  /* verilator lint_off PINCONNECTEMPTY */
  board_system system (
      .clk, .clock_good, .reset_button, .uart_rx, .uart_tx, .leds, .buttons,
      .spi_select, .spi_sck, .spi_mosi, .spi_miso,
      .tap         ('0),
      .tdo         (),
      .power_on_rst(),
      .request     (),
      .ram_start   (),
      .ram_done    (1'b0),
      .ram_rdata   ('0)
  );
  /* verilator lint_on PINCONNECTEMPTY */

endmodule
