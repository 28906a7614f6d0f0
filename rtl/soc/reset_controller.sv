// A board's three resets, each implied by the one before. All are synchronous, and `rst` lasts
// 256 cycles beyond its cause, which outlasts any open bus transaction.
module reset_controller (
    input  logic clk,
    input  logic clock_good,    // asynchronous
    input  logic button,        // asynchronous
    input  logic long_break,
    input  logic restart,
    output logic power_on_rst,  // the clock is not yet steady
    output logic cold_rst,      // or the user asked
    output logic rst,           // or a program ended
    output logic by_break       // the last cold reset was a break
);

  // Configuration of the FPGA sets these initial values.
  logic [3:0] clock_good_age = '0;
  logic [1:0] button_age = '0;
  logic [8:0] timer = '0;
  logic cold_cause;

  assign power_on_rst = !clock_good_age[3];

  always_ff @(posedge clk) begin
    clock_good_age <= {clock_good_age[2:0], clock_good};
    button_age <= {button_age[0], button};
    cold_cause <= power_on_rst || button_age[1] || long_break;

    if (power_on_rst || cold_cause || restart) timer <= '0;
    else if (!timer[8]) timer <= timer + 9'd1;
    rst <= !timer[8];
    cold_rst <= cold_cause || cold_rst && !timer[8];
    by_break <= !power_on_rst && !button_age[1] && (long_break || by_break);
  end

endmodule
