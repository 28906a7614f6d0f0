// The instruction cache. `hit` and `bits` come two cycles after `address`.
//
// While it is `busy` with a refill or an invalidation its answers mean nothing. A flush does not
// stop either.
module fast_icache
  import fast_pkg::*;
(
    input  logic                  clk,
    input  logic                  rst,
    input  logic           [31:1] address,
    input  logic           [31:1] physical,       // of the address a cycle before
    input  logic                  predict_valid,
    output logic                  hit,
    output logic           [31:0] bits,
    input  logic                  missed,         // refill the line that was in PREDICT
    input  logic                  invalidate,
    output logic                  busy,
    output logic                  failed,
    output bus_pkg::bus_request_t request,
    input  logic                  granted,
    input  seen_reply_t           reply
);
  localparam int unsigned TAG_LOW = $clog2(tandem_config::CFG.icache_bytes / WAYS);
  localparam int unsigned SET_BITS = TAG_LOW - LINE_BITS;

  typedef struct packed {
    logic              valid;
    logic [31:TAG_LOW] tag;
  } tag_t;

  logic [31:1] predict_pc, missed_pc;  // physical
  logic executable, asking, filling, must_clear, refilling, clearing;
  logic [WORD_BITS-1:0] word;
  logic [WAY_BITS-1:0] victim;
  logic [SET_BITS-1:0] cleared_set;

  assign refilling = missed || asking || filling;
  // Memory may change while a component is in reset, so each cycle of that clears a set.
  assign clearing = must_clear && !refilling || bus_pkg::COMPONENT && rst;
  assign busy = refilling || must_clear;
  assign failed = missed && !executable || reply.valid && reply.error;

  assign request = '{
          valid: missed && executable || asking,
          write: 1'b0,
          size: 2'd3,
          beats: 3'(2 ** WORD_BITS - 1),
          addr: {missed_pc[31:LINE_BITS], LINE_BITS'(0)},
          wdata: '0
      };

  always_ff @(posedge clk) begin
    predict_pc <= physical;
    if (predict_valid) begin
      missed_pc  <= predict_pc;
      executable <= bus_pkg::is_memory(predict_pc[31:16]);
    end
    asking <= request.valid && !granted;
    filling <= granted || filling && !reply.last;
    word <= filling ? word + WORD_BITS'(reply.valid) : '0;
    if (reply.last) victim <= next_way(victim);

    cleared_set <= clearing ? cleared_set + 1'b1 : '0;
    must_clear <= invalidate || must_clear && !(clearing && cleared_set == '1);

    if (rst) begin
      asking <= 1'b0;
      filling <= 1'b0;
      must_clear <= 1'b0;
      victim <= '0;
    end
  end

  // The block RAM leaves time for one LUT, which compares two bits of the tag.
  localparam int unsigned PAIRS = ($bits(tag_t) + 1) / 2;
  logic [PAIRS-1:0] differs[WAYS];
  logic [31:0] words[WAYS];

  for (genvar i = 0; i < WAYS; i++) begin : way
    logic fill;
    tag_t tag;
    logic [63:0] data;
    logic [2*PAIRS-1:0] difference;
    assign difference = (2 * PAIRS)'({tag ^ {1'b1, physical[31:TAG_LOW]}});
    assign fill = reply.valid && victim == i && !rst;

    // Every word rewrites the tag, so a reset in mid-refill leaves the line invalid.
    block_ram #(
        .ADDRESS_BITS(SET_BITS),
        .LANE_BITS($bits(tag_t))
    ) tag_ram (
        .clk,
        .write(fill || clearing),
        .write_address(filling ? missed_pc[TAG_LOW-1:LINE_BITS] : cleared_set),
        .write_data({reply.last && !reply.error && !rst, missed_pc[31:TAG_LOW]}),
        .read_address(address[TAG_LOW-1:LINE_BITS]),
        .read_data(tag)
    );

    block_ram #(
        .ADDRESS_BITS(TAG_LOW - 3),
        .LANE_BITS(64)
    ) data_ram (
        .clk,
        .write(fill),
        .write_address({missed_pc[TAG_LOW-1:LINE_BITS], word}),
        .write_data(reply.data),
        .read_address(address[TAG_LOW-1:3]),
        .read_data(data)
    );

    always_ff @(posedge clk) begin
      for (int j = 0; j < PAIRS; j++) differs[i][j] <= difference[2*j+:2] != 0;
      words[i] <= physical[2] ? data[63:32] : data[31:0];
    end
  end

  always_comb begin
    hit  = 1'b0;
    bits = words[0];
    for (int i = 0; i < WAYS; i++)
      if (differs[i] == 0) begin
        hit  = 1'b1;
        bits = words[i];
      end
  end
endmodule
