// Random reads and writes: the chip checks the timing at its pins, and this the data, and the cycle
// of each reply against the rules in docs/soc.md.
module sdram_test
  import bus_pkg::*, check_pkg::*;
#(
    parameter int WIDTH = 16,
    parameter int CLOCK_HZ = 100_000_000,
    parameter bit STARTED = 1
) (
    input  logic clk,
    output logic passed
);

  function automatic int max(int a, int b);
    return a > b ? a : b;
  endfunction

  localparam int N = 64 / WIDTH;
  localparam int RP = max(2, int'($ceil(21e-9 * CLOCK_HZ))), RCD = RP;
  localparam int RFC = max(2, int'($ceil(70e-9 * CLOCK_HZ)));
  localparam int INTERVAL = CLOCK_HZ / 130_000;

  // The instances share the host's memory, so each keeps to 16 KiB of its own.
  localparam logic [31:0] BASE =
      32'h8000_0000 | (CLOCK_HZ / 1_000_000 * 2 + WIDTH / 32 + (STARTED ? 0 : 2)) << 14;

  int cycle = -4;
  logic start = 1'b0, done;
  logic [63:0] rdata;
  bus_request_t request = '0;

  always @(posedge clk) {cycle, start} <= {cycle + 32'sd1, request.valid};

  sim_sdram #(.WIDTH(WIDTH), .CLOCK_HZ(CLOCK_HZ), .STARTED(STARTED)) ram (.rst(cycle < 0), .*);

  logic [63:0] shadow[2048];
  int free = 0, refresh_due = INTERVAL;
  int open_row[4] = '{-1, -1, -1, -1};

  function automatic int predict_column_cycle();
    int row = int'(request.addr[30:12]), column;
    while (refresh_due <= max(cycle + 1, free)) begin
      free = max(refresh_due, free) + RP + RFC;
      refresh_due += INTERVAL;
      open_row = '{-1, -1, -1, -1};
    end
    column = max(cycle + 1, free);
    if (open_row[request.addr[11:10]] != row)
      column += open_row[request.addr[11:10]] < 0 ? RCD : RP + RCD;
    open_row[request.addr[11:10]] = row;
    free = column + N * (int'(request.beats) + 1) + 2;
    return column;
  endfunction

  task automatic transact();
    int column, word;
    request.valid = 1'b1;
    request.write = 1'($urandom);
    request.beats = request.write ? '0 : 3'((1 << $urandom % 4) - 1);
    request.size  = request.write ? 2'($urandom) : 2'd3;
    request.addr  = BASE | $urandom & 32'h3e7f & -((32'(request.beats) + 1) << request.size);
    request.wdata = {$urandom, $urandom};
    column = predict_column_cycle();

    for (int beat = 0; beat <= int'(request.beats); beat++) begin
      do begin
        @(negedge clk);
        request.valid = 1'b0;
      end while (!done);
      word = int'(request.addr[13:3]) + beat;
      if (STARTED)
        expect_equal("the reply's cycle", 64'(cycle) + 1,
                     request.write ? 64'(column) + 64'(N) : 64'(column) + 7 + N * (64'(beat) + 1));
      if (!request.write) expect_equal("the word read", rdata, shadow[word]);
      else
        for (int i = 0; i < 8; i++)
          if (1'(byte_lanes(request.size, request.addr[2:0]) >> i))
            shadow[word][8*i+:8] = request.wdata[8*i+:8];
    end
  endtask

  initial begin
    passed = 1'b0;
    foreach (shadow[i]) shadow[i] = '0;
    repeat (4) @(negedge clk);
    repeat (4000) begin
      transact();
      repeat ($urandom % 2 == 0 ? 2 : 2 + $urandom % 12) @(negedge clk);
    end
    passed = 1'b1;
  end

endmodule
