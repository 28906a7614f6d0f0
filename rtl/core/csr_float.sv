// fcsr, and its two halves as CSRs of their own.
module csr_float
  import isa_pkg::*;
  import privilege_pkg::*;
(
    input  logic          clk,
    input  logic          rst,
    input  csr_e          read_name,
    output logic [63:0]   read_value,  // zero for any other CSR
    input  logic          write,
    input  csr_e          write_name,
    input  logic [63:0]   write_value,
    output logic [63:0]   written,     // likewise
    input  float_effect_t effect,
    output logic          changed,
    output logic [2:0]    frm
);
  logic [7:0] fcsr, next;

  function automatic logic [63:0] viewed(csr_e name, logic [7:0] bits);
    return when(name == CSR_FFLAGS, 64'(bits[4:0])) | when(name == CSR_FRM, 64'(bits[7:5])) |
        when(name == CSR_FCSR, 64'(bits));
  endfunction

  always_comb begin
    next = fcsr | 8'(effect.flags);
    if (write && write_name == CSR_FFLAGS) next[4:0] = write_value[4:0];
    if (write && write_name == CSR_FRM) next[7:5] = write_value[2:0];
    if (write && write_name == CSR_FCSR) next = write_value[7:0];
  end

  always_ff @(posedge clk) fcsr <= rst ? '0 : next;

  assign read_value = viewed(read_name, fcsr);
  assign written = viewed(write_name, next);
  assign changed = effect != 0 || write && write_name inside {CSR_FFLAGS, CSR_FRM, CSR_FCSR};
  assign frm = fcsr[7:5];
endmodule
