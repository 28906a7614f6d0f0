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
    inout  wire  [7:0] header,
    output logic       spi_select,
    output logic       spi_sck,
    output logic       spi_mosi,
    input  logic       spi_miso
);

  logic clock_good;
  logic [7:0] header_in;
  soc_pkg::pins_out_t header_out;

  ice40_pll #(
      .INPUT_HZ(OSCILLATOR_HZ), .OUTPUT_HZ(CFG.clock_hz), .FROM_PAD(OSCILLATOR_ON_PLL_PAD)
  ) pll (
      .oscillator, .clk,
      .locked(clock_good)
  );

  /* verilator lint_off PINCONNECTEMPTY */
  board_system system (
      .clk, .clock_good, .reset_button, .uart_rx, .uart_tx, .leds, .buttons,
      .spi_select, .spi_sck, .spi_mosi, .spi_miso, .header_in, .header_out,
      .tap         ('0),
      .tdo         (),
      .power_on_rst(),
      .rst         (),
      .request     (),
      .ram_start   (),
      .ram_done    (1'b0),
      .ram_rdata   ('0)
  );
  /* verilator lint_on PINCONNECTEMPTY */

  if (CFG.peripheral != 0) begin : with_header
    for (genvar i = 0; i < 8; i++) begin : pin
      SB_IO #(.PIN_TYPE(6'b1010_01), .PULLUP(1'b1)) pad (
          .PACKAGE_PIN(header[i]), .OUTPUT_ENABLE(header_out.drive[i]),
          .CLOCK_ENABLE(1'b1), .D_OUT_0(header_out.level[i]), .D_IN_0(header_in[i])
      );
    end
  end else begin : no_header
    logic unused;
    assign unused = ^{header, header_out};
    assign header_in = '1;
  end

endmodule
