// Says which CSR an instruction names, whether it writes it, and whether it may. Combinational.
module csr_decoder
  import isa_pkg::*;
(
    input  logic [31:0] insn,
    output csr_t        csr,
    output logic        writes,
    output logic        illegal
);
  localparam int unsigned COUNTERS = tandem_config::CFG.hpm_counters;
  localparam logic [31:0] REAL_COUNTERS = ((32'd1 << COUNTERS) - 1) << 3;

  logic [11:0] address;
  logic is_event_counter, exists;

  assign address = insn[31:20];
  assign is_event_counter = address[4:2] != 0 || address[1:0] == 3;

  csr_e optional;
  always_comb begin
    optional = CSR_ZERO;
    if (HAS_FD)
      case (address)
        12'h001: optional = CSR_FFLAGS;
        12'h002: optional = CSR_FRM;
        12'h003: optional = CSR_FCSR;
        default: ;
      endcase
    if (HAS_S)
      casez (address)
        12'h100: optional = CSR_SSTATUS;
        12'h104: optional = CSR_SIE;
        12'h105: optional = CSR_STVEC;
        12'h106: optional = CSR_SCOUNTEREN;
        12'h10a: optional = CSR_SENVCFG;
        12'h140: optional = CSR_SSCRATCH;
        12'h141: optional = CSR_SEPC;
        12'h142: optional = CSR_SCAUSE;
        12'h143: optional = CSR_STVAL;
        12'h144: optional = CSR_SIP;
        12'h14d: optional = CSR_STIMECMP;
        12'h180: optional = CSR_SATP;
        12'h302: optional = CSR_MEDELEG;
        12'h303: optional = CSR_MIDELEG;
        12'h306: optional = CSR_MCOUNTEREN;
        12'h30a: optional = CSR_MENVCFG;
        12'b0011_1010_???0: optional = address[3:1] == 0 ? CSR_PMPCFG : CSR_PMP_ABSENT;
        12'h3b?: optional = address[3] ? CSR_PMP_ABSENT : CSR_PMPADDR;
        12'h3c?, 12'h3d?, 12'h3e?: optional = CSR_PMP_ABSENT;
        default: ;
      endcase
  end

  always_comb begin
    csr.name = CSR_ZERO;
    csr.index = address[2:0] - (HAS_S && address[11:7] == 5'b0011_1 ? 3'd0 : 3'd3);
    exists = 1'b1;
    case (address)
      12'h300: csr.name = CSR_MSTATUS;
      12'h301: csr.name = CSR_MISA;
      12'h304: csr.name = CSR_MIE;
      12'h305: csr.name = CSR_MTVEC;
      12'h320: csr.name = CSR_MCOUNTINHIBIT;
      12'h340: csr.name = CSR_MSCRATCH;
      12'h341: csr.name = CSR_MEPC;
      12'h342: csr.name = CSR_MCAUSE;
      12'h343: csr.name = CSR_MTVAL;
      12'h344: csr.name = CSR_MIP;
      12'hb00, 12'hc00: csr.name = CSR_MCYCLE;
      12'hc01: csr.name = CSR_TIME;
      12'hb02, 12'hc02: csr.name = CSR_MINSTRET;
      12'hf11, 12'hf12, 12'hf13, 12'hf14, 12'hf15: ;  // the identifiers and mconfigptr
      default: begin
        case ({address[11:5], 5'b0})
          12'h320, 12'hb00: exists = is_event_counter;
          12'hc00: exists = COUNTERS != 0;
          default: exists = 1'b0;
        endcase
        if (REAL_COUNTERS[address[4:0]]) csr.name = address[11] ? CSR_HPM_COUNTER : CSR_HPM_EVENT;
      end
    endcase
    if (optional != CSR_ZERO) {csr.name, exists} = {optional, 1'b1};
  end

  // Set and clear write unless the source field is zero, whatever that register holds.
  assign writes  = !insn[13] || insn[19:15] != 0;
  assign illegal = !exists || writes && address[11:10] == 2'b11;
endmodule
