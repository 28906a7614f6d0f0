// What the five stages of `tiny` hand each other. docs/tiny.md has the diagram and the timing.
package tiny_pkg;
  import isa_pkg::*;
  import tandem_config::*;

  localparam bit FORWARDING = CFG.forwarding == FORWARDING_ON;
  localparam bit SHARED_PORT = CFG.memory_ports == 1 && !bus_pkg::COMPONENT;
  localparam int COUNTER_INDEX_BITS = $clog2(CFG.pht_entries);

  // ---- The pipeline registers. Each holds the one before it; synthesis keeps what is used. ----

  // IF/ID
  typedef struct packed {
    logic [31:0] pc;
    logic [31:0] bits;         // as fetched, for the trace
    logic [31:0] insn;         // expanded to 32 bits, unless it is illegal
    logic        compressed;
    logic        fault;        // it lies outside memory
    logic        second_half;  // but its first half does not
  } fetched_t;

  typedef struct packed {
    logic                          taken;
    logic [COUNTER_INDEX_BITS-1:0] index;
    logic [1:0]                    counter;
  } prediction_t;

  // ID/EX. Register 0 stands for an operand that is not read, and a result that is not written.
  typedef struct packed {
    fetched_t    fetched;
    op_t         op;
    logic [4:0]  rs1;
    logic [4:0]  rs2;
    logic [4:0]  rd;
    logic        a_is_pc;
    logic        b_is_imm;
    logic [32:0] imm;        // signed
    prediction_t prediction;
    csr_t        csr;
    logic        writes_csr;
    logic        exception;
    cause_e      cause;
  } decoded_t;

  // EX/MEM
  typedef struct packed {
    decoded_t    decoded;
    logic [63:0] result;       // or an address, a jump's target, a CSR's operand, or mtval
    logic [63:0] store_data;   // in every lane
    logic [31:0] other_pc;     // where a mispredicted branch goes; else the next instruction
    logic        taken;
    logic        mispredicted;
    logic        device;       // a load or store that needs the bus
    logic        trap;
    cause_e      cause;
  } executed_t;

  // MEM/WB
  typedef struct packed {
    logic [4:0]  rd;
    logic [63:0] value;
  } writeback_t;

  // ---- Hazards ----

  typedef enum logic [1:0] {
    FROM_REGISTER_FILE,
    FROM_MEMORY_STAGE,
    FROM_WRITEBACK_STAGE
  } source_e;

  // Why no instruction leaves ID.
  typedef enum logic [3:0] {
    STALL_NONE,
    STALL_MEMORY_PORT,
    STALL_EMPTY,
    STALL_DEVICE,
    STALL_MULTIPLY,
    STALL_DIVIDE,
    STALL_WFI,
    STALL_LOAD_USE,
    STALL_RESULT_USE
  } stall_e;

  // Why younger instructions are dropped.
  typedef enum logic [3:0] {
    FLUSH_NONE,
    FLUSH_TRAP,
    FLUSH_MISPREDICT,
    FLUSH_JUMP,
    FLUSH_MRET,
    FLUSH_FENCE_I,
    FLUSH_CSR_WRITE,
    FLUSH_TOHOST,
    FLUSH_PREDICTED_TAKEN
  } flush_e;

  // ---- Memory. RAM and ROM answer in the cycle after they are given an address. ----
  //
  // A component has neither: its fetches may be late or fail, and all its data is on the bus.

  typedef struct packed {
    logic [31:0] fetch_address;  // of 32 bits, which may start at any half word
    logic        flush;          // what was fetched ahead may be out of date
    logic        data_valid;     // a shared port ignores `fetch_address`
    logic [31:0] data_address;
    logic [7:0]  write;          // the lanes of the 64-bit word
    logic [63:0] wdata;
  } memory_request_t;

  typedef struct packed {
    logic [31:0] fetched;
    logic        missing;  // in a component: not yet, so ask again
    logic [1:0]  failed;   // in a component: for each half
    logic [63:0] loaded;
  } memory_reply_t;

  // A board's sizes are powers of two, for which a mask saves the comparison's carry chain.
  function automatic logic below(logic [18:0] page, logic [18:0] pages);
    return (pages & pages - 1) == 0 ? pages != 0 && (page & -pages) == 0 : page < pages;
  endfunction

  // Low RAM is the start of RAM again.
  function automatic logic in_ram(logic [31:12] page, logic [31:0] ram_bytes);
    if (page[31]) return below(page[30:12], ram_bytes[30:12]);
    return page[30:24] == 7'h08 && below(19'(page[23:12]), CFG.low_ram_bytes[30:12]) &&
        below(19'(page[23:12]), ram_bytes[30:12]);
  endfunction

  function automatic logic in_rom(logic [31:12] page);
    localparam logic [7:0] PAGES = 8'((2 << (CFG.rom_bytes >> 12)) - 2);
    return page[31:15] == 0 && PAGES[page[14:12]];
  endfunction

endpackage
