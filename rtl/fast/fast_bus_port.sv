// Shares the bus between the two caches, the data cache first, with a register each way. A cache
// asks until it is granted; it sees each reply a cycle late.
module fast_bus_port
  import bus_pkg::*;
  import fast_pkg::*;
(
    input  logic         clk,
    input  logic         rst,
    input  bus_request_t data_request,
    output logic         data_granted,
    output seen_reply_t  data_reply,
    input  bus_request_t fetch_request,
    output logic         fetch_granted,
    output seen_reply_t  fetch_reply,
    output bus_request_t bus_request,
    input  bus_reply_t   bus_reply
);
  logic free, for_data, is_last;
  logic [2:0] beats_left;
  logic [63:0] data;
  logic error;
  logic [1:0] valid, last;  // for data, for fetch

  assign data_granted = free && data_request.valid;
  assign fetch_granted = free && fetch_request.valid && !data_request.valid;
  assign is_last = bus_reply.error || beats_left == 0;

  always_ff @(posedge clk) begin
    if (free) begin
      bus_request <= data_request.valid ? data_request : fetch_request;
      bus_request.wdata <= data_request.wdata;
      beats_left <= data_request.valid ? data_request.beats : fetch_request.beats;
      for_data <= data_request.valid;
    end else if (bus_reply.valid) beats_left <= beats_left - 3'd1;
    bus_request.valid <= data_granted || fetch_granted;
    free <= free ? !data_request.valid && !fetch_request.valid : last != 0;

    data <= bus_reply.rdata;
    error <= bus_reply.error;
    valid <= bus_reply.valid ? {for_data, !for_data} : '0;
    last <= bus_reply.valid && is_last ? {for_data, !for_data} : '0;

    if (rst) begin
      bus_request.valid <= 1'b0;
      free <= 1'b1;
      valid <= '0;
      last <= '0;
    end
  end

  assign data_reply  = '{valid: valid[1], last: last[1], error: error, data: data};
  assign fetch_reply = '{valid: valid[0], last: last[0], error: error, data: data};
endmodule
