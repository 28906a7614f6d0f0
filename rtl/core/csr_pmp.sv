// The PMP's registers. Its grain is a page, so that a TLB entry can hold its verdict.
module csr_pmp
  import isa_pkg::*;
  import privilege_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  csr_t        read_csr,
    output logic [63:0] read_value,  // zero for any other CSR
    input  logic        write,
    input  csr_t        write_csr,
    input  logic [63:0] write_value,
    output logic [63:0] written,     // likewise
    output pmp_t        entries,
    output logic        any_locked
);
  function automatic logic [63:0] viewed(csr_t csr, pmp_t pmp);
    pmp_entry_t entry;
    viewed = '0;
    if (csr.name == CSR_PMPCFG)
      for (int i = 0; i < PMP_ENTRIES; i++)
        viewed[8*i+:8] = {pmp[i].locked, 2'b0, pmp[i].match, pmp[i].rights};
    if (csr.name == CSR_PMPADDR) begin
      entry = pmp[csr.index];
      viewed[31:0] = entry.match == PMP_NAPOT ? {entry.address, 9'h1ff} :
          {entry.address[31:10], 10'b0};
    end
  endfunction

  // A locked range that starts at an entry's address holds that too.
  function automatic logic is_frozen(int i);
    return entries[i].locked || i + 1 < PMP_ENTRIES && entries[(i+1)%PMP_ENTRIES].locked &&
        entries[(i+1)%PMP_ENTRIES].match == PMP_TOR;
  endfunction

  pmp_t next;
  always_comb begin
    next = entries;
    if (write)
      for (int i = 0; i < PMP_ENTRIES; i++) begin
        if (write_csr.name == CSR_PMPCFG && !entries[i].locked) begin
          next[i].locked = write_value[8*i+7];
          next[i].match = write_value[8*i+4] ? PMP_NAPOT : write_value[8*i+3] ? PMP_TOR : PMP_OFF;
          next[i].rights = write_value[8*i+:3] & {1'b1, write_value[8*i], 1'b1};
        end
        if (write_csr.name == CSR_PMPADDR && write_csr.index == 3'(i) && !is_frozen(i))
          next[i].address = write_value[31:9];
      end
  end

  always_ff @(posedge clk)
    if (rst) begin
      entries <= '0;
      any_locked <= 1'b0;
    end else if (write) begin
      entries <= next;
      for (int i = 0; i < PMP_ENTRIES; i++) if (next[i].locked) any_locked <= 1'b1;
    end

  assign read_value = viewed(read_csr, entries);
  assign written = viewed(write_csr, next);
endmodule
