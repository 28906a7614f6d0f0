// The forwarding unit: says where the instruction in EX finds each operand. Combinational.
//
// A register's newest value may not be in the register file yet, because the instruction that makes
// it is still in MEM or WB. An instruction that writes nothing has rd = 0, and so has a bubble.
module tiny_forwarding
  import tiny_pkg::*;
(
    input  logic [4:0] rs1,           // of the instruction in EX
    input  logic [4:0] rs2,
    input  logic [4:0] memory_rd,     // of the one before it
    input  logic [4:0] writeback_rd,  // of the one before that
    output source_e    rs1_from,
    output source_e    rs2_from
);
  function automatic source_e source(logic [4:0] rs);
    if (rs == 0) return FROM_REGISTER_FILE;
    if (rs == memory_rd) return FROM_MEMORY_STAGE;  // the younger of two writers wins
    if (rs == writeback_rd) return FROM_WRITEBACK_STAGE;
    return FROM_REGISTER_FILE;
  endfunction

  assign rs1_from = source(rs1);
  assign rs2_from = source(rs2);
endmodule
