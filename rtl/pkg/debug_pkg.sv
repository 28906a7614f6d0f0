// What the parts of the debugger say to each other, from the JTAG port inwards. The names of
// registers and fields are those of the RISC-V Debug Specification 1.0.
package debug_pkg;
  import isa_pkg::*;
  import privilege_pkg::*;

  localparam bit HAS_DEBUG = tandem_config::CFG.debug != 0;

  // A TAP to the transport. Asynchronous: it changes as `tck` rises.
  typedef struct packed {
    logic tck;
    logic tdi;     // as it was when `tck` last rose
    logic reset;   // in Test-Logic-Reset
    logic dtmcs;   // in Capture-DR or Shift-DR, with this register selected
    logic dmi;     // likewise
    logic shift;   // in Shift-DR
    logic update;  // in Update-DR
  } tap_t;

  // The transport to the Debug Module. `read` and `write` last a cycle, and the rest is steady for
  // some cycles before and after.
  typedef struct packed {
    logic        read;
    logic        write;
    logic [6:0]  address;
    logic [31:0] value;
  } dmi_t;

  // The Debug Module to the hart. All zero leaves the hart alone.
  typedef struct packed {
    logic        halt;
    logic        resume;   // until the hart is no longer halted
    logic        execute;  // until it has finished
    logic [31:0] word;     // the instructions at `word_index` of the cycle before
    logic [63:0] data;     // data1 and data0, which the hart sees as dscratch0
  } to_hart_t;

  typedef struct packed {
    logic        halted;
    logic        executing;
    logic [1:0]  word_index;
    logic        finished;     // for one cycle
    logic        failed;       // with `finished`: by an exception
    logic        writes_data;
    logic [63:0] data;
  } from_hart_t;

  // Debug mode to the CSR file.
  typedef struct packed {
    logic  interrupts;  // in the next cycle, whatever is enabled
    logic  masks;       // real interrupts
    logic  wakes;
    logic  halted;
    logic  diverts;     // this cycle's trap changes no CSR
    logic  sets_mode;
    mode_e mode;
    pc_t   target;      // of exceptions while halted
  } debug_effect_t;

  localparam logic [11:0] TSELECT = 12'h7a0, TDATA1 = 12'h7a1, TDATA2 = 12'h7a2;
  localparam logic [11:0] DCSR = 12'h7b0, DPC = 12'h7b1, DSCRATCH0 = 12'h7b2;

  // One-hot or zero.
  typedef struct packed {
    logic tselect;
    logic tdata1;
    logic tdata2;
    logic dcsr;
    logic dpc;
    logic dscratch0;
  } debug_csr_t;

  // A bit for each privilege mode.
  typedef struct packed {
    logic machine;
    logic supervisor;
    logic user;
  } modes_t;

  localparam modes_t ALL_MODES = '{machine: 1'b1, default: HAS_S};

  function automatic logic includes(modes_t modes, mode_e mode);
    return mode == MODE_MACHINE ? modes.machine : mode == MODE_USER ? modes.user : modes.supervisor;
  endfunction

endpackage
