// What the stages of `fast` hand each other. docs/pipeline.md gives the timing.
package fast_pkg;
  import tandem_config::*;
  import isa_pkg::*;

  localparam int unsigned WAYS = CFG.cache_ways;
  localparam int unsigned WAY_BITS = WAYS > 1 ? $clog2(WAYS) : 1;
  localparam int unsigned LINE_BITS = $clog2(CFG.cache_line_bytes);
  localparam int unsigned WORD_BITS = LINE_BITS - 3;  // which 64-bit word of a line

  typedef enum logic [3:0] {
    STALL_NONE,
    STALL_EMPTY,
    STALL_DATA_MISS,
    STALL_SERIAL,
    STALL_LOAD_USE,
    STALL_RESULT_USE
  } stall_e;

  typedef enum logic [3:0] {
    FLUSH_NONE,
    FLUSH_FALSE_PREDICTION,
    FLUSH_TRAP,
    FLUSH_DATA_MISS,
    FLUSH_ATOMIC,
    FLUSH_MISPREDICT,
    FLUSH_MRET,
    FLUSH_FENCE_I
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
    logic [31:0] bits;
    prediction_t prediction;
    logic        predicted_half;
    logic [31:1] target;
  } fetched_t;

  // The aligner to DECODE.
  typedef struct packed {
    logic        valid;
    logic        compressed;
    logic        fault;
    logic [31:0] bits;
    prediction_t prediction;
    logic [31:1] target;
  } aligned_t;

  // An instruction from ISSUE on. An empty slot carries the pc of the next instruction, so the slot
  // behind any instruction holds the pc that was predicted to follow it.
  typedef struct packed {
    logic        valid;
    logic        compressed;
    logic        fault;
    prediction_t prediction;
    op_t         op;
    logic [31:0] bits;
    logic [31:0] pc;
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
    logic        beyond;      // the target has bits above 31
    logic        fence_i;
    logic [31:1] target;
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
    logic [31:1] last;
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

  // What MEMORY has found out for LATE.
  typedef struct packed {
    logic        false_prediction;
    logic        exception;
    cause_e      cause;
    logic        wrong_target;
    logic        target_beyond;
    logic        csr_write;
    csr_t        csr;
    logic [31:1] redirect;  // where a flush goes that is not a trap or an mret
  } findings_t;

  // Parked instructions stay in LATE while a slow unit works.
  function automatic logic parks(kind_t kind);
    return kind.csr || kind.divide || kind.multiply_high || kind.count_bits || kind.wfi ||
        kind.fence_i;
  endfunction

  function automatic logic is_atomic(kind_t kind);
    return kind.lr || kind.sc || kind.amo;
  endfunction

  // Nothing issues behind a serial instruction until it has committed.
  function automatic logic is_serial(kind_t kind);
    return parks(kind) || is_atomic(kind);
  endfunction

  function automatic logic [WAY_BITS-1:0] next_way(logic [WAY_BITS-1:0] way);
    return WAYS > 1 ? way + 1'b1 : '0;
  endfunction

endpackage
