// A single-data-rate SDRAM that stops the simulation at the first breach of its data sheet.
//
// It has four banks of 1 KiB rows, keeps its contents in the host, and knows only the mode that
// Tandem uses: CAS latency 3 and sequential bursts of 64 bits, none cut short. The limits are
// those of Etron's EM638325 in its slowest grade, with the refresh rate of a 256 Mbit chip. They
// are checked in picoseconds, so that a mistake in the controller's rounding shows.
module sdram_chip
  import host_pkg::*, sdram_pkg::*;
#(
    parameter int WIDTH = 16,
    parameter int ROW_BITS = 13,
    parameter int CLOCK_HZ = 100_000_000,
    parameter bit STARTED = 0  // as if start-up had just ended
) (
    input  logic                clk,
    input  logic                powered,
    input  logic [2:0]          command,
    input  logic [1:0]          bank,
    input  logic [ROW_BITS-1:0] address,
    input  logic [WIDTH/8-1:0]  mask,
    input  logic                driven,  // the controller drives the data pins
    input  logic [WIDTH-1:0]    data_in,
    output logic [WIDTH-1:0]    data_out,
    output logic                driving
);

  // Times are counted in edges of the clock, and limits are in picoseconds.
  localparam longint PERIOD = 64'd1_000_000_000_000 / 64'(CLOCK_HZ);
  localparam longint T_CK = 7_000, T_RCD = 21_000, T_RP = 21_000, T_RRD = 14_000;
  localparam longint T_RAS = 49_000, T_RC = 70_000, T_WR = 15_000, T_POWER_UP = 200_000_000;
  localparam longint T_RAS_MAX = 100_000_000, T_REFI = 7_812_500;
  localparam longint LONG_AGO = -1_000_000;
  localparam int BURST = 64 / WIDTH, BURST_BITS = $clog2(BURST), LATENCY = 3;
  localparam int START_UP_REFRESHES = 8;

  // A behavioural model: its state changes in program order.
  /* verilator lint_off BLKSEQ */
  longint now, refreshed_at, mode_set_at, burst_at, last_activated_at, refresh_credit;
  longint activated_at[4], precharged_at[4], written_at[4], read_at[4];
  logic [ROW_BITS-1:0] rows[4];
  logic [3:0] open;
  logic mode_set;
  int refreshes, pieces_to_write;
  logic [31:0] write_addr;
  logic [1:0] write_bank;
  logic [63:0] write_word;
  logic [7:0] write_lanes;
  logic [127:0] read_pipe;  // what the next edges put out, a piece each
  logic [7:0] read_pipe_valid;  // bit 1 is the piece now on the pins, bit 0 the one before

  function automatic void require(logic holds, string rule);
    if (!holds) $fatal(1, "SDRAM: %s, at clock edge %0d", rule, now);
  endfunction

  function automatic logic elapsed(longint since, longint limit);
    return now - since > -LONG_AGO || (now - since) * PERIOD >= limit;
  endfunction

  function automatic void power_up();
    now = 0;
    {refreshed_at, mode_set_at, burst_at, last_activated_at} = {4{LONG_AGO}};
    for (int b = 0; b < 4; b++)
      {activated_at[b], precharged_at[b], written_at[b], read_at[b]} = {4{LONG_AGO}};
    open = STARTED ? '0 : '1;  // unknown until precharged
    mode_set = STARTED;
    refreshes = STARTED ? START_UP_REFRESHES : 0;
    refresh_credit = 2 * T_REFI;
    pieces_to_write = 0;
    read_pipe_valid = '0;
  endfunction

  function automatic void precharge(logic [1:0] b);
    if (open[b]) begin
      require(elapsed(activated_at[b], T_RAS), "precharge before tRAS");
      require(now - written_at[b] >= 2 && elapsed(written_at[b], T_WR), "precharge before tWR");
      require(now - read_at[b] >= 64'(BURST), "precharge cuts a read short");
      precharged_at[b] = now;
    end
    open[b] = 1'b0;
  endfunction

  function automatic void activate();
    require(mode_set && refreshes >= START_UP_REFRESHES, "activate before start-up is complete");
    require(!open[bank], "activate of an open bank");
    require(elapsed(precharged_at[bank], T_RP), "activate before tRP");
    require(elapsed(activated_at[bank], T_RC), "activate before tRC");
    require(elapsed(last_activated_at, T_RRD), "activate before tRRD");
    open[bank] = 1'b1;
    rows[bank] = address;
    activated_at[bank] = now;
    last_activated_at = now;
  endfunction

  function automatic void require_all_idle();
    require(open == '0, "refresh or mode with a bank open");
    for (int b = 0; b < 4; b++)
      require(elapsed(precharged_at[b], T_RP), "refresh or mode before tRP");
  endfunction

  function automatic void begin_burst();
    logic [31:0] addr = 32'h8000_0000 | 32'({rows[bank], bank, address[BURST_BITS+:7], 3'b0});
    require(open[bank], "read or write of a closed bank");
    require(elapsed(activated_at[bank], T_RCD), "read or write before tRCD");
    require(now - burst_at >= 64'(BURST), "a burst is cut short");
    require(address[10:BURST_BITS+7] == '0 && address[BURST_BITS-1:0] == '0, "a stray column");
    burst_at = now;
    if (command == SDRAM_READ) begin
      read_at[bank] = now;
      read_pipe[WIDTH*(LATENCY-1)+:64] = host_memory_read(addr);
      read_pipe_valid[LATENCY+1+:BURST] = '1;
    end else {pieces_to_write, write_addr, write_bank} = {BURST, addr, bank};
  endfunction

  function automatic void obey();
    require(PERIOD >= T_CK, "the clock is faster than tCK allows");
    require(STARTED || elapsed(0, T_POWER_UP), "a command within 200 us of power-up");
    require(elapsed(refreshed_at, T_RC), "a command before tRFC");
    require(now - mode_set_at >= 2, "a command before tMRD");
    case (command)
      SDRAM_PRECHARGE:
        for (int b = 0; b < 4; b++) if (address[10] || bank == 2'(b)) precharge(2'(b));
      SDRAM_ACTIVATE: activate();
      SDRAM_READ, SDRAM_WRITE: begin_burst();
      SDRAM_REFRESH: begin
        require_all_idle();
        refreshed_at = now;
        if (refreshes < START_UP_REFRESHES) refreshes++;
        if (mode_set) refresh_credit += T_REFI;
        if (refresh_credit > 8 * T_REFI) refresh_credit = 8 * T_REFI;
      end
      SDRAM_SET_MODE: begin
        require_all_idle();
        require(bank == '0 && int'(address) == (LATENCY << 4 | BURST_BITS), "an unexpected mode");
        mode_set = 1'b1;
        mode_set_at = now;
      end
      default: require(1'b0, "an unexpected command");
    endcase
  endfunction

  function automatic void take_written_piece();
    write_word = {data_in, write_word[63:WIDTH]};
    write_lanes = {~mask, write_lanes[7:WIDTH/8]};
    written_at[write_bank] = now;
    pieces_to_write--;
    if (pieces_to_write == 0) host_memory_write(write_addr, write_word, write_lanes);
  endfunction

  initial begin
    power_up();
    driving = 1'b0;
  end

  always @(posedge clk)
    if (!powered) power_up();
    else begin
      require(!driven || read_pipe_valid[1:0] == '0, "both sides drive the data pins");
      require(mask == '0 || !read_pipe_valid[3], "read data is masked");
      if (command != SDRAM_NOP) obey();
      if (pieces_to_write != 0) take_written_piece();

      if (mode_set) begin
        refresh_credit -= PERIOD;
        require(refresh_credit >= 0, "refresh has fallen behind");
        for (int b = 0; b < 4; b++)
          if (open[b]) require(!elapsed(activated_at[b], T_RAS_MAX), "a row is open beyond tRAS");
      end

      driving <= read_pipe_valid[2];
      data_out <= read_pipe[WIDTH-1:0];
      read_pipe >>= WIDTH;
      read_pipe_valid >>= 1;
      now++;
    end
  /* verilator lint_on BLKSEQ */

endmodule
