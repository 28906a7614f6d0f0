// The 32 registers, as one block RAM for each read port. x0 is never written, and so reads zero.
//
// A value comes in the cycle after its register is named. A register read in the cycle in which it
// is written gives rubbish, which forwarding replaces.
module tiny_register_file
  import tiny_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  writeback_t  write,
    input  logic [4:0]  rs1,
    input  logic [4:0]  rs2,
    output logic [63:0] rs1_value,
    output logic [63:0] rs2_value
);
  logic writes;
  assign writes = write.rd != 0 && !rst;

  block_ram #(.ADDRESS_BITS(5), .LANE_BITS(64)) first (
      .clk, .write(writes), .write_address(write.rd), .write_data(write.value),
      .read_address(rs1), .read_data(rs1_value)
  );

  block_ram #(.ADDRESS_BITS(5), .LANE_BITS(64)) second (
      .clk, .write(writes), .write_address(write.rd), .write_data(write.value),
      .read_address(rs2), .read_data(rs2_value)
  );
endmodule
