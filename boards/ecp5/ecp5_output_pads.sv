// Registers in the pads, so that the pins' timing does not depend on placement. They start high.
module ecp5_output_pads #(
    parameter int WIDTH = 1
) (
    input  logic             clk,
    input  logic [WIDTH-1:0] d,
    output logic [WIDTH-1:0] q
);

  for (genvar i = 0; i < WIDTH; i++) begin : pad
    (* keep *) OFS1P3BX register (.SCLK(clk), .SP(1'b1), .PD(1'b0), .D(d[i]), .Q(q[i]));
  end

endmodule
