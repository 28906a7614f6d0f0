// Cuts fetched words into instructions and queues them, so that fetch runs ahead of issue.
//
// The cutting is done on the way in, which leaves the way out a choice of two. An instruction is
// offered from the cycle after its word arrives. A flush empties the queue.
module fast_queue
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic     clk,
    input  logic     rst,
    input  logic     flush,
    input  fetched_t fetched,
    output logic     has_room,  // for the words in flight and one more
    output aligned_t aligned,
    input  logic     take
);
  localparam int unsigned DEPTH = 16;

  // The instructions that end in one word. A second one is always compressed. The first one's lower
  // half is kept apart, and read a cycle early, so that the expander starts from flip-flops.
  typedef struct packed {
    logic [15:0] first_upper;
    logic        first_compressed;
    logic        first_known;
    logic        has_second;
    logic [15:0] second;
    logic        second_known;
    logic        fault;
    logic        untranslated;
    logic        taken;             // the last of them
    logic [1:0]  counter;
    pc_t         target;
  } entry_t;

  logic [15:0] lower, upper, pending_half, first_lower;
  logic pending, taken, cut, lower_is_wide, upper_is_wide, ends_in_lower, upper_waits, push;
  entry_t incoming;

  assign {upper, lower} = fetched.bits;
  assign taken = fetched.prediction.taken;
  assign cut = taken && !fetched.predicted_half;
  assign lower_is_wide = lower[1:0] == 2'b11 && !fetched.fault;
  assign upper_is_wide = upper[1:0] == 2'b11 && !fetched.fault;
  assign ends_in_lower = pending || !fetched.from_upper_half && !lower_is_wide;
  assign upper_waits = (ends_in_lower || fetched.from_upper_half) && upper_is_wide && !taken;
  assign push = fetched.valid && !(fetched.from_upper_half && upper_waits);

  assign first_lower = pending ? pending_half : fetched.from_upper_half ? upper : lower;
  assign incoming = '{
          first_upper: pending ? lower : upper,
          first_compressed: !pending && (fetched.from_upper_half || !lower_is_wide || cut),
          first_known: fetched.prediction.known && fetched.predicted_half != ends_in_lower,
          has_second: ends_in_lower && !cut && !upper_waits,
          second: upper,
          second_known: fetched.prediction.known && fetched.predicted_half,
          fault: fetched.fault,
          untranslated: fetched.untranslated,
          taken: taken,
          counter: fetched.prediction.counter,
          target: fetched.target
      };

  logic [$bits(entry_t)-1:0] entries[DEPTH];
  logic [15:0] first_lowers[DEPTH];
  entry_t head;
  logic [15:0] offered;
  logic [3:0] write_at, read_at, read_ahead_at, count;
  logic occupied, at_second, is_last, pop;

  assign head = entries[read_at];
  assign is_last = at_second || !head.has_second;
  assign pop = occupied && take && is_last;
  assign has_room = count <= 4'(DEPTH - 4);

  assign aligned = '{
          valid: occupied,
          compressed: at_second || head.first_compressed,
          fault: head.fault,
          untranslated: head.untranslated,
          bits: {head.first_upper, offered},
          prediction: '{
              known: at_second ? head.second_known : head.first_known,
              taken: is_last && head.taken,
              counter: head.counter
          },
          target: head.target
      };

  always_ff @(posedge clk) begin
    // The place after the last entry is always free, so the write need not wait for `push`.
    entries[write_at] <= incoming;
    first_lowers[write_at] <= first_lower;
    if (push) write_at <= write_at + 4'd1;
    if (pop) {read_at, read_ahead_at} <= {read_ahead_at, read_ahead_at + 4'd1};
    if (take || !occupied)
      offered <= occupied && !is_last ? head.second :
          count > 1 ? first_lowers[read_ahead_at] : first_lower;
    occupied <= push || count > 1 || occupied && !pop;
    if (push != pop) count <= push ? count + 4'd1 : count - 4'd1;
    if (occupied && take) at_second <= !is_last;
    if (fetched.valid) begin
      pending <= upper_waits;
      pending_half <= upper;
    end

    if (rst || flush) begin
      write_at <= '0;
      read_at <= '0;
      read_ahead_at <= 4'd1;
      occupied <= 1'b0;
      count <= '0;
      at_second <= 1'b0;
      pending <= 1'b0;
    end
  end
endmodule
