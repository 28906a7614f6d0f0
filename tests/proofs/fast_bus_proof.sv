// The bus port of `fast` keeps the protocol, whatever the caches ask and whenever they ask it.
module fast_bus_proof
  import bus_pkg::*, fast_pkg::*;
(
    input  logic         clk,
    input  bus_request_t data_request,
    input  bus_request_t fetch_request,
    input  bus_reply_t   offered,
    output logic         witness
);
  logic rst, data_granted, fetch_granted, for_data, replied;
  bus_request_t request;
  bus_reply_t reply;
  seen_reply_t data_reply, fetch_reply;

  bus_rules bus (.clk, .rst, .request, .offered, .reply);

  fast_bus_port port (
      .clk, .rst, .data_request, .data_granted, .data_reply, .fetch_request, .fetch_granted,
      .fetch_reply, .bus_request(request), .bus_reply(reply)
  );

  always_ff @(posedge clk) begin
    if (data_granted || fetch_granted) for_data <= data_granted;
    replied <= reply.valid;
  end

  // Each reply goes to the cache that asked, and to no other.
  always_comb
    if (!rst) begin
      assert (!(data_granted && fetch_granted));
      assert (data_reply.valid == (replied && for_data));
      assert (fetch_reply.valid == (replied && !for_data));
    end

  assign witness = !rst && fetch_reply.last;
endmodule
