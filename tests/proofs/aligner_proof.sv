// The load aligner of `fast` against a shift and an extension.
module aligner_proof (
    input  logic        clk,
    input  logic        enable,
    input  logic [2:0]  funct3,
    input  logic [2:0]  offset,
    input  logic [63:0] word,
    output logic        witness
);
  logic started = 1'b0, enabled;
  logic [2:0] kind, at;
  logic [63:0] value, bytes;

  fast_load_aligner aligner (.clk, .enable, .funct3, .offset, .word, .value);

  always_ff @(posedge clk) {started, enabled, kind, at} <= {1'b1, enable, funct3, offset};
  assign bytes = word >> 8 * at;

  always_comb
    if (started && !enabled) assert (value == 0);
    else if (started && (at & 3'((1 << kind[1:0]) - 1)) == 0)
      case (kind)
        0: assert (value == 64'($signed(bytes[7:0])));
        1: assert (value == 64'($signed(bytes[15:0])));
        2: assert (value == 64'($signed(bytes[31:0])));
        3: assert (value == bytes);
        4: assert (value == 64'(bytes[7:0]));
        5: assert (value == 64'(bytes[15:0]));
        6: assert (value == 64'(bytes[31:0]));
        default: ;
      endcase

  assign witness = started && enabled && value == '1;
endmodule
