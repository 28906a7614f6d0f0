// The data cache's RAMs and their pipeline: address in EXECUTE, read in MEMORY, tags compared in
// LATE, store written in COMMIT. It never stalls. An access that misses is flushed, dealt with by
// fast_dcache_miss, and fetched again.
module fast_dcache
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic                        clk,
    input  logic                        rst,
    input  logic                 [31:0] execute_address,
    input  access_t                     memory_access,
    output outcome_t                    memory_outcome,
    input  logic                        late_valid,
    input  logic                        late_keeps_outcome,  // it is falsely predicted
    input  logic                 [63:0] late_store_value,
    input  logic                        proceeds,
    input  logic                        flush,
    output logic                 [63:0] loaded_word,
    output logic                        misses,
    output logic                        busy,
    input  logic                        sweep,
    output logic                        swept,
    output bus_pkg::bus_request_t       request,
    input  logic                        granted,
    input  seen_reply_t                 reply,
    output access_t                     access               // LATE's
);
  localparam int unsigned TAG_LOW = $clog2(tandem_config::CFG.dcache_bytes / WAYS);
  localparam int unsigned SET_BITS = TAG_LOW - LINE_BITS;

  typedef struct packed {
    logic              valid;
    logic [31:TAG_LOW] tag;
  } tag_t;

  typedef struct packed {
    logic [WAYS-1:0]     ways;   // none if nothing is written
    logic [TAG_LOW-1:3]  index;
    logic [7:0]          lanes;
    logic [63:0]         data;
  } write_t;

  // ---- LATE ----

  tag_t tags[WAYS];
  logic [63:0] words[WAYS];
  logic [WAYS-1:0] dirty, hits;
  logic [7:0] store_lanes_q;
  logic looks_up;
  outcome_t outcome;

  // Of the instructions fetched again, only the first takes the outcome.
  assign memory_outcome = '{held: outcome.held && !late_valid, error: outcome.error};

  always_ff @(posedge clk) begin
    access <= memory_access;
    looks_up <= (memory_access.read || memory_access.write) && !memory_outcome.held;
    store_lanes_q <= bus_pkg::byte_lanes(memory_access.size, memory_access.address[2:0]);
    if (rst || flush) access.write <= 1'b0;
  end

  function automatic logic holds(tag_t tag, logic [31:TAG_LOW] address);
    return tag == {1'b1, address};
  endfunction

  // Among several ways the tags choose the word, so they are compared before LATE, as they arrive.
  tag_t arriving_tags[WAYS];
  if (WAYS == 1) begin : direct_mapped
    assign hits = holds(tags[0], access.address[31:TAG_LOW]);
    assign loaded_word = words[0];
  end else begin : associative
    logic answered;  // by a miss, whose value stands in every way
    always_ff @(posedge clk) begin
      answered <= memory_outcome.held;
      for (int i = 0; i < WAYS; i++)
        hits[i] <= holds(arriving_tags[i], memory_access.address[31:TAG_LOW]);
    end
    always_comb begin
      loaded_word = when(answered || hits[0], words[0]);
      for (int i = 1; i < WAYS; i++) loaded_word |= when(hits[i], words[i]);
    end
  end
  assign misses = looks_up && hits == 0;

  // ---- Writes ----

  logic steers, fills, cleans, evicts, awaits, write_tag, write_valid_tag, write_dirty;
  logic [31:3] line_word;
  logic [WAY_BITS-1:0] victim;

  // A store in LATE, the write of this cycle, and that of the last: none of them shows in the word
  // that the RAM is returning.
  write_t storing, writing, written;

  assign storing = '{
          ways: !access.write || access.uncached ? '0 : WAYS == 1 ? '1 : hits,
          index: access.address[TAG_LOW-1:3],
          lanes: store_lanes_q,
          data: store_lanes(access.size, late_store_value)
      };

  always_ff @(posedge clk) begin
    writing.ways <= fills || cleans || evicts ? WAYS'(1) << victim :
        proceeds ? storing.ways & hits : '0;
    writing.index <= steers ? line_word[TAG_LOW-1:3] : storing.index;
    writing.lanes <= steers ? {8{fills}} : storing.lanes;
    // Between a miss and its second attempt, this holds an uncached store's or load's value.
    // The doorbell's value must outlast the replies to its write-backs.
    if (reply.valid && (awaits || !HAS_DOORBELL)) writing.data <= reply.data;
    else if (access.write && !flush) writing.data <= storing.data;
    written <= writing;

    write_dirty <= !steers;
    write_tag <= fills || evicts;
    write_valid_tag <= reply.last && !reply.error && !evicts;
    if (rst) writing.ways <= '0;
  end

  // Whether the access in MEMORY is to the same word as each, found a cycle early.
  logic meets_storing, meets_writing, meets_written;
  always_ff @(posedge clk) begin
    meets_storing <= execute_address[TAG_LOW-1:3] == memory_access.address[TAG_LOW-1:3];
    meets_writing <= execute_address[TAG_LOW-1:3] == storing.index;
    meets_written <= execute_address[TAG_LOW-1:3] == writing.index;
  end

  (* landmark = 1 *) logic [TAG_LOW-1:3] read_index;
  assign read_index = steers ? line_word[TAG_LOW-1:3] : execute_address[TAG_LOW-1:3];

  // Memory may change while a component is in reset, so each cycle of that empties a set.
  logic wipes;
  logic [SET_BITS-1:0] wiped_set;
  assign wipes = bus_pkg::COMPONENT && rst;
  always_ff @(posedge clk) wiped_set <= wipes ? wiped_set + 1'b1 : '0;

  for (genvar i = 0; i < WAYS; i++) begin : way
    logic write, is_dirty;
    logic [63:0] data;
    assign write = writing.ways[i] && !rst;

    block_ram #(
        .ADDRESS_BITS(SET_BITS),
        .LANE_BITS($bits(tag_t))
    ) tag_ram (
        .clk,
        .write(write && write_tag || wipes),
        .write_address(wipes ? wiped_set : writing.index[TAG_LOW-1:LINE_BITS]),
        .write_data({write_valid_tag && !wipes, line_word[31:TAG_LOW]}),
        .read_address(read_index[TAG_LOW-1:LINE_BITS]),
        .read_data(arriving_tags[i])
    );

    // Apart from the tags, so that a store never writes what a load is reading.
    block_ram #(
        .ADDRESS_BITS(SET_BITS),
        .LANE_BITS(1)
    ) dirty_ram (
        .clk,
        .write,
        .write_address(writing.index[TAG_LOW-1:LINE_BITS]),
        .write_data(write_dirty),
        .read_address(read_index[TAG_LOW-1:LINE_BITS]),
        .read_data(is_dirty)
    );

    block_ram #(
        .ADDRESS_BITS(TAG_LOW - 3),
        .LANES(8)
    ) data_ram (
        .clk,
        .write(write ? writing.lanes : '0),
        .write_address(writing.index),
        .write_data(writing.data),
        .read_address(read_index),
        .read_data(data)
    );

    logic [7:0] from_storing, from_writing, from_written;
    assign from_storing = storing.ways[i] && meets_storing ? storing.lanes : '0;
    assign from_writing = memory_outcome.held ? '1 :
        writing.ways[i] && meets_writing ? writing.lanes : '0;
    assign from_written = written.ways[i] && meets_written ? written.lanes : '0;

    // The block RAM leaves time for one LUT.
    (* landmark = 0 *) logic [7:0] forwards;
    (* landmark = 0 *) logic [63:0] forwarded;
    assign forwards = from_storing | from_writing | from_written;
    for (genvar j = 0; j < 8; j++) begin : lane
      assign forwarded[8*j+:8] = from_storing[j] ? storing.data[8*j+:8] :
          from_writing[j] ? writing.data[8*j+:8] : written.data[8*j+:8];
    end

    always_ff @(posedge clk) begin
      tags[i]  <= arriving_tags[i];
      dirty[i] <= is_dirty;
      for (int j = 0; j < 8; j++)
        words[i][8*j+:8] <= forwards[j] ? forwarded[8*j+:8] : data[8*j+:8];
    end
  end

  fast_dcache_miss #(
      .TAG_LOW(TAG_LOW)
  ) miss (
      .clk,
      .rst,
      .late_access(access),
      .late_misses(proceeds && misses),
      .release_outcome(late_valid && !flush && !late_keeps_outcome),
      .sweep,
      .swept,
      .busy,
      .outcome,
      .steers,
      .line_word,
      .victim,
      .victim_is_dirty(dirty[victim] && tags[victim].valid),
      .victim_tag(tags[victim].tag),
      .victim_word(words[victim]),
      .store_data(writing.data),
      .fills,
      .cleans,
      .evicts,
      .awaits,
      .request,
      .granted,
      .reply
  );
endmodule
