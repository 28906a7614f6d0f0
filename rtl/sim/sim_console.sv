// The UART's line side in simulation: the host's console, asked for input only when the guest
// shows that it wants some.
module sim_console
  import soc_pkg::*, tandem_config::*;
(
    input  logic       clk,
    input  logic       rst,
    input  logic       send,
    input  logic [7:0] data,
    output logic       transmitter_idle,
    input  logic       polled,
    input  logic       listening,
    input  logic       removed,
    output received_t  received
);

  localparam int CONSOLE_ENDED = -2;

  import "DPI-C" function void host_console_write(input byte unsigned data);
  // A byte, -1 for nothing yet, or CONSOLE_ENDED.
  import "DPI-C" function int host_console_read();

  if (CFG.uart_baud == 0) begin : instant
    assign transmitter_idle = 1'b1;
  end else begin : paced
    /* verilator lint_off PINCONNECTEMPTY */
    serial_transmitter #(.BIT_CYCLES(bit_cycles(CFG.clock_hz, CFG.uart_baud))) transmitter (
        .clk, .rst, .send, .data, .idle(transmitter_idle), .line()
    );
    /* verilator lint_on PINCONNECTEMPTY */
  end

  logic [7:0] cycle;
  logic polled_before;
  logic answered;  // with a byte that is not yet removed, or with the end
  logic [1:0] end_age;  // the end takes as long to show as a byte does through the queue

  always_ff @(posedge clk) begin
    cycle <= cycle + 8'd1;
    received.valid <= 1'b0;
    {received.ended, end_age} <= {end_age, 1'b0};

    if (rst) {cycle, polled_before, answered, end_age, received.ended} <= '0;
    else begin
      if (send) host_console_write(data);
      if (send || polled) polled_before <= polled;
      if (removed) answered <= 1'b0;
      if (!answered && (listening ? cycle == '0 : polled && polled_before)) begin
        automatic int answer = host_console_read();
        received.valid <= answer >= 0;
        received.data <= 8'(answer);
        end_age[0] <= answer == CONSOLE_ENDED;
        answered <= answer >= 0 || answer == CONSOLE_ENDED;
      end
    end
  end

endmodule
