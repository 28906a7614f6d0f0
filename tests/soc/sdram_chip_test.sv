// Gives the chip the commands of +script=, a letter a cycle at 100 MHz, then +rest= idle cycles.
//   A a activate bank 0 or 1   R read   W write   P precharge all   F refresh   M set the mode
//   d drive the data pins      . nothing
// With +cold the chip has just been powered up, and +wait= idle cycles come first.
module sdram_chip_test
  import sdram_pkg::*;
(
    input  logic clk,
    output logic passed
);

  logic [2:0] command = SDRAM_NOP;
  logic [12:0] address = '0;
  logic [1:0] bank = '0;
  logic driven = 1'b0;
  logic cold = 1'($test$plusargs("cold"));

  /* verilator lint_off PINCONNECTEMPTY */
  for (genvar started = 0; started < 2; started++) begin : chips
    sdram_chip #(.STARTED(1'(started))) chip (
        .clk, .command, .bank, .address, .driven,
        .powered(cold != 1'(started)), .mask('0), .data_in('0), .data_out(), .driving()
    );
  end
  /* verilator lint_on PINCONNECTEMPTY */

  initial begin
    string script = "";
    int wait_cycles = 0, rest_cycles = 0;
    passed = 1'b0;
    void'($value$plusargs("script=%s", script));
    void'($value$plusargs("wait=%d", wait_cycles));
    void'($value$plusargs("rest=%d", rest_cycles));

    repeat (wait_cycles + 1) @(negedge clk);
    for (int i = 0; i < script.len(); i++) begin
      case (script[i])
        "A", "a": command = SDRAM_ACTIVATE;
        "R": command = SDRAM_READ;
        "W": command = SDRAM_WRITE;
        "P": command = SDRAM_PRECHARGE;
        "F": command = SDRAM_REFRESH;
        "M": command = SDRAM_SET_MODE;
        default: command = SDRAM_NOP;
      endcase
      address = script[i] == "P" ? 13'h400 : script[i] == "M" ? 13'h032 : '0;
      bank = 2'(script[i] == "a");
      driven = script[i] == "d";
      @(negedge clk);
    end
    {command, driven} = {SDRAM_NOP, 1'b0};
    repeat (rest_cycles) @(negedge clk);
    passed = 1'b1;
  end

endmodule
