// The data cache's dealings with the bus: writing a victim back, refilling a line, an uncached
// access, and the sweep that writes every dirty line back for fence.i or the doorbell.
//
// The pipeline is empty meanwhile, so this borrows the cache's read port, whose data comes two
// cycles after `line_word`.
module fast_dcache_miss
  import fast_pkg::*;
#(
    parameter int unsigned TAG_LOW = 14
) (
    input  logic                         clk,
    input  logic                         rst,
    input  access_t                      late_access,
    input  logic                         late_misses,
    input  logic                         release_outcome,
    input  logic                         sweep,
    output logic                         swept,
    output logic                         busy,             // with a miss
    output outcome_t                     outcome,
    output logic                         steers,           // the RAMs' addresses are `line_word`
    output logic          [        31:3] line_word,
    output logic          [WAY_BITS-1:0] victim,
    input  logic                         victim_is_dirty,
    input  logic          [  31:TAG_LOW] victim_tag,
    input  logic          [        63:0] victim_word,
    input  logic          [        63:0] store_data,
    output logic                         fills,            // write the reply at `line_word`
    output logic                         cleans,
    output logic                         evicts,
    output logic                         awaits,           // the reply to its last request
    output bus_pkg::bus_request_t        request,
    input  logic                         granted,
    input  seen_reply_t                  reply
);
  // One-hot, all zero when idle. `missed` is a miss's `look`, apart because it comes so late.
  typedef struct packed {
    logic look;
    logic read;
    logic check;
    logic write_back;
    logic ask;
    logic await;
  } state_t;

  state_t state, next;
  access_t access;
  logic missed, working, sweeping, must_write_back, line_is_clean, rings, ringing, at_end;
  logic [WORD_BITS-1:0] word;
  logic [WAY_BITS-1:0] replaced_way, swept_way;
  logic [TAG_LOW-1:LINE_BITS] set;

  assign set = access.address[TAG_LOW-1:LINE_BITS];
  assign line_word = {access.address[31:LINE_BITS], word};
  assign victim = sweeping ? swept_way : replaced_way;
  assign steers = missed || working;
  assign busy = steers && (!sweeping || ringing);
  assign rings = HAS_DOORBELL && late_misses && late_access.write &&
      late_access.address == DOORBELL;

  assign must_write_back = victim_is_dirty && (sweeping || !access.uncached);
  assign line_is_clean = state.check && !must_write_back ||
      state.write_back && granted && word == '1;
  assign at_end = sweeping && line_is_clean && set == '1 && swept_way == WAY_BITS'(WAYS - 1);
  assign swept = at_end && !ringing;
  assign evicts = ringing && line_is_clean;
  assign awaits = state.await;
  assign cleans = sweeping && state.check;
  assign fills = state.await && reply.valid && !access.uncached;

  assign next = '{
          look: sweep || sweeping && line_is_clean && !at_end,
          read: missed || state.look,
          check: state.read,
          write_back: (state.check || state.write_back) && !line_is_clean,
          ask: !sweeping && line_is_clean || ringing && at_end || state.ask && !granted,
          await: state.ask && granted || state.await && !reply.last
      };

  always_comb begin
    request = '0;
    request.valid = state.write_back || state.ask;
    request.write = state.write_back || access.uncached && access.write;
    request.wdata = state.write_back ? victim_word : store_data;
    request.size = 2'd3;
    if (state.write_back) request.addr = {victim_tag, set, word, 3'b0};
    else if (access.uncached) begin
      request.addr = access.address;
      request.size = access.size;
    end else begin
      request.addr  = {access.address[31:LINE_BITS], LINE_BITS'(0)};
      request.beats = 3'(2 ** WORD_BITS - 1);
    end
  end

  always_ff @(posedge clk) begin
    state <= next;
    missed <= late_misses;
    working <= sweep || steers && !swept && !(state.await && reply.last);
    sweeping <= sweep || rings || sweeping && !at_end;
    ringing <= rings || ringing && !at_end;

    if (!steers) begin
      access <= late_access;
      if (sweep || rings) access.address[TAG_LOW-1:LINE_BITS] <= '0;
      word <= '0;
      swept_way <= '0;
    end else begin
      if (state.write_back && granted || fills) word <= word + 1'b1;
      if (sweeping && line_is_clean) begin
        access.address[TAG_LOW-1:LINE_BITS] <= ringing && at_end ? DOORBELL[TAG_LOW-1:LINE_BITS] :
            set + 1'b1;
        if (set == '1) swept_way <= next_way(swept_way);
      end
    end

    if (fills && reply.last) replaced_way <= next_way(replaced_way);
    if (state.await && reply.last)
      outcome <= '{held: access.uncached || reply.error, error: reply.error};
    else if (release_outcome) outcome.held <= 1'b0;

    if (rst) begin
      state <= '0;
      missed <= 1'b0;
      working <= 1'b0;
      {sweeping, ringing} <= '0;
      replaced_way <= '0;
      outcome.held <= 1'b0;
    end
  end
endmodule
