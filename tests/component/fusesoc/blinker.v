// The least system: a ROM of two words, and a device that shows what is stored. Both answer at once.
module blinker;
  reg clk = 0, rst = 1;
  always #1 clk = !clk;
  always @(posedge clk) rst <= 0;
  initial #200 $finish;

  wire stb, we;
  wire [28:0] adr;
  wire [63:0] stored;

  // 1: addi a0, a0, 1; sb a0, 256(zero); j 1b
  wire [63:0] fetched = adr[0] ? 64'hff9ff06f : 64'h10a00023_00150513;
  always @(posedge clk) if (stb && we) $display("stored %0d at %0d", stored[7:0], adr * 8);

  tandem_wishbone cpu (
      .clk(clk), .rst(rst), .reset_pc(32'h4000_0000), .mtime(64'b0),
      .software_interrupt(1'b0), .timer_interrupt(1'b0), .external_interrupt(1'b0),
      .supervisor_interrupt(1'b0), .jtag_tck(1'b0), .jtag_tms(1'b0), .jtag_tdi(1'b0),
      .wb_stb(stb), .wb_we(we), .wb_adr(adr), .wb_dat_w(stored), .wb_dat_r(fetched),
      .wb_ack(stb), .wb_err(1'b0)
  );
endmodule
