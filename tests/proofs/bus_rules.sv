// Resets a bus master, answers its requests in any way that rtl/pkg/bus_pkg.sv allows, and asserts
// that it has one transaction open at a time and holds its fields until the last reply.
module bus_rules
  import bus_pkg::*;
(
    input  logic         clk,
    output logic         rst,
    input  bus_request_t request,
    input  bus_reply_t   offered,
    output bus_reply_t   reply
);
  logic [3:0] age = '0;
  always_ff @(posedge clk) age <= {age[2:0], 1'b1};
  assign rst = !age[3];

  logic open;
  logic [2:0] beats_left;
  bus_request_t first;

  always_comb begin
    reply = offered;
    reply.valid = offered.valid && open && !rst;
  end

  always_ff @(posedge clk)
    if (rst) open <= 1'b0;
    else if (request.valid) {open, beats_left, first} <= {1'b1, request.beats, request};
    else if (reply.valid) {open, beats_left} <= {beats_left != 0 && !reply.error, beats_left - 3'd1};

  always_comb
    if (!rst && open) begin
      assert (!request.valid);
      assert ({request.write, request.size, request.beats} == {first.write, first.size, first.beats});
      assert (request.addr == first.addr && request.wdata == first.wdata);
    end
endmodule
