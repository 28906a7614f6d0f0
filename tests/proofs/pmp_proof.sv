// The PMP's verdict on a page, against the specification's rule for any one byte of it.
module pmp_proof
  import privilege_pkg::*;
(
    input  logic        clk,
    input  pmp_t        entries,
    input  logic [31:0] address,
    input  logic        in_machine,
    output logic        witness
);
  logic [34:0] from, to, offsets;
  logic covers, decided, all_ones;
  rights_t specified;

  always_comb begin
    {to, decided} = '0;
    specified = {3{in_machine}};
    for (int i = 0; i < PMP_ENTRIES; i++) begin
      from = to;
      to = {1'b0, entries[i].address[31:10], 12'b0};

      // A range of 2^(n + 3) bytes has n trailing ones in pmpaddr, of which the grain gives 9.
      {offsets, all_ones} = {35'hfff, 1'b1};
      for (int n = 9; n < 32; n++) begin
        all_ones &= entries[i].address[n];
        offsets[n+3] = all_ones;
      end

      covers = entries[i].match == PMP_TOR && from <= address && address < to ||
          entries[i].match == PMP_NAPOT && (address | offsets) == (to | offsets);
      if (covers && !decided) specified = in_machine && !entries[i].locked ? '1 : entries[i].rights;
      decided |= covers;
    end
  end

  logic started = 1'b0;
  pmp_t asked;
  rights_t rights, expected;

  fast_pmp pmp (.clk, .ask(1'b1), .entries, .page(address[31:12]), .in_machine, .rights);
  always_ff @(posedge clk) {started, asked, expected} <= {1'b1, entries, specified};

  always_comb if (started && entries == asked) assert (rights == expected);
  assign witness = started && entries == asked && rights == 3'b101;
endmodule
