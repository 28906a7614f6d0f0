// Cells that stand on the RTL's `(* landmark = N *)` wires while logic is mapped to LUTs, and then
// go. The mapper must make such a wire a LUT's output, and counts its routing as N more LUTs.

(* abc9_box, lib_whitebox *)
module landmark0 (input I, output O);
  assign O = I;
  specify (I => O) = 1; endspecify
endmodule

(* abc9_box, lib_whitebox *)
module landmark1 (input I, output O);
  assign O = I;
  specify (I => O) = 570; endspecify
endmodule

(* abc9_box, lib_whitebox *)
module landmark2 (input I, output O);
  assign O = I;
  specify (I => O) = 1140; endspecify
endmodule
