// Yours to write: for each operand of the instruction in EX, choose FROM_REGISTER_FILE,
// FROM_MEMORY_STAGE or FROM_WRITEBACK_STAGE.
module tiny_forwarding
  import tiny_pkg::*;
(
    input  logic [4:0] rs1, rs2,                 // what EX reads
    input  logic [4:0] memory_rd, writeback_rd,  // what MEM and WB write; 0 if nothing
    output source_e    rs1_from, rs2_from
);
  always_comb begin
    rs1_from = FROM_REGISTER_FILE;
    rs2_from = FROM_REGISTER_FILE;
  end
endmodule
