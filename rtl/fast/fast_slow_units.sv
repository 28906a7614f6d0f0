// The units that work for an instruction parked in LATE. Its operands do not change from the cycle
// before `start` until `done`.
module fast_slow_units
  import isa_pkg::*;
  import fast_pkg::*;
(
    input  logic         clk,
    input  logic         rst,
    input  logic         start,
    input  slot_t        parked_slot,
    input  logic  [63:0] parked_a,
    input  logic  [63:0] parked_b,
    input  logic  [63:0] csr_value,
    input  logic         wake,
    input  logic         swept,
    output logic         done,
    output logic  [63:0] result
);
  // Copies, so that these bulky units do not pull the late ALU apart.
  slot_t slot;
  logic [63:0] a, b;
  always_ff @(posedge clk) {slot, a, b} <= {parked_slot, parked_a, parked_b};

  kind_t kind;
  logic [63:0] product, quotient, csr_read;
  logic [6:0] count;
  logic multiplied, divided, sleeping;
  logic [3:1] since_start;

  assign kind = slot.op.kind;

  fast_high_product high_product (
      .clk,
      .rst,
      .start(start && kind.multiply_high),
      .funct3(slot.op.funct3[1:0]),
      .a,
      .b,
      .done(multiplied),
      .result(product)
  );

  fast_divider divider (
      .clk,
      .rst,
      .start(start && kind.divide),
      .funct3(slot.op.funct3[1:0]),
      .word(slot.op.word),
      .a,
      .b,
      .done(divided),
      .result(quotient)
  );

  fast_bit_counter bit_counter (
      .clk,
      .what(count_e'(slot.bits[21:20])),
      .word(slot.op.word),
      .a,
      .count
  );

  always_ff @(posedge clk) begin
    since_start <= {since_start[2:1], start};
    sleeping <= kind.wfi && (start || sleeping) && !wake && !rst;
    csr_read <= when(kind.csr, csr_value);
  end

  assign done = multiplied || divided || swept ||
      kind.csr && since_start[1] && !(HAS_S && kind.fence_i) ||
      kind.count_bits && since_start[3] || kind.wfi && (start || sleeping) && wake;
  assign result = when(kind.multiply_high, product) | when(kind.divide, quotient) |
      when(kind.count_bits, 64'(count)) | csr_read;
endmodule
