// Up to 511 bytes in one block RAM. A pushed byte is at the head three cycles later, and so is the
// next after a pop. Push only when not `full`, and at most every other cycle.
module byte_queue (
    input  logic       clk,
    input  logic       rst,
    input  logic       push,
    input  logic [7:0] data,
    output logic       full,
    input  logic       pop,
    output logic       valid,
    output logic [7:0] head    // zero unless valid
);

  // A byte read while it is written is not yet valid.
  (* no_rw_check *) logic [7:0] bytes[512];
  logic [8:0] write_index, read_index, next_write_index;
  logic [7:0] fetched;
  logic fetched_valid;

  assign next_write_index = write_index + 9'd1;

  always_ff @(posedge clk) begin
    if (push) begin
      bytes[write_index] <= data;
      write_index <= next_write_index;
    end
    if (pop) read_index <= read_index + 9'd1;
    full <= next_write_index == read_index;

    fetched <= bytes[read_index];
    fetched_valid <= write_index != read_index && !pop;
    valid <= fetched_valid && !pop;
    head <= fetched_valid && !pop ? fetched : '0;

    if (rst) {write_index, read_index, fetched_valid, valid} <= '0;
  end

endmodule
