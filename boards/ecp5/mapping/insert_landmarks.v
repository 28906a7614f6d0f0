// Replaces the buffer that drives a named wire with one landmark cell a bit.
(* techmap_celltype = "$buf" *)
module insert_landmarks #(parameter WIDTH = 1) (input [WIDTH-1:0] A, output [WIDTH-1:0] Y);
  genvar i;
  for (i = 0; i < WIDTH; i = i + 1) `CELL landmark (.I(A[i]), .O(Y[i]));
endmodule
