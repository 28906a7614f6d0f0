// FETCH and PREDICT: chooses each cycle's address, and hands on the word found there two cycles
// later. A predicted jump costs one cycle here, which the queue hides.
module fast_fetch
  import fast_pkg::*;
(
    input  logic                  clk,
    input  logic                  rst,
    input  logic           [31:0] reset_pc,
    input  flush_t                flush,
    input  training_t             training,
    input  logic                  queue_has_room,
    output fetched_t              fetched,
    output logic                  missed,          // in the cycle before
    output bus_pkg::bus_request_t request,
    input  logic                  granted,
    input  seen_reply_t           reply,
    output logic           [ 1:0] occupied,        // PREDICT and FETCH
    output logic     [1:0] [31:0] pcs
);
  logic fetch_valid, predict_valid, faulted, on_missed_path;
  logic [31:1] fetch_pc, predict_pc, missed_pc;
  (* landmark = 0 *) logic advances;
  (* landmark = 0 *) logic [31:1] restart;  // zero if fetch advances
  logic [31:1] successor;
  logic hit, miss, cache_busy, refill_failed;
  (* landmark = 2 *) logic jump;
  (* landmark = 1 *) logic [31:1] address;

  // The prediction is the last thing to settle, so it steers the last multiplexer.
  assign jump = fetched.prediction.taken && !flush.valid;
  assign advances = fetch_valid && !flush.valid;
  assign restart = flush.valid ? flush.target : missed ? missed_pc : fetch_valid ? '0 : fetch_pc;
  assign successor = {fetch_pc[31:2] + 30'd1, 1'b0};
  assign address = jump ? fetched.target : (advances ? successor : '0) | restart;

  assign miss = predict_valid && !flush.valid && !hit && !faulted;
  assign fetched.valid = predict_valid && !flush.valid && (hit || faulted);
  assign fetched.fault = faulted;
  assign fetched.from_upper_half = predict_pc[1];

  always_ff @(posedge clk) begin
    fetch_pc <= address;
    predict_pc <= fetch_pc;
    fetch_valid <= (queue_has_room || flush.valid) && !cache_busy && !miss && !flush.fence_i;
    predict_valid <= fetch_valid && !flush.valid && !jump && !miss;
    missed <= miss;

    if (flush.valid) faulted <= flush.beyond;
    else if (refill_failed && on_missed_path) faulted <= 1'b1;
    on_missed_path <= miss || on_missed_path && !flush.valid;

    if (rst) begin
      fetch_pc <= reset_pc[31:1];
      fetch_valid <= 1'b0;
      predict_valid <= 1'b0;
      missed <= 1'b0;
      faulted <= 1'b0;
    end
  end

  fast_icache icache (
      .clk,
      .rst,
      .address,
      .fetch_pc,
      .predict_pc,
      .predict_valid,
      .hit,
      .bits(fetched.bits),
      .missed,
      .missed_pc,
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
      .enable(predict_valid && !faulted),
      .delivered(fetched.valid),
      .prediction(fetched.prediction),
      .predicted_half(fetched.predicted_half),
      .target(fetched.target),
      .flush,
      .training
  );

  assign occupied = {predict_valid, fetch_valid};
  assign pcs = {predict_pc, 1'b0, fetch_pc, 1'b0};
endmodule
