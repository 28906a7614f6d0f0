// Receives bytes, sampling each bit in its middle, and tells the two kinds of break apart: a short
// one ends the input, and one of 256 bits or more raises `long_break` for as long as it lasts.
module serial_receiver
  import soc_pkg::*;
#(
    parameter int BIT_CYCLES = 8
) (
    input  logic      clk,
    input  logic      rst,
    input  logic      line,  // asynchronous
    output received_t received,
    output logic      long_break
);

  localparam int BITS = $clog2(BIT_CYCLES) + 1;

  logic [1:0] synchroniser;
  logic [BITS-1:0] timer;
  logic [8:0] position;  // 0 is the start bit, 9 the stop bit
  logic level, busy, sample, in_frame, at_stop;

  assign level = synchroniser[1];
  assign sample = timer[BITS-1];
  assign long_break = position[8];

  always_ff @(posedge clk) begin
    synchroniser <= {synchroniser[0], line};
    timer <= !busy ? BITS'(BIT_CYCLES / 2 - 2) : sample ? BITS'(BIT_CYCLES - 2) : timer - 1'b1;
    at_stop <= position == 9'd9;
    received.valid <= 1'b0;
    received.ended <= 1'b0;

    if (!busy) begin
      busy <= !level;
      in_frame <= 1'b1;
      position <= '0;
    end else if (sample) begin
      if (!long_break) position <= position + 9'd1;
      if (at_stop) begin
        received.valid <= level;
        in_frame <= 1'b0;
        busy <= !level;
      end else if (in_frame) begin
        received.data <= {level, received.data[7:1]};
        if (position[3:0] == '0) busy <= !level;  // a glitch is no start bit
      end else begin
        received.ended <= level && received.data == '0 && !long_break;
        busy <= !level;
      end
    end

    if (rst) {synchroniser, busy} <= 3'b110;
  end

endmodule
