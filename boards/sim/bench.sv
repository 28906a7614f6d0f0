// The top of a pin-level simulation. A board's wiring.sv joins its FPGA to these signals, and the
// models of cells that have no pin of their own reach them too.
module bench
  import tandem_config::*;
(
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic       clk,
    input  logic       uart_rx,
    input  logic       flash_miso,
    input  logic       tck,
    input  logic       tms,
    input  logic       tdi,
    /* verilator lint_on UNUSEDSIGNAL */
    /* verilator lint_off UNDRIVEN */
    output logic       tdo,
    /* verilator lint_on UNDRIVEN */
    output logic       uart_tx,
    output logic [7:0] leds,
    output logic       flash_select,
    output logic       flash_sck,
    output logic       flash_mosi,

    output real        clock_hz,  // as the oscillator and the PLL's dividers give it
    output int         baud,
    output int         ram_bytes,
    output int         flash_start,
    output int         flash_bytes,
    output logic       has_debug
);

  /* verilator lint_off UNDRIVEN */
  real oscillator_hz, pll_hz;
  /* verilator lint_on UNDRIVEN */

  assign clock_hz = pll_hz != 0 ? pll_hz : oscillator_hz;
  assign {baud, ram_bytes} = {CFG.uart_baud, CFG.ram_bytes};
  assign {flash_start, flash_bytes} = {CFG.flash_start, CFG.flash_bytes};
  assign has_debug = CFG.debug != 0;

  wiring wiring ();

endmodule
