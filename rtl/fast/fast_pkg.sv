// What the stages of `fast` hand each other. docs/pipeline.md gives the timing.
package fast_pkg;
  import tandem_config::*;
  import isa_pkg::*;
  import privilege_pkg::*;

  localparam int unsigned WAYS = CFG.cache_ways;
  localparam int unsigned WAY_BITS = WAYS > 1 ? $clog2(WAYS) : 1;
  localparam int unsigned LINE_BITS = $clog2(CFG.cache_line_bytes);
  localparam int unsigned WORD_BITS = LINE_BITS - 3;  // which 64-bit word of a line

  // Cycles from the FPU's operands to the result of a long operation.
  localparam int unsigned FLOAT_LATENCY = 8;

  // A store here first writes back and empties the data cache, since it makes the simulated disk,
  // or a device of the user's, read and write RAM.
  localparam logic [31:0] DOORBELL = bus_pkg::COMPONENT ? CFG.flush_address : 32'h1000_1050;
  localparam bit HAS_DOORBELL = bus_pkg::COMPONENT ? DOORBELL != 0 : HAS_S;

  typedef enum logic [3:0] {
    STALL_NONE,
    STALL_EMPTY,
    STALL_DATA_MISS,
    STALL_SERIAL,
    STALL_LOAD_USE,
    STALL_RESULT_USE,
    STALL_FLOAT_USE
  } stall_e;

  typedef enum logic [3:0] {
    FLUSH_NONE,
    FLUSH_FALSE_PREDICTION,
    FLUSH_TRAP,
    FLUSH_DATA_MISS,
    FLUSH_ATOMIC,
    FLUSH_MISPREDICT,
    FLUSH_MRET,
    FLUSH_FENCE_I,
    FLUSH_TLB_MISS,
    FLUSH_FENCE_VMA
  } flush_e;

  typedef enum logic [1:0] {
    TRANSFER_BRANCH,
    TRANSFER_JUMP,
    TRANSFER_CALL,
    TRANSFER_RETURN
  } transfer_e;

  typedef struct packed {
    logic       known;
    logic       taken;
    logic [1:0] counter;  // signed, so that a RAM of zeros is weakly taken
  } prediction_t;

  // PREDICT to the queue.
  typedef struct packed {
    logic        valid;
    logic        from_upper_half;
    logic        fault;
    logic        untranslated;  // the fault is a TLB miss
    logic [31:0] bits;
    prediction_t prediction;
    logic        predicted_half;
    pc_t         target;
  } fetched_t;

  // The aligner to DECODE.
  typedef struct packed {
    logic        valid;
    logic        compressed;
    logic        fault;
    logic        untranslated;  // the fault is a TLB miss
    logic [31:0] bits;
    prediction_t prediction;
    pc_t         target;
  } aligned_t;

  // An instruction from ISSUE on. An empty slot carries the pc of the next instruction, so the slot
  // behind any instruction holds the pc that was predicted to follow it.
  typedef struct packed {
    logic        valid;
    logic        compressed;
    logic        fault;
    logic        untranslated;  // the fault is a TLB miss
    prediction_t prediction;
    op_t         op;
    logic [31:0] bits;
    logic [PC_BITS-1:0] pc;
  } slot_t;

  // One-hot or zero: where the youngest writer of an operand is while its reader is in ISSUE.
  typedef struct packed {
    logic file;
    logic commit;
    logic late;
    logic memory;
    logic execute;
  } bypass_t;

  typedef struct packed {
    logic [63:0] a;
    logic [63:0] b;  // inverted if the ALU operation says so
    bypass_t     a_from;
    bypass_t     b_from;
  } operands_t;

  typedef struct packed {
    logic        valid;
    logic [4:0]  rd;
    logic [63:0] value;
  } writeback_t;

  // COMMIT to every stage before it.
  typedef struct packed {
    logic        valid;
    logic        beyond;      // the target does not fit in a pc
    logic        fence_i;
    logic        fence_vma;
    pc_t         target;
  } flush_t;

  // COMMIT to the predictor.
  typedef struct packed {
    logic        count;      // step a branch's counter
    logic        taken;
    logic        learn;      // record the flush's target
    logic        forget;
    logic        backward;
    transfer_e   transfer;
    logic [1:0]  counter;
    pc_t         last;
  } training_t;

  // The bus port to a cache.
  typedef struct packed {
    logic        valid;
    logic        last;
    logic        error;
    logic [63:0] data;
  } seen_reply_t;

  // MEMORY to the data cache.
  typedef struct packed {
    logic        read;
    logic        write;
    logic        uncached;
    logic [1:0]  size;
    logic [31:0] address;
  } access_t;

  // What the data cache holds for the instruction that is being fetched again.
  typedef struct packed {
    logic held;
    logic error;
  } outcome_t;

  typedef struct packed {
    logic fetch;
    logic store;
  } purpose_t;

  // A TLB's answer.
  typedef struct packed {
    logic         known;
    logic [31:12] number;
  } page_t;

  // What a TLB keeps of a page. The rights are the page table's and the PMP's together.
  typedef struct packed {
    logic [31:12] page;
    logic         for_machine;
    logic         paged;
    logic         user;
    logic         readable;
    logic         readable_by_mxr;
    logic         writable;
    logic         executable;
  } translation_t;

  // COMMIT to the walker.
  typedef struct packed {
    logic        start;
    purpose_t    purpose;
    logic [63:0] address;
  } walk_t;

  // What the walker holds for the instruction that is being fetched again.
  typedef struct packed {
    logic held;
    logic of_page;  // else an access fault
  } walk_fault_t;

  // The walker to the data cache, in place of the pipeline.
  typedef struct packed {
    logic        active;
    access_t     access;  // its address a cycle sooner than the rest
    logic        in_late;
    logic [63:0] store_value;
  } borrowed_t;

  // What MEMORY has found out for LATE.
  typedef struct packed {
    logic        false_prediction;
    logic        exception;
    cause_e      cause;
    logic        wrong_target;
    logic        target_beyond;
    logic        tlb_miss;
    logic        forbidden;    // by privilege or a CSR
    logic        fence_vma;
    logic        csr_write;
    csr_t        csr;
    pc_t         redirect;  // where a flush goes that is not a trap or an mret
  } findings_t;

  // Parked instructions stay in LATE while a slow unit works.
  function automatic logic parks(kind_t kind);
    return kind.csr || kind.divide || kind.multiply_high || kind.count_bits || kind.wfi ||
        kind.fence_i || kind.fp.to_integer || kind.fp.divide;
  endfunction

  function automatic logic is_atomic(kind_t kind);
    return kind.lr || kind.sc || kind.amo;
  endfunction

  // Nothing issues behind a serial instruction until it has committed.
  function automatic logic is_serial(kind_t kind);
    return parks(kind) || is_atomic(kind);
  endfunction

  function automatic logic counts_as_store(kind_t kind);
    return kind.store || kind.amo;
  endfunction

  function automatic logic is_uncached(logic [31:0] address, logic [1:0][31:0] host_words);
    is_uncached = !bus_pkg::is_memory(address[31:16]);
    for (int i = 0; i < 2; i++)
      is_uncached |= host_words[i] != 0 && host_words[i][31:6] == address[31:6];
  endfunction

  function automatic mode_e mode_for(purpose_t purpose, controls_t controls);
    return purpose.fetch ? controls.mode : data_mode(controls);
  endfunction

  function automatic logic allows(translation_t page, purpose_t purpose, mode_e mode, status_t status);
    logic suits_mode;
    suits_mode = mode == MODE_USER ? page.user : !page.user || status.sum && !purpose.fetch;
    return (suits_mode || !page.paged) && (purpose.fetch ? page.executable :
        purpose.store ? page.writable : page.readable || status.mxr && page.readable_by_mxr);
  endfunction

  function automatic logic [WAY_BITS-1:0] next_way(logic [WAY_BITS-1:0] way);
    return WAYS > 1 ? way + 1'b1 : '0;
  endfunction

endpackage
