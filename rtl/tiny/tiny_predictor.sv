// Guesses whether the instruction in ID will jump, and learns from branches as they retire.
module tiny_predictor
  import tiny_pkg::*;
  import tandem_config::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic [31:0] pc,
    input  logic        is_jal,
    input  logic        is_branch,
    input  logic        backward,
    output prediction_t prediction,

    input  logic        learn,
    input  prediction_t predicted,  // what was said of the branch that retires
    input  logic        taken
);
  logic [COUNTER_INDEX_BITS-1:0] history, index;

  // Two bits each, counting from -2 (surely not taken) to 1 (surely taken).
  logic signed [1:0] counters[CFG.pht_entries];
  initial counters = '{default: '0};

  assign index = pc[1+:COUNTER_INDEX_BITS] ^ (CFG.predictor == PREDICTOR_GSHARE ? history : '0);

  always_comb begin
    prediction.index = index;
    prediction.counter = counters[index];
    unique case (CFG.predictor)
      PREDICTOR_NONE: prediction.taken = 1'b0;
      PREDICTOR_STATIC: prediction.taken = is_jal || is_branch && backward;
      default: prediction.taken = is_jal || is_branch && counters[index] >= 0;
    endcase
  end

  function automatic logic [1:0] stepped(logic signed [1:0] counter);
    if (taken) return counter == 1 ? counter : counter + 2'd1;
    return counter == -2 ? counter : counter - 2'd1;
  endfunction

  always_ff @(posedge clk)
    if (rst) history <= '0;
    else if (learn) begin
      counters[predicted.index] <= stepped(predicted.counter);
      history <= {history[COUNTER_INDEX_BITS-2:0], taken};
    end
endmodule
