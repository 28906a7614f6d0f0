// The machine timer, which counts at 10 MHz whatever the clock, and the software interrupt.
module clint
  import tandem_config::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic        write_msip,
    input  logic [7:0]  write_mtimecmp,
    input  logic [7:0]  write_mtime,
    input  logic [63:0] wdata,
    output logic        msip,
    output logic [63:0] mtimecmp,
    output logic [63:0] mtime,
    output logic        timer_interrupt
);

  function automatic int gcd(int a, int b);
    while (b != 0) begin
      int rest = a % b;
      a = b;
      b = rest;
    end
    return a;
  endfunction

  // TICKS ticks are spread over every CYCLES cycles, as Bresenham spreads the steps of a line.
  localparam int TIMER_HZ = 10_000_000;
  localparam int TICKS = TIMER_HZ / gcd(CFG.clock_hz, TIMER_HZ);
  localparam int CYCLES = CFG.clock_hz / gcd(CFG.clock_hz, TIMER_HZ);
  localparam int BITS = $clog2(CYCLES) + 1;

  logic [BITS-1:0] credit;
  logic tick;
  assign tick = !credit[BITS-1];

  // Kept inverted, so that the comparison is a bare carry chain.
  logic [63:0] mtimecmp_n;
  assign mtimecmp = ~mtimecmp_n;

  always_ff @(posedge clk) begin
    credit <= credit + BITS'(tick ? TICKS - CYCLES : TICKS);
    timer_interrupt <= 1'((65'(mtime) + 65'(mtimecmp_n) + 65'd1) >> 64);

    if (write_msip) msip <= wdata[0];
    if (write_mtimecmp != '0)
      for (int i = 0; i < 8; i++) if (write_mtimecmp[i]) mtimecmp_n[8*i+:8] <= ~wdata[8*i+:8];
    if (CFG.mtime_writable != 0 && write_mtime != '0) begin
      for (int i = 0; i < 8; i++) if (write_mtime[i]) mtime[8*i+:8] <= wdata[8*i+:8];
    end else if (tick) mtime <= mtime + 64'd1;

    if (rst) begin
      credit <= BITS'(TICKS - CYCLES);
      {msip, mtime, mtimecmp_n, timer_interrupt} <= '0;
    end
  end

endmodule
