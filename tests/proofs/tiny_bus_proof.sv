// The MEM stage of `tiny` keeps the bus protocol, whatever enters it.
module tiny_bus_proof
  import bus_pkg::*, tiny_pkg::*;
(
    input  logic       clk,
    input  logic       enter,
    input  executed_t  entering,
    input  bus_reply_t offered,
    output logic       witness
);
  logic rst;
  bus_request_t request;
  bus_reply_t reply;

  bus_rules bus (.clk, .rst, .request, .offered, .reply);

  // The inputs that are left open may be anything.
  tiny_memory memory (.clk, .rst, .enter, .entering, .bus_request(request), .bus_reply(reply));

  assign witness = reply.valid;
endmodule
