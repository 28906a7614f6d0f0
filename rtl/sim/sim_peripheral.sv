// Stands where a board has peripheral_socket. The host simulates that on its own, for RTL and model
// together, and knows what access the model has made.
module sim_peripheral
  import soc_pkg::*;
(
    input  logic               clk,
    input  logic               rst,
    output logic               present,
    input  peripheral_access_t access,
    output peripheral_answer_t answer
);

  // Each gives a peripheral_answer_t. The first is that of the cycle before the RTL starts, and
  // negative if there is no peripheral; the second is negative if the access is not the model's.
  import "DPI-C" function longint host_peripheral_start();
  import "DPI-C" function longint host_peripheral_cycle(input longint unsigned access);

  always_ff @(posedge clk)
    if (rst) begin
      automatic longint result = host_peripheral_start();
      present <= result >= 0;
      answer  <= result >= 0 ? $bits(answer)'(result) : '0;
    end else if (present) begin
      automatic longint result = host_peripheral_cycle(access);
      assert (result >= 0) else $error("the peripheral is given another access than in the model");
      answer <= $bits(answer)'(result);
    end

endmodule
