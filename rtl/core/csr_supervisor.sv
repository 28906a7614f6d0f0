// The CSRs that come with S mode, and its three interrupts.
module csr_supervisor
  import isa_pkg::*;
  import privilege_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic        external,     // the PLIC's line
    input  logic [63:0] mtime,
    input  csr_e        read_name,
    output logic [63:0] read_value,   // zero for any other CSR; of mie and mip, S mode's bits
    input  logic        write,
    input  csr_e        write_name,
    input  logic [63:0] write_value,  // also a trap's stval
    output logic [63:0] written,      // as `read_value`
    input  logic        trap,         // into S mode
    input  cause_e      trap_cause,
    input  logic [63:1] trap_pc,
    output logic [15:0] pending,      // and enabled
    output logic [15:0] medeleg,
    output logic [15:0] mideleg,
    output logic [63:0] stvec,
    output logic [63:0] sepc,
    output supervisor_t controls
);
  localparam int SOFTWARE = 1, TIMER = 5, EXTERNAL = 9, STCE = 63, ADUE = 61, FIOM = 0;
  localparam logic [63:0] INTERRUPTS = 1 << SOFTWARE | 1 << TIMER | 1 << EXTERNAL;
  localparam logic [63:0] COUNTERS = (64'd8 << tandem_config::CFG.hpm_counters) - 1;
  localparam logic [3:0] BARE = 4'd0, SV39 = 4'd8;

  logic [63:0] enabled, raised, mcounteren, scounteren, menvcfg, senvcfg;
  logic [63:0] sscratch, scause, stval, stimecmp, satp;
  logic timer_due;

  function automatic logic [63:0] with_lines(logic [63:0] bits);
    with_lines = bits | 64'(external) << EXTERNAL;
    if (menvcfg[STCE]) with_lines[TIMER] = timer_due;
  endfunction

  function automatic logic [63:0] merged(logic [63:0] old_value, logic [63:0] writable);
    return old_value & ~writable | write_value & writable;
  endfunction

  // What the register behind a CSR holds once `write_value` is written to it.
  function automatic logic [63:0] legal(csr_e name);
    case (name)
      CSR_MIE, CSR_MIDELEG: return write_value & INTERRUPTS;
      CSR_SIE: return merged(enabled, 64'(mideleg));
      CSR_MIP: return merged(raised, INTERRUPTS & ~(64'(menvcfg[STCE]) << TIMER));
      CSR_SIP: return merged(raised, 64'(mideleg) & 1 << SOFTWARE);
      CSR_MEDELEG: return write_value & 64'hb3fe;
      CSR_MCOUNTEREN, CSR_SCOUNTEREN: return write_value & COUNTERS;
      CSR_MENVCFG: return write_value & (1 << STCE | 1 << ADUE | 1 << FIOM);
      CSR_SENVCFG: return write_value & 1 << FIOM;
      CSR_STVEC: return legal_tvec(write_value);
      CSR_SEPC: return legal_epc(write_value);
      CSR_SCAUSE: return legal_cause(write_value);
      CSR_SSCRATCH, CSR_STVAL, CSR_STIMECMP: return write_value;
      CSR_SATP:
      return write_value[63:60] inside {BARE, SV39} ? write_value & {SV39, 60'hf_ffff} : satp;
      default: return '0;
    endcase
  endfunction

  function automatic logic [63:0] held(csr_e name);
    case (name)
      CSR_MIE, CSR_SIE: return enabled;
      CSR_MIP, CSR_SIP: return raised;
      CSR_MEDELEG: return 64'(medeleg);
      CSR_MIDELEG: return 64'(mideleg);
      CSR_MCOUNTEREN: return mcounteren;
      CSR_SCOUNTEREN: return scounteren;
      CSR_MENVCFG: return menvcfg;
      CSR_SENVCFG: return senvcfg;
      CSR_STVEC: return stvec;
      CSR_SEPC: return sepc;
      CSR_SCAUSE: return scause;
      CSR_SSCRATCH: return sscratch;
      CSR_STVAL: return stval;
      CSR_STIMECMP: return stimecmp;
      CSR_SATP: return satp;
      default: return '0;
    endcase
  endfunction

  function automatic logic [63:0] viewed(csr_e name, logic [63:0] register);
    viewed = name inside {CSR_MIP, CSR_SIP} ? with_lines(register) : register;
    if (name inside {CSR_SIE, CSR_SIP}) viewed &= 64'(mideleg);
  endfunction

  assign read_value = viewed(read_name, held(read_name));
  assign written = viewed(write_name, legal(write_name));

  always_ff @(posedge clk) begin
    timer_due <= mtime >= stimecmp;

    if (write)
      case (write_name)
        CSR_MIE: enabled <= legal(CSR_MIE);
        CSR_SIE: enabled <= legal(CSR_SIE) & INTERRUPTS;
        CSR_MIP: raised <= legal(CSR_MIP) & INTERRUPTS;
        CSR_SIP: raised <= legal(CSR_SIP) & INTERRUPTS;
        CSR_MEDELEG: medeleg <= 16'(legal(CSR_MEDELEG));
        CSR_MIDELEG: mideleg <= 16'(legal(CSR_MIDELEG));
        CSR_MCOUNTEREN: mcounteren <= legal(CSR_MCOUNTEREN);
        CSR_SCOUNTEREN: scounteren <= legal(CSR_SCOUNTEREN);
        CSR_MENVCFG: menvcfg <= legal(CSR_MENVCFG);
        CSR_SENVCFG: senvcfg <= legal(CSR_SENVCFG);
        CSR_STVEC: stvec <= legal(CSR_STVEC);
        CSR_SEPC: sepc <= legal(CSR_SEPC);
        CSR_SCAUSE: scause <= legal(CSR_SCAUSE);
        CSR_SSCRATCH: sscratch <= write_value;
        CSR_STVAL: stval <= write_value;
        CSR_STIMECMP: stimecmp <= write_value;
        CSR_SATP: satp <= legal(CSR_SATP) & {SV39, 60'hf_ffff};
        default: ;
      endcase

    if (trap) begin
      sepc   <= {trap_pc, 1'b0};
      scause <= mcause_value(trap_cause);
      stval  <= write_value;
    end

    if (rst) begin
      {enabled, raised, medeleg, mideleg, mcounteren, scounteren, senvcfg} <= '0;
      {stvec, sepc, scause, sscratch, stval, satp} <= '0;
      menvcfg  <= 1 << ADUE;
      stimecmp <= '1;
    end
  end

  assign pending = 16'(with_lines(raised) & enabled);
  assign controls = '{
          paged: satp[63],
          root: satp[19:0],
          sets_accessed: menvcfg[ADUE],
          has_timer: menvcfg[STCE],
          software_seip: raised[EXTERNAL],
          mcounteren: mcounteren[31:0],
          scounteren: scounteren[31:0]
      };
endmodule
