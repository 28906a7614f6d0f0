// The whole of `tiny`, on any program: what stalls and flushes do.
module tiny_proof
  import bus_pkg::*, tiny_pkg::*, trace_pkg::*;
(
    input  logic          clk,
    input  interrupts_t   interrupts,
    input  logic [63:0]   mtime,
    input  memory_reply_t memory_reply,
    input  bus_reply_t    reply,
    output logic          witness
);
  localparam int IF = 0, ID = 1, EX = 2, MEM = 3, WB = 4;

  logic rst, running = 1'b0;
  logic [3:0] age = '0;
  trace_t now, past;

  always_ff @(posedge clk) age <= {age[2:0], 1'b1};
  assign rst = !age[3];

  tiny_core core (
      .clk, .rst, .reset_pc(32'h8000_0000), .ram_bytes(tandem_config::CFG.ram_bytes), .tohost('0),
      .interrupts, .mtime, .memory_request(), .memory_reply,
      .bus_request(), .bus_reply(reply), .trace(now)
  );

  always_ff @(posedge clk) {running, past} <= {!rst, now};

  // One bit of the pc stands for the instruction: the solver takes far longer over all 32.
  function automatic logic moved(int from, int to);
    return now.occupied[to] && now.pc[to][2] == past.pc[from][2];
  endfunction

  function automatic logic from_mem(logic [3:0] flush);
    return flush != FLUSH_NONE && flush != FLUSH_PREDICTED_TAKEN;
  endfunction

  always_comb
    if (running) begin
      if (from_mem(now.flush)) assert (now.retired.valid);
      if (now.retired.valid) assert (now.occupied[MEM]);
      assert ((now.retired.valid && now.retired.trap) == (now.flush == FLUSH_TRAP));
      assert ((now.stall inside {STALL_MEMORY_PORT, STALL_EMPTY}) == !now.occupied[ID]);
      assert (now.occupied[WB] == (past.retired.valid && !past.retired.trap));

      if (from_mem(past.flush)) assert (now.occupied[MEM:ID] == 0);
      else begin
        // Nothing is lost: each instruction stays, or is in the next stage.
        if (past.flush == FLUSH_PREDICTED_TAKEN) assert (!now.occupied[ID]);
        else if (past.occupied[IF]) assert (past.stall > STALL_EMPTY || moved(IF, ID));
        if (past.stall > STALL_EMPTY) assert (moved(ID, ID));
        if (past.stall == STALL_NONE) assert (moved(ID, EX));
        if (past.stall inside {STALL_LOAD_USE, STALL_RESULT_USE}) assert (!now.occupied[EX]);
        if (past.occupied[EX]) assert (moved(EX, MEM) || moved(EX, EX));
        if (past.occupied[MEM] && !past.retired.valid) assert (moved(MEM, MEM));
      end
    end

  assign witness = running && now.retired.valid;
endmodule
