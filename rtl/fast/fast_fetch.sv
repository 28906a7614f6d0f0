// FETCH and PREDICT: chooses each cycle's address, and hands on the word found there two cycles
// later. A predicted jump costs one cycle here, which the queue hides.
module fast_fetch
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic                  clk,
    input  logic                  rst,
    input  logic           [31:0] reset_pc,
    input  flush_t                flush,
    input  training_t             training,
    input  logic                  queue_has_room,
    input  logic                  walking,
    output pc_t                   fetch_pc,
    input  page_t                 fetch_page,
    output fetched_t              fetched,
    output logic                  missed,          // in the cycle before
    output bus_pkg::bus_request_t request,
    input  logic                  granted,
    input  seen_reply_t           reply,
    output logic           [ 1:0] occupied,        // PREDICT and FETCH
    output logic     [1:0] [31:0] pcs
);
  logic fetch_valid, predict_valid, faulted, on_missed_path, beyond, untranslated, hopeless;
  pc_t predict_pc, missed_pc;
  (* landmark = 0 *) logic advances;
  (* landmark = 0 *) pc_t restart;  // zero if fetch advances
  pc_t successor;
  logic hit, miss, cache_busy, refill_failed;
  (* landmark = 2 *) logic jump;
  (* landmark = 1 *) pc_t address;

  // The prediction is the last thing to settle, so it steers the last multiplexer.
  assign jump = fetched.prediction.taken && !flush.valid;
  assign advances = fetch_valid && !flush.valid;
  assign restart = flush.valid ? flush.target : missed ? missed_pc : fetch_valid ? '0 : fetch_pc;
  assign successor = {fetch_pc[PC_BITS-1:2] + 1'b1, 1'b0};
  assign address = jump ? fetched.target : (advances ? successor : '0) | restart;

  assign hopeless = faulted || untranslated;
  assign miss = predict_valid && !flush.valid && !hit && !hopeless;
  assign fetched.valid = predict_valid && !flush.valid && (hit || hopeless);
  assign fetched.fault = hopeless;
  assign fetched.untranslated = untranslated;
  assign fetched.from_upper_half = predict_pc[1];

  always_ff @(posedge clk) begin
    fetch_pc <= address;
    predict_pc <= fetch_pc;
    fetch_valid <= (queue_has_room || flush.valid) && !cache_busy && !miss && !flush.fence_i &&
        !walking;
    predict_valid <= fetch_valid && !flush.valid && !jump && !miss;
    missed <= miss;
    if (predict_valid) missed_pc <= predict_pc;
    untranslated <= HAS_S && (beyond || !fetch_page.known);

    // With paging, only the walker knows which fault an address beyond the pc's bits is.
    if (flush.valid) beyond <= flush.beyond;
    if (flush.valid) faulted <= flush.beyond && !HAS_S;
    else if (refill_failed && on_missed_path) faulted <= 1'b1;
    on_missed_path <= miss || on_missed_path && !flush.valid;

    if (rst) begin
      fetch_pc <= pc_t'(reset_pc[31:1]);
      fetch_valid <= 1'b0;
      predict_valid <= 1'b0;
      missed <= 1'b0;
      {faulted, beyond} <= '0;
    end
  end

  fast_icache icache (
      .clk,
      .rst,
      .address(address[31:1]),
      .physical({fetch_page.number, fetch_pc[11:1]}),
      .predict_valid,
      .hit,
      .bits(fetched.bits),
      .missed,
      .invalidate(flush.fence_i),
      .busy(cache_busy),
      .failed(refill_failed),
      .request,
      .granted,
      .reply
  );

  fast_predictor predictor (
      .clk,
      .rst,
      .address,
      .advances,
      .successor,
      .restart,
      .jump,
      .fetch_pc,
      .predict_pc,
      .enable(predict_valid && !hopeless),
      .delivered(fetched.valid),
      .prediction(fetched.prediction),
      .predicted_half(fetched.predicted_half),
      .target(fetched.target),
      .flush,
      .training
  );

  assign occupied = {predict_valid, fetch_valid};
  assign pcs = {predict_pc[31:1], 1'b0, fetch_pc[31:1], 1'b0};
endmodule
