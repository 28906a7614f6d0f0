// The JTAG transport's dtmcs and dmi. TCK is sampled like any other input, so there is no second
// clock and the Debug Module is never busy. TCK must stay high, and low, for six cycles or more.
module debug_transport
  import debug_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  tap_t        tap,
    output logic        tdo,
    output dmi_t        dmi,
    input  logic [31:0] reply  // to the last read, within four cycles
);
  localparam logic [31:0] DTMCS = 32'h71;  // version 1.0, seven address bits, no idle cycles
  localparam logic [1:0] READ = 2'd1, WRITE = 2'd2;

  // The TAP's outputs race with TCK. So its state is taken a cycle before the last in which TCK was
  // low, and TDI a cycle after the first in which it was high.
  tap_t [4:1] aged;
  tap_t state;
  logic rises, tdi;
  assign rises = aged[2].tck && !aged[3].tck;
  assign state = aged[4];
  assign tdi = aged[2].tdi;

  logic [40:0] shifter;
  logic captures, shifts, in_dmi, reads, writes;

  always_ff @(posedge clk) begin
    aged <= {aged[3:1], tap};
    captures <= rises && (state.dtmcs || state.dmi) && !state.shift;
    shifts <= rises && (state.dtmcs || state.dmi) && state.shift;
    reads <= rises && state.update && in_dmi && shifter[1:0] == READ;
    writes <= rises && state.update && in_dmi && shifter[1:0] == WRITE;

    // Update-DR does not say which register it is for.
    if (rises) in_dmi <= state.dmi || in_dmi && !state.dtmcs && !state.update && !state.reset;

    // A scan of dtmcs leaves the address alone. Its writable bits only clear errors, and none occur.
    if (captures) shifter[33:0] <= in_dmi ? {reply, 2'b00} : 34'(DTMCS);
    else if (shifts) begin
      shifter[33:0] <= shifter[34:1];
      if (in_dmi) shifter[40:34] <= {tdi, shifter[40:35]};
      else shifter[31] <= tdi;
    end

    if (rst) in_dmi <= 1'b0;
  end

  assign tdo = shifter[0];
  assign dmi = '{read: reads, write: writes, address: shifter[40:34], value: shifter[33:2]};
endmodule
