// The trace port: all that the harness sees of a core. Synthesis leaves it unconnected.
// Every field describes the present cycle, before its clock edge.
package trace_pkg;

  localparam int unsigned MAX_STAGES = 8;

  // An instruction that retires or traps. The fields are RVFI's, with the value moved to the low
  // bytes in place of lane masks. A field that does not apply is zero.
  typedef struct packed {
    logic        valid;
    logic        trap;       // an exception or interrupt is taken in the instruction's place
    logic [1:0]  mode;
    logic [63:0] pc;
    logic [31:0] insn;       // 16 bits if compressed; zero for a fetch fault or an interrupt
    logic [5:0]  rd;         // from 32 up, an f register
    logic [63:0] rd_value;
    logic [4:0]  fflags;     // that the instruction raised
    logic        mem_read;
    logic        mem_write;
    logic [1:0]  mem_size;
    logic [63:0] mem_addr;
    logic [63:0] mem_wdata;
    logic        csr_write;  // a CSR instruction wrote, or mret or sret wrote mstatus
    logic [11:0] csr;
    logic [63:0] csr_value;  // as it would read back
    logic [63:0] cause;
    logic [63:0] tval;
  } retirement_t;

  // What a floating-point instruction writes after it has retired.
  typedef struct packed {
    logic [5:0]  rd;  // zero if there is nothing
    logic [63:0] value;
    logic [4:0]  fflags;
  } float_result_t;

  // Stages count from fetch. Each pipeline's document numbers its stages and causes.
  typedef struct packed {
    logic [MAX_STAGES-1:0]       occupied;
    logic [MAX_STAGES-1:0][31:0] pc;     // meaningful where occupied
    logic [3:0]                  stall;  // why no instruction issues; zero if one does
    logic [3:0]                  flush;  // why younger instructions are dropped; zero if not
    retirement_t                 retired;
    float_result_t               float_result;
  } trace_t;

endpackage
