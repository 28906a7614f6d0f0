// The RAM and ROM of `tiny` in simulation, with their contents in the host.
module sim_tiny_memories
  import host_pkg::*, tiny_pkg::*;
(
    input  logic            clk,
    input  memory_request_t request,
    output memory_reply_t   reply
);
  function automatic logic [63:0] word_at(logic [31:0] address);
    return host_memory_read({address[31:3], 3'b0});
  endfunction

  function automatic logic [31:0] bits_at(logic [31:0] address);
    logic [31:0] bits = 32'(word_at(address) >> 16 * address[2:1]);
    if (address[2:1] == 3) bits[31:16] = 16'(word_at(address + 2));
    return bits;
  endfunction

  // What a single port could not have read is spoilt, so that no use of it goes unnoticed.
  always_ff @(posedge clk) begin
    reply <= ~reply;
    if (!SHARED_PORT || !request.data_valid) reply.fetched <= bits_at(request.fetch_address);
    if (request.write != 0)
      host_memory_write({request.data_address[31:3], 3'b0}, request.wdata, request.write);
    else if (request.data_valid) reply.loaded <= word_at(request.data_address);
  end
endmodule
