// The values of rs1 and rs2 for the instruction in EX: the register file and the bypasses.
//
// Both are looked up a cycle ahead, for the instructions that are about to be in EX, MEM and WB.
// An instruction that stays in EX looks again in every cycle, so its operands hold still.
module tiny_operands
  import tiny_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic [4:0]  next_rs1,
    input  logic [4:0]  next_rs2,
    input  logic [4:0]  next_memory_rd,
    input  writeback_t  next_writeback,

    input  logic [63:0] memory_value,
    output logic [63:0] rs1_value,
    output logic [63:0] rs2_value
);
  source_e next_rs1_from, next_rs2_from, rs1_from, rs2_from;
  logic [63:0] rs1_stored, rs2_stored, writeback_value;

  // The textbook writes in the first half of WB, so that ID can read in the second. Writing at the
  // edge that starts WB comes to the same.
  tiny_register_file registers (
      .clk, .rst, .write(next_writeback),
      .rs1(next_rs1), .rs1_value(rs1_stored),
      .rs2(next_rs2), .rs2_value(rs2_stored)
  );

  tiny_forwarding forwarding (
      .rs1(next_rs1), .rs2(next_rs2), .memory_rd(next_memory_rd), .writeback_rd(next_writeback.rd),
      .rs1_from(next_rs1_from), .rs2_from(next_rs2_from)
  );

  always_ff @(posedge clk) begin
    rs1_from <= FORWARDING ? next_rs1_from : FROM_REGISTER_FILE;
    rs2_from <= FORWARDING ? next_rs2_from : FROM_REGISTER_FILE;
    writeback_value <= next_writeback.value;
  end

  function automatic logic [63:0] operand(source_e from, logic [63:0] stored);
    case (from)
      FROM_MEMORY_STAGE: return memory_value;
      FROM_WRITEBACK_STAGE: return writeback_value;
      default: return stored;
    endcase
  endfunction

  assign rs1_value = operand(rs1_from, rs1_stored);
  assign rs2_value = operand(rs2_from, rs2_stored);
endmodule
