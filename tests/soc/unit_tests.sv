// All the unit tests in one program, which spares building several. +test=NAME gives one a clock.
module unit_tests;

  logic clk = 1'b0;
  string name = "";

  initial if (!$value$plusargs("test=%s", name)) $fatal(1, "name a test with +test=");
  always #1 clk <= !clk;

  localparam int SDRAM_CLOCKS[4] = '{25_000_000, 95_000_000, 120_000_000, 133_000_000};
  logic [7:0] sdram_passed;
  logic start_up_passed, chip_passed, bus_passed, serial_passed, pll_passed;

  for (genvar i = 0; i < 8; i++) begin : sdram
    sdram_test #(.WIDTH(16 << i % 2), .CLOCK_HZ(SDRAM_CLOCKS[i/2]), .STARTED(1)) test (
        .clk(clk && name == "sdram"), .passed(sdram_passed[i])
    );
  end
  sdram_test #(.WIDTH(16), .CLOCK_HZ(133_000_000), .STARTED(0)) start_up (
      .clk(clk && name == "sdram"), .passed(start_up_passed)
  );
  sdram_chip_test chip (.clk(clk && name == "chip"), .passed(chip_passed));
  bus_test bus (.clk(clk && name == "bus"), .passed(bus_passed));
  serial_test serial (.clk(clk && name == "serial"), .passed(serial_passed));
  pll_test pll (.clk(clk && name == "pll"), .passed(pll_passed));

  always @(posedge clk)
    if (|{&{sdram_passed, start_up_passed}, chip_passed, bus_passed, serial_passed, pll_passed})
      $finish;
    else if ($time > 2_000_000) $fatal(1, "the test does not end");

endmodule
