// Wraps the user's peripheral for peripheral_shim.cpp. Its pins have pull-ups and nothing else.
module peripheral_harness
  import soc_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic [63:0] access,
    output logic [63:0] answer
);

  peripheral_answer_t answered;
  pins_out_t pins_out;

  peripheral_socket socket (
      .clk, .rst, .access, .pins_out,
      .answer (answered),
      .pins_in(pins_out.level | ~pins_out.drive)
  );

  assign answer = 64'(answered);

endmodule
