// Sends a byte as ten bits. After `send` it is not idle for exactly ten times BIT_CYCLES.
module serial_transmitter #(
    parameter int BIT_CYCLES = 2
) (
    input  logic       clk,
    input  logic       rst,
    input  logic       send,
    input  logic [7:0] data,
    output logic       idle,
    output logic       line
);

  localparam int BITS = $clog2(BIT_CYCLES) + 1;

  // The timer's sign marks a bit's last cycle. Ones follow the data, and so make the stop bit.
  logic [BITS-1:0] timer;
  logic [3:0] bits_left;
  logic [8:0] frame_n;  // inverted, so that the line is high from power-on
  logic bit_ends;

  assign bit_ends = timer[BITS-1];
  assign line = !frame_n[0];

  always_ff @(posedge clk) begin
    timer <= idle || bit_ends ? BITS'(BIT_CYCLES - 2) : timer - 1'b1;
    if (send) begin
      frame_n <= ~{data, 1'b0};
      bits_left <= 4'd9;
      idle <= 1'b0;
    end else if (bit_ends && !idle) begin
      frame_n <= frame_n >> 1;
      bits_left <= bits_left - 4'd1;
      idle <= bits_left == '0;
    end

    if (rst) {idle, frame_n[0]} <= 2'b10;
  end

endmodule
