// Predicts, two cycles after `address`, whether a jump or taken branch ends in that word, and where
// it goes: a target buffer, gshare counters over a path history, and a return stack.
//
// COMMIT keeps its own history and stack pointer, so a flush repairs both without checkpoints.
module fast_predictor
  import tandem_config::*;
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic               clk,
    input  logic               rst,
    input  pc_t                address,
    input  logic               jump,       // these four make `address`
    input  logic               advances,
    input  pc_t                successor,
    input  pc_t                restart,
    input  pc_t                fetch_pc,
    input  pc_t                predict_pc,
    input  logic               enable,
    input  logic               delivered,
    output prediction_t        prediction,
    output logic               predicted_half,
    output pc_t                target,
    input  flush_t             flush,
    input  training_t          training
);
  localparam int unsigned BTB_BITS = $clog2(CFG.btb_entries);
  localparam int unsigned PHT_BITS = $clog2(CFG.pht_entries);
  localparam int unsigned TAG_LOW = BTB_BITS + 2;
  localparam bit IS_STATIC = CFG.predictor == PREDICTOR_STATIC;

  typedef logic [PHT_BITS-1:0] history_t;

  // 36 bits: a block RAM's full width.
  typedef struct packed {
    logic        valid;
    logic [7:0]  tag;
    logic        half;
    transfer_e   transfer;
    logic [24:1] target;
  } entry_t;

  // ---- Target buffer ----

  entry_t learnt, found, entry;
  logic learn, rewritten, unconditional;
  logic [BTB_BITS-1:0] rewritten_index;

  assign learn = training.learn && CFG.predictor != PREDICTOR_NONE &&
      (!IS_STATIC || training.transfer != TRANSFER_BRANCH || training.backward);
  assign learnt = '{
          valid: !training.forget,
          tag: training.last[TAG_LOW+:8],
          half: training.last[1],
          transfer: training.transfer,
          target: flush.target[24:1]
      };

  block_ram #(
      .ADDRESS_BITS(BTB_BITS),
      .LANE_BITS($bits(entry_t))
  ) targets (
      .clk,
      .write((learn || training.forget) && !rst),
      .write_address(training.last[2+:BTB_BITS]),
      .write_data(learnt),
      .read_address(address[2+:BTB_BITS]),
      .read_data(found)
  );

  // The block RAM leaves time for one LUT, which starts the tag comparison.
  logic [4:0] agrees;
  (* landmark = 0 *) logic entry_collided;
  assign entry_collided = rewritten && rewritten_index == fetch_pc[2+:BTB_BITS];

  always_ff @(posedge clk) begin
    rewritten <= learn || training.forget;
    rewritten_index <= training.last[2+:BTB_BITS];
    entry <= found;
    unconditional <= found.transfer != TRANSFER_BRANCH;
    for (int i = 0; i < 4; i++) agrees[i] <= found.tag[2*i+:2] == fetch_pc[TAG_LOW+2*i+:2];
    agrees[4] <= found.valid && found.half >= fetch_pc[1] && !entry_collided;
  end

  // ---- Direction counters ----

  function automatic history_t extended(history_t history, logic [9:2] last);
    return CFG.predictor == PREDICTOR_GSHARE ? history << 1 ^ history_t'(last) : '0;
  endfunction

  history_t history, history_after_jump, committed, committed_d;
  (* landmark = 1 *) history_t read_index;
  (* landmark = 0 *) history_t jump_index, restart_index;
  history_t read_index_q, write_index, write_index_q;
  logic [1:0] stepped, stepped_q, overtaking, counter_read, counter_found, counter;
  logic counted, overtaken;

  assign history_after_jump = extended(history, predict_pc[9:2]);
  assign committed_d = training.taken ? extended(committed, training.last[9:2]) : committed;
  assign jump_index = target[2+:PHT_BITS] ^ history_after_jump;
  assign restart_index = restart[2+:PHT_BITS] ^ (flush.valid ? committed_d : history);
  assign read_index = jump ? jump_index : (advances ? successor[2+:PHT_BITS] : '0) ^ restart_index;
  assign write_index = training.last[2+:PHT_BITS] ^ committed;
  assign stepped = training.counter == (training.taken ? 2'b01 : 2'b10) ? training.counter :
      training.taken ? training.counter + 2'd1 : training.counter - 2'd1;

  block_ram #(
      .ADDRESS_BITS(PHT_BITS),
      .LANE_BITS(2)
  ) counters (
      .clk,
      .write(training.count && !rst),
      .write_address(write_index),
      .write_data(stepped),
      .read_address(read_index),
      .read_data(counter_read)
  );

  always_ff @(posedge clk) begin
    read_index_q <= read_index;
    write_index_q <= write_index;
    stepped_q <= stepped;
    counted <= training.count;
    counter_found <= counter_read;
    overtaken <= counted && write_index_q == read_index_q;
    overtaking <= stepped_q;
  end
  assign counter = overtaken ? overtaking : counter_found;

  logic known, likely;
  assign known = enable && agrees == '1;
  assign likely = IS_STATIC || unconditional || !counter[1];
  assign prediction = '{known: known, taken: known && likely, counter: counter};
  assign predicted_half = entry.half;

  // ---- Return stack ----

  function automatic logic [3:0] moved(logic [3:0] pointer, transfer_e transfer);
    return transfer == TRANSFER_CALL ? pointer + 4'd1 :
        transfer == TRANSFER_RETURN ? pointer - 4'd1 : pointer;
  endfunction

  pc_t stack[16];
  logic [3:0] top, top_d, committed_top, committed_top_d;
  logic followed;
  (* landmark = 1 *) logic push;

  initial stack = '{default: '0};

  assign followed = delivered && prediction.taken;
  assign committed_top_d = training.taken ? moved(committed_top, training.transfer) : committed_top;
  assign top_d = flush.valid ? committed_top_d : moved(top, entry.transfer);
  assign push = followed && entry.transfer == TRANSFER_CALL ||
      training.learn && training.transfer == TRANSFER_CALL;
  assign target = entry.transfer == TRANSFER_RETURN ? stack[top] :
      {predict_pc[PC_BITS-1:25], entry.target};

  always_ff @(posedge clk) begin
    if (push && !rst)
      stack[top_d] <= (flush.valid ? training.last : {predict_pc[PC_BITS-1:2], entry.half}) + 1'b1;

    committed <= committed_d;
    committed_top <= committed_top_d;
    if (flush.valid || followed) begin
      history <= flush.valid ? committed_d : history_after_jump;
      top <= top_d;
    end

    if (rst) begin
      history <= '0;
      committed <= '0;
      top <= '0;
      committed_top <= '0;
    end
  end
endmodule
