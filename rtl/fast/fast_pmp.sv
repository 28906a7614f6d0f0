// What the PMP allows in a page, a cycle after it is asked.
module fast_pmp
  import privilege_pkg::*;
(
    input  logic         clk,
    input  logic         ask,
    input  pmp_t         entries,
    input  logic [31:12] page,
    input  logic         in_machine,
    output rights_t      rights
);
  function automatic logic [PMP_ENTRIES-1:0] matching();
    logic [31:9] address, ignored;
    logic below, below_previous;
    below_previous = 1'b0;
    for (int i = 0; i < PMP_ENTRIES; i++) begin
      address = entries[i].address;
      ignored = address & ~(address + 1'b1);  // its trailing ones
      below = 22'(page) < address[31:10];
      matching[i] = entries[i].match == PMP_TOR && below && !below_previous ||
          entries[i].match == PMP_NAPOT && ((22'(page) ^ address[31:10]) & ~ignored[30:9]) == 0;
      below_previous = below;
    end
  endfunction

  logic [PMP_ENTRIES-1:0] matched;
  logic for_machine;
  always_ff @(posedge clk) if (ask) {matched, for_machine} <= {matching(), in_machine};

  always_comb begin
    rights = {3{for_machine}};
    for (int i = PMP_ENTRIES - 1; i >= 0; i--)
      if (matched[i]) rights = entries[i].rights | {3{for_machine && !entries[i].locked}};
  end
endmodule
