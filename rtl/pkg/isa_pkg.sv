// The vocabulary that the decoder, the execution units and the CSRs share.
package isa_pkg;

  localparam bit HAS_A = tandem_config::CFG.ext_a != 0;
  localparam bit HAS_B = tandem_config::CFG.ext_b != 0;
  localparam bit HAS_ZICOND = tandem_config::CFG.ext_zicond != 0;
  localparam bit HAS_FD = tandem_config::CFG.ext_fd != 0;
  localparam bit HAS_S = tandem_config::CFG.ext_s != 0;

  // Enough for any address that can be fetched, and with Sv39 for the one just past the lower half.
  localparam int unsigned PC_BITS = HAS_S ? 40 : 32;
  typedef logic [PC_BITS-1:1] pc_t;

  // Whether the shared units give up speed to save logic cells.
  localparam bit SMALL = tandem_config::CFG.pipeline == tandem_config::PIPELINE_TINY;

  typedef enum logic [6:0] {
    OPCODE_LOAD      = 7'b0000011,
    OPCODE_MISC_MEM  = 7'b0001111,
    OPCODE_OP_IMM    = 7'b0010011,
    OPCODE_AUIPC     = 7'b0010111,
    OPCODE_OP_IMM_32 = 7'b0011011,
    OPCODE_STORE     = 7'b0100011,
    OPCODE_AMO       = 7'b0101111,
    OPCODE_OP        = 7'b0110011,
    OPCODE_LUI       = 7'b0110111,
    OPCODE_OP_32     = 7'b0111011,
    OPCODE_BRANCH    = 7'b1100011,
    OPCODE_JALR      = 7'b1100111,
    OPCODE_JAL       = 7'b1101111,
    OPCODE_SYSTEM    = 7'b1110011
  } opcode_e;

  // The classes are those of docs/full.md.
  typedef struct packed {
    logic any;         // loads and stores too
    logic quick;       // to an f or an x register
    logic long_;
    logic to_integer;
    logic divide;      // or square root
    logic writes_f;
    logic reads_frm;
  } float_kind_t;

  // What an instruction is. `fence` has no flag; only an atomic has several.
  typedef struct packed {
    float_kind_t fp;
    logic simple;         // add or logic
    logic shift;
    logic scaled_add;
    logic compare;
    logic select;         // min, max, czero, rev8, orc.b
    logic multiply;       // the low half
    logic multiply_high;
    logic divide;
    logic count_bits;
    logic load;
    logic store;
    logic lr;
    logic sc;
    logic amo;
    logic branch;
    logic jal;
    logic jalr;
    logic csr;
    logic ecall;
    logic ebreak;
    logic mret;
    logic sret;
    logic wfi;
    logic fence_i;
    logic fence_vma;
    logic illegal;
  } kind_t;

  localparam kind_t ILLEGAL = '{illegal: 1'b1, default: '0};

  typedef enum logic [1:0] {
    LOGIC_NONE,
    LOGIC_XOR,
    LOGIC_OR,
    LOGIC_AND
  } logic_e;

  // All zero gives zero, so that results can be ORed together.
  typedef struct packed {
    logic   add;
    logic   add_word;  // and sign-extend the low 32 bits
    logic   invert_b;  // with a carry in, so that a sum is a difference
    logic_e bitwise;
  } alu_op_t;

  typedef struct packed {
    logic left;
    logic right;
    logic word;
    logic unsigned_word;  // slli.uw
    logic rotate;
    logic arithmetic;
    logic extract;        // bext
    logic single;         // bclr, or with one of the next two, bset or binv
    logic sets;
    logic inverts;
    logic extend_byte;
    logic extend_half;
  } shift_op_t;

  // What a `select` picks, or a `count_bits` counts.
  typedef enum logic [2:0] {
    SELECT_MIN,
    SELECT_MAX,
    SELECT_CZERO_EQZ,
    SELECT_CZERO_NEZ,
    SELECT_REV8,
    SELECT_ORC_B
  } select_e;

  typedef enum logic [1:0] {
    COUNT_LEADING,
    COUNT_TRAILING,
    COUNT_ONES
  } count_e;

  typedef struct packed {
    kind_t      kind;
    logic       intricate;    // arithmetic that is not `simple`
    alu_op_t    alu;
    shift_op_t  shift;
    select_e    select;
    logic       word;         // a `w` or `.uw` form
    logic       is_unsigned;  // of a comparison
    logic [2:0] funct3;
    logic       writes_rd;    // never for x0
    logic [4:0] rd;
  } op_t;

  // Where the operands come from. One that nothing supplies, x0 included, is zero.
  typedef struct packed {
    logic        reads_rs1;
    logic        reads_rs2;
    logic [2:0]  reads_f;     // rs3, rs2 and rs1, as f registers
    logic        has_rs2;     // x0 included
    logic        hidden_rs1;  // an AMO's own register, in place of rs1
    logic        hidden_rs2;
    logic        a_is_pc;
    logic        b_is_imm;
    logic [4:0]  rs1;
    logic [4:0]  rs2;
    logic [31:0] imm;  // signed; also the offset of an address or a target
  } sources_t;

  typedef enum logic [5:0] {
    CSR_ZERO,
    CSR_MSTATUS,
    CSR_MISA,
    CSR_MIE,
    CSR_MIP,
    CSR_MTVEC,
    CSR_MCOUNTINHIBIT,
    CSR_MSCRATCH,
    CSR_MEPC,
    CSR_MCAUSE,
    CSR_MTVAL,
    CSR_MCYCLE,
    CSR_MINSTRET,
    CSR_TIME,
    CSR_HPM_COUNTER,
    CSR_HPM_EVENT,
    CSR_FFLAGS,
    CSR_FRM,
    CSR_FCSR,
    CSR_SSTATUS,
    CSR_SIE,
    CSR_SIP,
    CSR_STVEC,
    CSR_SCOUNTEREN,
    CSR_SENVCFG,
    CSR_SSCRATCH,
    CSR_SEPC,
    CSR_SCAUSE,
    CSR_STVAL,
    CSR_STIMECMP,
    CSR_SATP,
    CSR_MEDELEG,
    CSR_MIDELEG,
    CSR_MCOUNTEREN,
    CSR_MENVCFG,
    CSR_PMPCFG,
    CSR_PMPADDR,
    CSR_PMP_ABSENT
  } csr_e;

  typedef struct packed {
    csr_e       name;
    logic [2:0] index;  // which event counter or PMP entry, from 0
  } csr_t;

  // Bit 4 marks an interrupt.
  typedef enum logic [4:0] {
    CAUSE_FETCH_FAULT      = 5'h01,
    CAUSE_ILLEGAL          = 5'h02,
    CAUSE_BREAKPOINT       = 5'h03,
    CAUSE_LOAD_MISALIGNED  = 5'h04,
    CAUSE_LOAD_FAULT       = 5'h05,
    CAUSE_STORE_MISALIGNED = 5'h06,
    CAUSE_STORE_FAULT      = 5'h07,
    CAUSE_USER_ECALL       = 5'h08,
    CAUSE_SUPERVISOR_ECALL = 5'h09,
    CAUSE_ECALL            = 5'h0b,
    CAUSE_FETCH_PAGE_FAULT = 5'h0c,
    CAUSE_LOAD_PAGE_FAULT  = 5'h0d,
    CAUSE_STORE_PAGE_FAULT = 5'h0f,
    CAUSE_S_SOFTWARE       = 5'h11,
    CAUSE_S_TIMER          = 5'h15,
    CAUSE_S_EXTERNAL       = 5'h19,
    CAUSE_SOFTWARE         = 5'h13,
    CAUSE_TIMER            = 5'h17,
    CAUSE_EXTERNAL         = 5'h1b
  } cause_e;

  function automatic logic [63:0] mcause_value(logic [4:0] cause);
    return {cause[4], 59'b0, cause[3:0]};
  endfunction

  function automatic logic [63:0] widened(pc_t pc);
    return {{(64 - PC_BITS) {HAS_S && pc[PC_BITS-1]}}, pc, 1'b0};
  endfunction

  // The bits in which an address differs from its widened low part: zero if it fits in a pc.
  function automatic logic [63:PC_BITS] excess(logic [63:0] address);
    return address[63:PC_BITS] ^ {(64 - PC_BITS) {HAS_S && address[PC_BITS-1]}};
  endfunction

  // What the trap registers of either mode keep of a value.
  function automatic logic [63:0] legal_tvec(logic [63:0] value);
    return widened({value[PC_BITS-1:2], 1'b0}) | 64'(value[0]);
  endfunction

  function automatic logic [63:0] legal_epc(logic [63:0] value);
    return {value[63:1], 1'b0};
  endfunction

  function automatic logic [63:0] legal_cause(logic [63:0] value);
    return mcause_value({value[63], value[3:0]});
  endfunction

  function automatic logic [63:0] sign_extend_word(logic [31:0] value);
    return {{32{value[31]}}, value};
  endfunction

  // A term of an AND-OR multiplexer.
  function automatic logic [63:0] when(logic selected, logic [63:0] value);
    return selected ? value : '0;
  endfunction

  // a < b from the top bits of a, b and a - b: the difference cannot overflow if the two agree.
  function automatic logic is_less(logic is_unsigned, logic a, logic b, logic difference);
    return a == b ? difference : is_unsigned ? b : a;
  endfunction

  function automatic logic branch_taken(logic [2:0] funct3, logic equal, logic less);
    return (funct3[2] ? less : equal) ^ funct3[0];
  endfunction

  function automatic logic is_misaligned(logic [1:0] size, logic [2:0] offset);
    return (offset & ~(3'b111 << size)) != 0;
  endfunction

  // A narrow value repeated in every lane, so that a store needs no shifter.
  function automatic logic [63:0] store_lanes(logic [1:0] size, logic [63:0] value);
    unique case (size)
      2'd0: return {8{value[7:0]}};
      2'd1: return {4{value[15:0]}};
      2'd2: return {2{value[31:0]}};
      2'd3: return value;
    endcase
  endfunction

  // What a CSR instruction writes. For the immediate forms `rs1_value` is zero.
  function automatic logic [63:0] csr_update(logic [31:0] insn, logic [63:0] old_value,
                                             logic [63:0] rs1_value);
    logic [63:0] operand;
    operand = rs1_value | when(insn[14], 64'(insn[19:15]));
    return !insn[13] ? operand : insn[12] ? old_value & ~operand : old_value | operand;
  endfunction

endpackage
