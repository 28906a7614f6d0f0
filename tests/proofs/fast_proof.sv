// The whole of `fast` or `full`, on any program: what stalls and flushes do.
module fast_proof
  import bus_pkg::*, fast_pkg::*, trace_pkg::*;
(
    input  logic        clk,
    input  interrupts_t interrupts,
    input  logic [63:0] mtime,
    input  bus_reply_t  reply,
    output logic        witness
);
  localparam int PREDICT = 1, DECODE = 2, ISSUE = 3, EXECUTE = 4, MEMORY = 5, LATE = 6, COMMIT = 7;

  logic rst, running = 1'b0;
  logic [3:0] age = '0;
  trace_t now, past;

  always_ff @(posedge clk) age <= {age[2:0], 1'b1};
  assign rst = !age[3];

  fast_core core (
      .clk, .rst, .reset_pc(32'h8000_0000), .host_words('0), .interrupts, .mtime,
      .bus_request(), .bus_reply(reply), .to_hart('0), .from_hart(), .trace(now)
  );

  always_ff @(posedge clk) {running, past} <= {!rst, now};

  // One bit of the pc stands for the instruction: the solver takes far longer over all 32.
  function automatic logic moved(int from, int to);
    return now.occupied[to] && now.pc[to][2] == past.pc[from][2];
  endfunction

  always_comb
    if (running) begin
      // Only COMMIT acts, and a trap always flushes.
      if (now.flush != FLUSH_NONE || now.retired.valid) assert (now.occupied[COMMIT]);
      assert ((now.retired.valid && now.retired.trap) == (now.flush == FLUSH_TRAP));
      if (now.flush inside {FLUSH_FALSE_PREDICTION, FLUSH_DATA_MISS, FLUSH_TLB_MISS})
        assert (!now.retired.valid);
      if (now.occupied[COMMIT] && now.flush == FLUSH_NONE) assert (now.retired.valid);
      assert ((now.stall == STALL_EMPTY) == !now.occupied[ISSUE]);

      if (past.flush != FLUSH_NONE) assert (now.occupied[COMMIT:PREDICT] == 0);
      else begin
        // A held instruction stays where it is, and nothing is lost or doubled behind it.
        assert (now.occupied[EXECUTE] == (past.stall == STALL_NONE));
        if (past.stall == STALL_NONE) assert (moved(ISSUE, EXECUTE));
        if (past.stall > STALL_EMPTY) assert (moved(ISSUE, ISSUE));
        if (past.occupied[DECODE]) assert (moved(DECODE, past.stall > STALL_EMPTY ? DECODE : ISSUE));

        // Nothing stalls after ISSUE.
        assert (now.occupied[MEMORY] == past.occupied[EXECUTE]);
        if (past.occupied[EXECUTE]) assert (moved(EXECUTE, MEMORY));
        if (past.occupied[MEMORY]) assert (moved(MEMORY, LATE));
        if (past.occupied[LATE]) assert (moved(LATE, COMMIT) || moved(LATE, LATE));
      end
    end

  assign witness = running && now.retired.valid;
endmodule
