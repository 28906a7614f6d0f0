// Gives `tiny` as a component its instructions from the bus, which loads and stores have first.
//
// It keeps the word at the pc and the one after it. A flush empties both, so fence.i needs no more.
module tiny_bus_port
  import bus_pkg::*, tiny_pkg::*;
(
    input  logic            clk,
    input  logic            rst,
    input  memory_request_t memory_request,
    output memory_reply_t   memory_reply,
    input  bus_request_t    data_request,
    output bus_reply_t      data_reply,
    output bus_request_t    request,
    input  bus_reply_t      reply
);

  // ---- The two words. Bit 3 of a word's address says which place it takes. ----

  logic [31:1] pc;
  logic [1:0][31:4] wanted, tags;
  logic [1:0] valid, failed, present;
  logic [1:0][3:0][15:0] words;
  logic [3:1] second_half;

  assign wanted = {pc[31:4], pc[31:4] + 28'(pc[3])};
  assign present = valid & {tags[1] == wanted[1], tags[0] == wanted[0]};
  assign second_half = pc[3:1] + 3'd1;

  assign memory_reply = '{
          fetched: {words[second_half[3]][second_half[2:1]], words[pc[3]][pc[2:1]]},
          missing: !present[pc[3]] || !present[second_half[3]],
          failed: {failed[second_half[3]], failed[pc[3]]},
          loaded: '0
      };

  // ---- The bus ----

  logic busy, starts, for_data, data_waits, wants_data, place, filled_place, fetches, executable;

  assign wants_data = data_request.valid || data_waits;
  assign place = pc[3] ^ present[pc[3]];
  assign fetches = !busy && !wants_data && !present[place];
  assign executable = is_memory(wanted[place][31:16]);

  always_comb begin
    request = '{size: 2'd3, addr: {tags[filled_place], filled_place, 3'b0}, default: '0};
    if (for_data) request = data_request;
    request.valid = starts;
  end

  always_ff @(posedge clk) begin
    pc <= memory_request.fetch_address[31:1];
    starts <= !busy && wants_data || fetches && executable;
    busy <= busy ? !reply.valid : wants_data || fetches && executable;
    data_waits <= busy && wants_data;
    if (!busy) {for_data, filled_place} <= {wants_data, place};

    data_reply <= reply;
    data_reply.valid <= reply.valid && for_data;

    if (memory_request.flush) valid <= '0;
    if (fetches) {tags[place], valid[place], failed[place]} <= {wanted[place], !executable, 1'b1};
    if (reply.valid && !for_data)
      {words[filled_place], valid[filled_place], failed[filled_place]} <=
          {reply.rdata, 1'b1, reply.error};

    if (rst) {starts, busy, data_waits, valid, data_reply.valid} <= '0;
  end

endmodule
