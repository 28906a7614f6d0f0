// Stages 4 and 5: shifts the sum left until its top bit is set or its headroom is used up, first by
// groups of 16 bits and then by bits.
module fpu_normaliser
  import fpu_pkg::*;
(
    input  logic        clk,
    input  logic [ 5:4] enable,
    input  label_t      label_in,
    input  window_t     sum,
    output label_t      label,
    output logic [65:0] digits     // the last is sticky
);
  localparam int GROUPS = (WINDOW_BITS + 15) / 16;
  localparam int KEPT_GROUPS = 5;

  label_t coarse_label;
  logic [16*KEPT_GROUPS-1:0] coarse;
  logic coarse_sticky;
  logic [15:0] limit;  // the bit that uses up the headroom if it comes to the top

  task automatic by_groups();
    logic [16*GROUPS-1:0] shifted = {sum, {16 * GROUPS - WINDOW_BITS{1'b0}}};
    logic [15:0] nonzero = '0, last = '0;
    logic [3:0] count;
    logic sticky = 1'b0, limited = 1'b0, above = 1'b0;
    label_t next = label_in;
    for (int i = 0; i < GROUPS; i++) begin
      nonzero[15-i] = shifted[16*(GROUPS-1-i)+:16] != 0;
      last[15-i] = label_in.headroom[11:4] == 8'(i);
      limited |= last[15-i] && !above;
      above |= nonzero[15-i];
    end
    count = leading_zeros(nonzero | last);
    for (int i = KEPT_GROUPS; i < GROUPS; i++)
      sticky |= nonzero[15-i] && (nonzero | last) >> 15 - (i - KEPT_GROUPS) != 0;
    for (int i = 3; i >= 0; i--) if (count[i]) shifted <<= 16 << i;
    next.headroom[12:4] -= 9'(count);
    if (nonzero == 0 && next.subtract && !next.infinite) next.negative = next.target.rounding == DOWN;

    coarse_label <= next;
    coarse <= shifted[16*GROUPS-1-:16*KEPT_GROUPS];
    coarse_sticky <= sticky;
    limit <= limited ? 16'h8000 >> label_in.headroom[3:0] : '0;
  endtask

  task automatic by_bits();
    logic [3:0] count = leading_zeros(coarse[79:64] | limit);
    logic [79:0] shifted = coarse;
    label_t next = coarse_label;
    for (int i = 3; i >= 0; i--) if (count[i]) shifted <<= 1 << i;
    next.headroom -= 13'(count);

    label <= next;
    digits <= {shifted[79:15], coarse_sticky || (coarse[14:0] & 15'h7fff >> count) != 0};
  endtask

  always_ff @(posedge clk) if (enable[4]) by_groups();
  always_ff @(posedge clk) if (enable[5]) by_bits();
endmodule
