// RAM in a single-data-rate SDRAM with 1 KiB rows and four banks, timed as docs/soc.md says.
//
// Every signal to and from the chip must pass one more register outside, in the pad. The delays
// are the slowest among the chips that the boards carry.
module sdram_controller
  import bus_pkg::*, sdram_pkg::*;
#(
    parameter int WIDTH = 16,
    parameter int ROW_BITS = 13,
    parameter int CLOCK_HZ = 100_000_000,
    parameter bit STARTED = 0  // a simulation's chip needs no start-up
) (
    input  logic                clk,
    input  logic                rst,  // at power-on only: refresh must outlast any other
    input  bus_request_t        request,
    input  logic                start,
    // Drops a request that still waits. One may wait for all of start-up, which outlasts a reset of
    // the core, and its reply would then be taken for another's.
    input  logic                abandon,
    output logic                done,
    output logic [63:0]         rdata,

    output sdram_command_e      command,
    output logic [1:0]          bank,
    output logic [ROW_BITS-1:0] address,
    output logic [WIDTH/8-1:0]  mask,
    output logic                drive,
    output logic [WIDTH-1:0]    data_out,
    input  logic [WIDTH-1:0]    data_in
);

  function automatic int at_least_two(int count);
    return count < 2 ? 2 : count;
  endfunction

  function automatic int cycles(int ns);
    return int'((64'(ns) * 64'(CLOCK_HZ) + 64'd999_999_999) / 64'd1_000_000_000);
  endfunction

  localparam int BURST = 64 / WIDTH;
  localparam int BURST_BITS = $clog2(BURST);
  localparam int CAS_LATENCY = 3;
  localparam int RP = at_least_two(cycles(21));
  localparam int RCD = RP;
  localparam int RFC = at_least_two(cycles(70));
  // After a burst: covers write recovery and, up to 133 MHz, the 49 ns that a row must stay open.
  localparam int TAIL = 2;
  localparam int INTERVAL = CLOCK_HZ / 130_000;
  localparam int ALL_BANKS = 1 << 10;
  localparam int MODE = CAS_LATENCY << 4 | BURST_BITS;

  if (CLOCK_HZ > 133_000_000) begin : too_fast
    $error("SDRAM cannot be read above 133 MHz: lower clock_hz.");
  end

  // Start-up counts refresh intervals: 32 (over 200 us) of rest, 15 with a refresh, then the mode.

  localparam int INTERVAL_BITS = $clog2(INTERVAL) + 1;
  logic [INTERVAL_BITS-1:0] interval_timer;
  logic [5:0] intervals;
  logic interval_ends, rested, refreshed, started, refresh_due;

  assign interval_ends = interval_timer[INTERVAL_BITS-1];
  assign rested = intervals[5];
  assign refreshed = intervals[5] && intervals[4];

  // The request is copied, because a reset of the core may change it halfway through.

  logic pending, write, bank_open, row_open;
  logic [2:0] words_left;
  logic [1:0] wanted_bank;
  logic [ROW_BITS-1:0] wanted_row;
  logic [6:0] wanted_word;
  logic [7:0] lanes;

  logic [3:0] open;
  logic [ROW_BITS-1:0] open_rows[4];

  // Each state but IDLE gives its command once `delay` has run out, which its sign shows.

  typedef enum logic [1:0] {IDLE, REFRESH, ACTIVATE, TRANSFER} state_e;
  state_e state;
  logic [4:0] delay;
  logic ready, closing, serving, activating, transferring;

  assign ready = delay[4];
  assign closing = ready && state == IDLE && refresh_due;
  assign serving = ready && state == IDLE && !refresh_due && started && (start || pending);
  assign activating = serving && !bank_open || ready && state == ACTIVATE;
  assign transferring = serving && row_open || ready && state == TRANSFER;

  function automatic logic [4:0] after(int count);
    return 5'(count - 2);
  endfunction

  always_ff @(posedge clk) begin
    interval_timer <= interval_ends ? INTERVAL_BITS'(INTERVAL - 2) : interval_timer - 1'b1;
    if (interval_ends && !refreshed) intervals <= intervals + 6'd1;
    refresh_due <= interval_ends && rested || refresh_due && !closing;
    pending <= (start || pending) && !serving && !abandon;

    command <= SDRAM_NOP;
    if (!ready) delay <= delay - 5'd1;
    else if (closing) begin
      command <= SDRAM_PRECHARGE;
      delay <= after(RP);
      state <= REFRESH;
    end else if (state == REFRESH) begin
      command <= refreshed && !started ? SDRAM_SET_MODE : SDRAM_REFRESH;
      started <= refreshed;
      delay <= after(RFC);
      state <= IDLE;
    end else if (transferring) begin
      command <= write ? SDRAM_WRITE : SDRAM_READ;
      delay <= words_left == '0 ? after(BURST + TAIL) : after(BURST);
      state <= words_left == '0 ? IDLE : TRANSFER;
    end else if (activating) begin
      command <= SDRAM_ACTIVATE;
      delay <= after(RCD);
      state <= TRANSFER;
    end else if (serving) begin
      command <= SDRAM_PRECHARGE;
      delay <= after(RP);
      state <= ACTIVATE;
    end

    if (rst) begin
      interval_timer <= INTERVAL_BITS'(INTERVAL - 2);
      intervals <= STARTED ? '1 : '0;
      started <= STARTED;
      {refresh_due, pending} <= '0;
      command <= SDRAM_NOP;
      delay <= '1;
      state <= IDLE;
    end
  end

  // The address does not wait for the decision: the chip ignores it beside a NOP.
  always_ff @(posedge clk) begin
    bank <= started ? wanted_bank : '0;
    if (state == REFRESH) address <= ROW_BITS'(MODE);
    else if (state == IDLE && refresh_due) address <= ROW_BITS'(ALL_BANKS);
    else if (state == ACTIVATE || state == IDLE && !bank_open) address <= wanted_row;
    else address <= ROW_BITS'({wanted_word, BURST_BITS'(0)});
  end

  always_ff @(posedge clk) begin
    if (request.valid) begin
      write <= request.write;
      words_left <= request.beats;
      {wanted_row, wanted_bank, wanted_word} <= request.addr[3+:ROW_BITS+9];
      lanes <= byte_lanes(request.size, request.addr[2:0]);
      bank_open <= open[request.addr[11:10]];
      row_open <= open[request.addr[11:10]]
          && open_rows[request.addr[11:10]] == request.addr[12+:ROW_BITS];
    end else if (command == SDRAM_READ) begin
      words_left <= words_left - 3'd1;
      wanted_word[2:0] <= wanted_word[2:0] + 3'd1;
    end

    if (command == SDRAM_ACTIVATE) begin
      open[bank] <= 1'b1;
      open_rows[bank] <= address;
    end
    if (state == REFRESH || rst) {open, bank_open, row_open} <= '0;
  end

  // Data. Bit n of an age is set n + 1 cycles after a column command was decided.

  localparam int READ_CYCLES = 3 + CAS_LATENCY + BURST;  // with this and both pads' registers
  logic [READ_CYCLES-2:0] read_age;
  logic [BURST-2:0] write_age;
  logic [BURST_BITS-1:0] piece;
  logic writes_first, writing;

  assign writes_first = transferring && write;
  assign writing = writes_first || write_age != '0;

  always_ff @(posedge clk) begin
    read_age <= $bits(read_age)'({read_age, transferring && !write});
    write_age <= $bits(write_age)'({write_age, writes_first});
    done <= read_age[READ_CYCLES-2] || 1'({write_age, writes_first} >> (BURST - 2));
    rdata <= {data_in, rdata[63:WIDTH]};

    piece <= writing ? piece + 1'b1 : '0;
    drive <= writing;
    data_out <= request.wdata[WIDTH*piece+:WIDTH];
    mask <= !started ? '1 : writing ? ~lanes[WIDTH/8*piece+:WIDTH/8] : '0;

    if (rst) {read_age, write_age, done} <= '0;
  end

endmodule
