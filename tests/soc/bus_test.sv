// The address map, the devices and their timing, against docs/soc.md. rules.mk sets a clock of
// 117.5 MHz and 1,000,000 baud, so a bit lasts 118 cycles and half an SPI clock 4.
module bus_test
  import bus_pkg::*, check_pkg::*;
(
    input  logic clk,
    output logic passed
);

  localparam logic [31:0] FINISHER = 32'h0010_0000, MSIP = 32'h0200_0000;
  localparam logic [31:0] MTIMECMP = 32'h0200_4000, MTIME = 32'h0200_bff8;
  localparam logic [31:0] THR = 32'h1000_0000, IER = THR + 1, IIR = THR + 2, LCR = THR + 3;
  localparam logic [31:0] LSR = THR + 5, GPIO = 32'h1001_0000, SPI = 32'h1001_1000;
  localparam logic [31:0] INFO = 32'h1001_2000, LOW_RAM = 32'h0800_0000, RAM = 32'h8000_0000;
  localparam logic [31:0] UNMAPPED[12] = '{
      'h0ff8, 'h3000, 'h1_1000, FINISHER + 8, MSIP + 8, MTIME - 8, THR + 8, GPIO + 8, SPI - 8,
      INFO + 24, LOW_RAM + 'h8000, RAM + 'h1_0000
  };

  longint cycle = -4;
  bus_request_t request = '0;
  bus_reply_t reply;
  interrupts_t interrupts;
  logic [63:0] mtime;
  logic [7:0] leds;

  always @(posedge clk) cycle <= cycle + 1;

  sim_soc soc (.rst(cycle < 0), .ram_bytes('h1_0000), .*);

  // Of the last transaction.
  longint latency, value;
  logic error;

  task automatic transact(logic write, logic [31:0] addr, logic [1:0] size, logic [2:0] beats,
                          logic [63:0] data);
    @(negedge clk);
    request = '{1'b1, write, size, beats, addr, data << 8 * addr[2:0]};
    latency = 0;
    do begin
      @(negedge clk);
      request.valid = 1'b0;
      latency++;
    end while (!reply.valid);
    error = reply.error;
    value = reply.rdata >> 8 * addr[2:0] & ~(-64'd1 << (8 << size));
  endtask

  task automatic write(logic [31:0] addr, logic [1:0] size, longint data, longint cycles = 2);
    transact(1'b1, addr, size, '0, data);
    expect_equal($sformatf("the error of writing %h", addr), 64'(error), 0);
    expect_equal($sformatf("the latency of writing %h", addr), latency, cycles);
  endtask

  task automatic read(logic [31:0] addr, logic [1:0] size, longint expected);
    transact(1'b0, addr, size, '0, '0);
    expect_equal($sformatf("the error of reading %h", addr), 64'(error), 0);
    expect_equal($sformatf("the latency of reading %h", addr), latency, 2);
    expect_equal($sformatf("the value at %h", addr), value, expected);
  endtask

  task automatic expect_lines(logic external, logic timer, logic software);
    expect_equal("the interrupt lines", 64'(interrupts), 64'({external, timer, software}));
  endtask

  task automatic expect_error(logic writes, logic [31:0] addr, logic [2:0] beats);
    transact(writes, addr, 3, beats, '0);
    expect_equal($sformatf("the error at %h", addr), 64'(error), 1);
    expect_equal("an error's latency", latency, 2);
    repeat (12) @(negedge clk) expect_equal("a reply after an error", 64'(reply.valid), 0);
  endtask

  task automatic test_errors();
    foreach (UNMAPPED[i]) expect_error(1'(i), UNMAPPED[i], '0);
    expect_error(1'b0, 'h3000, 7);
    expect_error(1'b1, 'h1000, 0);
  endtask

  task automatic test_memory(logic [31:0] base, longint write_cycles, longint read_cycles);
    for (int i = 0; i < 4; i++) write(base + 8 * i, 3, 100 + 64'(i), write_cycles);
    write(base + 1, 0, 1, write_cycles);
    transact(1'b0, base, 3, 3, '0);
    expect_equal("a burst's latency", latency, read_cycles);
    expect_equal("a burst's first word", value, 356);
    for (longint i = 1; i < 4; i++)
      @(negedge clk) expect_equal("a burst's next word", reply.valid ? reply.rdata : 0, 100 + i);
    @(negedge clk) expect_equal("a reply after a burst", 64'(reply.valid), 0);
  endtask

  task automatic test_clint();
    longint deadline;
    repeat (500) @(negedge clk) expect_equal("mtime", mtime, cycle * 100 / 1175);
    read(MTIME, 3, (cycle + 2) * 100 / 1175);
    read(MTIMECMP, 3, -1);

    deadline = mtime + 5;
    write(MTIMECMP, 2, deadline);
    write(MTIMECMP + 4, 2, 0);
    while (mtime < deadline) @(negedge clk) expect_lines(0, 0, 0);
    @(negedge clk) expect_lines(0, 1, 0);
    write(MTIMECMP + 4, 2, 'h8000_0000);
    expect_lines(0, 1, 0);
    @(negedge clk) expect_lines(0, 0, 0);

    write(MTIME + 4, 2, 7);
    read(MTIME + 4, 2, 7);
    write(MSIP, 2, -1);
    expect_lines(0, 0, 1);
    read(MSIP, 3, 1);
    write(MSIP, 2, 0);
  endtask

  // unit.sh checks what the host was sent, and when it was asked.
  task automatic test_uart();
    read(LSR, 0, 'h60);
    write(THR, 0, "a");
    read(LSR, 0, 0);
    write(THR, 0, "b", 1180 - 3);
    write(LCR, 0, 'h83);
    write(THR, 1, 'h0701);
    write(LCR, 0, 'h03);
    read(IER, 0, 0);
    repeat (1180) @(negedge clk);

    repeat (3) read(LSR, 0, 'h60);
    read(LSR, 0, 'h61);
    read(THR, 0, "h");
    read(THR, 0, 0);

    write(IER, 0, 1);
    repeat (262) @(negedge clk);
    expect_lines(1, 0, 0);
    read(IIR, 0, 4);
    read(THR, 0, "i");
    repeat (262) @(negedge clk) expect_lines(0, 0, 0);
    read(LSR, 0, 'h70);
    write(IER, 0, 2);
    read(IIR, 0, 2);
    write(IER, 0, 7);
    read(IIR, 0, 6);
  endtask

  task automatic test_the_rest();
    write(GPIO, 2, 'h1a5);
    read(GPIO, 3, 'ha5);
    expect_equal("the LEDs", 64'(leds), 'ha5);
    write(SPI + 4, 2, 1);
    write(SPI, 0, 3, 3 + 16 * 4);
    read(SPI, 3, 64'h1_0000_00ff);
    write(INFO, 2, 0);
    read(INFO, 3, {32'h1_0000, 32'd117_500_000});
    write(FINISHER, 2, 'h7777);
    read(FINISHER, 2, 0);
    write(FINISHER, 2, 'h2a_3333);
    read(FINISHER, 2, 'h2a_0003);
  endtask

  initial begin
    passed = 1'b0;
    repeat (4) @(negedge clk);
    test_clint();
    test_errors();
    test_memory(LOW_RAM, 2, 4);
    test_memory(RAM, 5, 5);
    test_uart();
    test_the_rest();
    passed = 1'b1;
  end

endmodule
