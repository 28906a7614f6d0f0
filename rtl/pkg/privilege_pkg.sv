// The privileged state that the CSRs hold and the pipeline obeys.
package privilege_pkg;

  typedef enum logic [1:0] {
    MODE_USER       = 2'd0,
    MODE_SUPERVISOR = 2'd1,
    MODE_MACHINE    = 2'd3
  } mode_e;

  // The low bits of mstatus.
  typedef struct packed {
    logic       tsr;
    logic       tw;
    logic       tvm;
    logic       mxr;
    logic       sum;
    logic       mprv;
    logic [1:0] xs;
    logic [1:0] fs;
    mode_e      mpp;
    logic [1:0] vs;
    logic       spp;
    logic       mpie;
    logic       ube;
    logic       spie;
    logic       bit4;
    logic       mie;
    logic       bit2;
    logic       sie;
    logic       bit0;
  } status_t;

  typedef struct packed {
    logic execute;
    logic write;
    logic read;
  } rights_t;

  typedef enum logic [1:0] {
    PMP_OFF,
    PMP_TOR,
    PMP_NA4,
    PMP_NAPOT
  } pmp_match_e;

  typedef struct packed {
    logic        locked;
    pmp_match_e  match;
    rights_t     rights;
    logic [31:9] address;  // of pmpaddr: a page number, and one bit below it
  } pmp_entry_t;

  localparam int unsigned PMP_ENTRIES = 8;
  typedef pmp_entry_t [PMP_ENTRIES-1:0] pmp_t;

  typedef struct packed {
    logic         paged;            // satp
    logic [31:12] root;
    logic         sets_accessed;    // menvcfg.ADUE
    logic         has_timer;        // menvcfg.STCE
    logic         software_seip;    // without the PLIC's line
    logic [31:0]  mcounteren;
    logic [31:0]  scounteren;
  } supervisor_t;

  typedef struct packed {
    mode_e       mode;
    status_t     status;
    supervisor_t supervisor;
    logic        pmp_locked;  // any entry
    logic [2:0]  frm;
  } controls_t;

  // What floating-point instructions do to the CSRs in one cycle.
  typedef struct packed {
    logic       wrote_register;
    logic [4:0] flags;
  } float_effect_t;

  function automatic mode_e data_mode(controls_t controls);
    return controls.mode == MODE_MACHINE && controls.status.mprv ? controls.status.mpp :
        controls.mode;
  endfunction

endpackage
