// Turns an access into a Wishbone cycle of 32 bits for the user's peripheral, whose answer comes
// through a register. One that is never answered ends in an error, so it cannot hang a board.
module peripheral_port
  import bus_pkg::*, soc_pkg::*;
(
    input  logic               clk,
    input  logic               accessing,
    input  bus_request_t       request,
    input  lanes_t             lanes,
    output logic               waiting,
    output logic               error,
    output peripheral_access_t access,
    input  peripheral_answer_t answer
);

  localparam int PATIENCE_BITS = 12;

  logic [PATIENCE_BITS:0] waited;
  logic [7:0] covered;

  always_ff @(posedge clk) waited <= accessing ? waited + 1'b1 : '0;

  assign waiting = accessing && !answer.ack && !answer.err && !waited[PATIENCE_BITS];
  assign error = accessing && (!answer.ack || answer.err);
  assign covered = lanes.read | lanes.write;

  assign access = '{
          strobe: waiting,
          write: request.write,
          lanes: covered[7:4] | covered[3:0],
          word: request.addr[27:2],
          data: request.addr[2] ? request.wdata[63:32] : request.wdata[31:0]
      };

endmodule
