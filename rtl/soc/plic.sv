// The platform-level interrupt controller: a few level sources, and a context for each of M and S
// mode. A source is pending for as long as its line is high and it is not claimed.
module plic
  import soc_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic [21:3] word,        // the address within the PLIC
    input  lanes_t      lanes,
    input  logic [63:0] wdata,
    output logic [63:0] rdata,
    input  sources_t    sources,
    input  sources_t    absent,      // wired, but with no device: their registers read 0
    output sources_t    claiming,    // the source that is claimed in this cycle
    output logic [1:0]  interrupts   // for each context, a cycle after its cause
);

  localparam int CONTEXTS = 2, SOURCES = $bits(sources_t), CLAIM_LANE = 4;

  typedef logic [2:0] level_t;
  typedef logic [$clog2(SOURCES)-1:0] number_t;

  level_t [SOURCES-1:0] priorities;
  level_t [CONTEXTS-1:0] thresholds;
  sources_t [CONTEXTS-1:0] enables;
  sources_t claimed, pending;
  assign pending = sources & WIRED_SOURCES & ~claimed;

  function automatic logic is_at(int offset);
    return word == 19'(offset >> 3);
  endfunction

  function automatic logic is_at_enables(int context_number);
    return is_at('h2000 + 'h80 * context_number);
  endfunction

  function automatic logic is_at_claim(int context_number);
    return is_at('h20_0000 + 'h1000 * context_number);
  endfunction

  // The first among the sources of highest priority; 0 if there is none.
  number_t [CONTEXTS-1:0] best;
  level_t [CONTEXTS-1:0] highest;
  always_comb
    for (int c = 0; c < CONTEXTS; c++) begin
      {best[c], highest[c]} = '0;
      for (int s = 0; s < SOURCES; s++)
        if (WIRED_SOURCES[s] && pending[s] && enables[c][s] && priorities[s] > highest[c]) begin
          best[c]    = number_t'(s);
          highest[c] = priorities[s];
        end
    end

  always_comb begin
    rdata = '0;
    claiming = '0;
    if (lanes.read != '0) begin
      for (int s = 0; s < SOURCES; s++)
        if (WIRED_SOURCES[s] && !absent[s] && is_at(4 * s)) rdata[32*(s%2)+:3] = priorities[s];
      if (is_at('h1000)) rdata = 64'(pending);
      for (int c = 0; c < CONTEXTS; c++) begin
        if (is_at_enables(c)) rdata = 64'(sources_t'(enables[c] & WIRED_SOURCES & ~absent));
        if (is_at_claim(c)) rdata = {32'(best[c]), 32'(thresholds[c])};
        if (is_at_claim(c) && lanes.read[CLAIM_LANE]) claiming = 1 << best[c] & WIRED_SOURCES;
      end
    end
  end

  always_ff @(posedge clk) begin
    for (int c = 0; c < CONTEXTS; c++) interrupts[c] <= highest[c] > thresholds[c];
    claimed <= claimed | claiming;

    if (lanes.write != '0)
      for (int s = 0; s < SOURCES; s++)
        if (WIRED_SOURCES[s]) begin
          if (is_at(4 * s) && lanes.write[4*(s%2)]) priorities[s] <= wdata[32*(s%2)+:3];
          for (int c = 0; c < CONTEXTS; c++) begin
            if (is_at_enables(c) && lanes.write[s/8]) enables[c][s] <= wdata[s];
            if (is_at_claim(c) && lanes.write[CLAIM_LANE] && enables[c][s] &&
                wdata[8*CLAIM_LANE+:8] == 8'(s))
              claimed[s] <= 1'b0;
          end
        end
    for (int c = 0; c < CONTEXTS; c++)
      if (lanes.write[0] && is_at_claim(c)) thresholds[c] <= wdata[2:0];

    if (rst) begin
      {thresholds, claimed, interrupts} <= '0;
      for (int s = 0; s < SOURCES; s++) priorities[s] <= level_t'(DIRECT_SOURCES[s]);
      enables <= {sources_t'(0), DIRECT_SOURCES};
    end
  end

endmodule
