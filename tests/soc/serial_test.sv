// A board's receiving side at 12 cycles a bit, the fewest of any board: skew, noise, breaks and a
// full queue.
module serial_test
  import check_pkg::*, soc_pkg::*;
(
    input  logic clk,
    output logic passed
);

  localparam int BIT_CYCLES = 12;

  logic rst = 1'b1, line = 1'b1, long_break;
  logic [63:0] rdata;
  lanes_t lanes = '0;
  received_t received;

  serial_receiver #(.BIT_CYCLES(BIT_CYCLES)) receiver (.*);

  /* verilator lint_off PINCONNECTEMPTY */
  uart uart (
      .clk, .rst, .lanes, .rdata, .received, .wdata('0), .transmitter_idle(1'b1), .claiming(1'b0),
      .waiting(), .irq(), .send(), .polled(), .listening(), .removed()
  );
  /* verilator lint_on PINCONNECTEMPTY */

  real owed = 0;  // the part of a cycle that the last level fell short by

  task automatic hold(logic level, real bits);
    line = level;
    owed += bits * BIT_CYCLES;
    while (owed >= 1) @(negedge clk) owed -= 1;
  endtask

  task automatic send(logic [7:0] data, real bit_length);
    for (int i = 0; i < 10; i++) hold(1'({1'b1, data, 1'b0} >> i), bit_length);
  endtask

  // Reads RBR and LSR together.
  task automatic expect_next(logic [7:0] data, logic [4:0] status);
    repeat (6) @(negedge clk);
    expect_equal("RBR", 64'(rdata[7:0]), 64'(data));
    expect_equal("LSR", 64'(rdata[44:40]), 64'(status));
    lanes.read = '1;
    @(negedge clk) lanes.read = '0;
  endtask

  initial begin
    passed = 1'b0;
    repeat (4) @(negedge clk);
    rst = 1'b0;

    for (int percent = -3; percent <= 3; percent += 3) begin
      for (int i = 0; i < 256; i++) send(8'(i), 1 + percent / 100.0);
      for (int i = 0; i < 256; i++) expect_next(8'(i), 'h01);
    end

    hold(0, 0.25);
    hold(1, 12);
    expect_next(0, 'h00);

    for (int i = 0; i < 520; i++) send(8'(i), 1);
    for (int i = 0; i < 511; i++) expect_next(8'(i), i == 0 ? 'h03 : 'h01);
    expect_next(0, 'h00);

    send(0, 1e6 / 115_200);
    expect_next(0, 'h10);
    send("x", 1);
    expect_next("x", 'h01);

    hold(0, 254);
    expect_equal("a long break, too soon", 64'(long_break), 0);
    hold(0, 700);
    expect_equal("a long break", 64'(long_break), 1);
    hold(1, 2);
    expect_equal("a long break, once it is over", 64'(long_break), 0);
    expect_next(0, 'h00);
    passed = 1'b1;
  end

endmodule
