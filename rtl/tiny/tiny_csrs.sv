// The CSRs, as the instruction in MEM reads and changes them.
module tiny_csrs
  import isa_pkg::*;
  import tiny_pkg::*;
(
    input  logic                 clk,
    input  logic                 rst,
    input  bus_pkg::interrupts_t interrupts,
    input  logic [63:0]          mtime,

    input  decoded_t             next,      // in MEM in the next cycle
    input  executed_t            executed,  // in MEM now
    input  logic                 valid,
    input  logic                 retires,
    input  logic                 traps,
    input  logic [31:0]          pc_high,

    output logic [63:0]          value,     // zero unless it is a CSR instruction
    output logic [63:0]          written,   // for the trace
    output logic                 wake,
    output logic                 interrupt,
    output cause_e               interrupt_cause,
    output logic [31:0]          trap_vector,
    output logic [63:0]          mepc
);
  decoded_t decoded;
  logic writes;
  pc_t vector, unused_vector;
  logic [63:0] unused_sepc;
  privilege_pkg::controls_t unused_controls;
  privilege_pkg::pmp_t unused_pmp;
  logic [63:0] write_value, from_registers, from_ram;

  assign decoded = executed.decoded;
  assign writes = valid && !executed.trap && decoded.writes_csr;
  assign value = from_registers | from_ram;

  // For a trap this is mtval, which EX has left in the result.
  logic [31:0] insn;
  assign insn = decoded.op.kind.csr && !executed.trap ? decoded.fetched.insn : '0;
  assign write_value = csr_update(insn, value, executed.result);

  csr_file registers (
      .clk, .rst, .interrupts, .mtime, .events('0), .retire(retires),
      .read_csr(decoded.csr), .read_value(from_registers),
      .write(writes), .write_csr(decoded.csr), .write_value, .written,
      .trap(traps), .trap_cause(executed.cause), .trap_pc({pc_high, decoded.fetched.pc[31:1]}),
      .mret(retires && decoded.op.kind.mret),
      .wake, .interrupt, .interrupt_cause, .mepc,
      .vector_cause(executed.cause), .interrupt_vector(vector),
      .exception_cause(executed.cause), .exception_vector(unused_vector),
      .sret(1'b0), .float_effect('0), .debug('0),
      .sepc(unused_sepc), .controls(unused_controls), .pmp(unused_pmp)
  );
  assign trap_vector = 32'({vector, 1'b0});

  // The hardware never looks at mscratch or mtval, so they can live in a block RAM, which an iCE40
  // has to spare. Row 0 stays zero, and is what every other CSR reads.
  function automatic logic [1:0] row(csr_e name);
    return {name == CSR_MTVAL, name == CSR_MSCRATCH};
  endfunction

  logic [1:0] write_row;
  assign write_row = row(traps ? CSR_MTVAL : writes ? decoded.csr.name : CSR_ZERO);

  block_ram #(.ADDRESS_BITS(2), .LANE_BITS(64)) ram (
      .clk, .write(write_row != 0 && !rst), .write_address(write_row), .write_data(write_value),
      .read_address(row(next.csr.name)), .read_data(from_ram)
  );
endmodule
