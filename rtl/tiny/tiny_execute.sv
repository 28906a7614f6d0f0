// EX: computes a result, an address or a branch's outcome, and starts a load or store in memory.
//
// Multiplication, division and wfi stay here until they are done. This is also where an interrupt
// takes an instruction's place, before that has had any effect.
module tiny_execute
  import bus_pkg::*;
  import isa_pkg::*;
  import tiny_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic        hold,
    input  logic        flush,
    input  logic        mem_busy,
    input  logic        enter,       // ID's instruction moves here
    input  decoded_t    entering,

    input  logic [63:0] rs1_value,
    input  logic [63:0] rs2_value,
    input  logic [31:0] pc_high,
    input  logic [31:0] ram_bytes,
    input  logic        wake,
    input  logic        interrupt,
    input  cause_e      interrupt_cause,

    output logic        valid,
    output logic        busy,
    output executed_t   executed,
    output logic        accesses,    // a load or store has memory's data port
    output logic [31:0] address,
    output logic [7:0]  write_lanes
);
  decoded_t decoded;
  op_t op;
  logic begun, begins, interrupted;

  always_ff @(posedge clk) begin
    if (!hold) decoded <= entering;
    valid <= !rst && !flush && (hold ? valid : enter);
    begun <= !rst && busy && (begins || begun);
  end

  assign op = decoded.op;

  // Until the instruction in MEM is sure to retire, this one may be on the wrong path.
  assign begins = valid && !begun && !mem_busy && !flush;
  assign interrupted = !begun && interrupt;

  // ---- One-cycle units ----

  logic [63:0] a, b, alu_result, shifted;
  logic divider_inverts_b, sum_sign, equal, less;

  // An instruction that uses the pc has rs1 = x0, and `pc_high` is zero but for a fetch fault.
  assign a = rs1_value | {pc_high, decoded.a_is_pc ? decoded.fetched.pc : 32'b0};
  assign b = (decoded.b_is_imm ? 64'(signed'(decoded.imm)) : rs2_value) ^
      {64{op.alu.invert_b || divider_inverts_b}};

  alu alu (.op(op.alu), .a, .b, .other('0), .result(alu_result), .sum_sign, .equal);

  tiny_shifter shifter (.enable(op.kind.shift), .op(op.shift), .a, .amount(b[5:0]), .result(shifted));

  assign less = is_less(op.is_unsigned, a[63], !b[63], sum_sign);  // b is inverted, to subtract

  // ---- Slow units ----

  logic multiplies, slow, starts, multiplied, divided;
  logic [63:0] product, quotient;

  assign multiplies = op.kind.multiply || op.kind.multiply_high;
  assign slow = multiplies || op.kind.divide || op.kind.wfi;
  assign starts = begins && !interrupted;
  assign busy = valid && slow && !interrupted && !(multiplied || divided || op.kind.wfi && wake);

  tiny_multiplier multiplier (
      .clk, .rst, .start(starts && multiplies), .funct3(op.funct3[1:0]), .word(op.word),
      .a, .b, .done(multiplied), .result(product)
  );

  tiny_divider divider (
      .clk, .rst, .start(starts && op.kind.divide), .funct3(op.funct3[1:0]), .word(op.word),
      .a, .b, .invert_b(divider_inverts_b), .done(divided), .result(quotient)
  );

  // ---- Loads and stores ----

  logic is_access, misaligned, too_high, refused, is_ram, is_rom;

  // An offset of 12 bits cannot bring a base above 4 GiB down to anything that exists, so the
  // address is judged without waiting for the top half of the sum. A component may have
  // anything anywhere.
  assign address = alu_result[31:0];
  assign too_high = (COMPONENT ? alu_result[63:32] : a[63:32]) != 0;
  assign refused = too_high || COMPONENT && op.kind.store && is_read_only(address[31:16]);
  assign misaligned = is_misaligned(op.funct3[1:0], address[2:0]);
  assign is_ram = !COMPONENT && in_ram(address[31:12], ram_bytes);
  assign is_rom = !COMPONENT && in_rom(address[31:12]) && op.kind.load;

  assign is_access = op.kind.load || op.kind.store;
  assign accesses = valid && is_access && !flush;
  assign write_lanes = starts && op.kind.store && is_ram && !too_high && !misaligned && !rst ?
      byte_lanes(op.funct3[1:0], address[2:0]) : '0;

  // ---- What MEM gets ----

  // Each unit gives zero unless the instruction is its own.
  logic [63:0] result;
  assign result = alu_result | shifted | 64'(op.kind.compare && less) | product | quotient;

  // If ID guessed that a branch is taken, the other way is straight on.
  logic [31:0] other_offset;
  assign other_offset = op.kind.branch && !decoded.prediction.taken ? decoded.imm[31:0] :
      decoded.fetched.compressed ? 2 : 4;

  always_comb begin
    executed.decoded = decoded;
    executed.result = op.word ? sign_extend_word(result[31:0]) : result;
    executed.store_data = store_lanes(op.funct3[1:0], rs2_value);
    executed.other_pc = decoded.fetched.pc + other_offset;
    executed.taken = branch_taken(op.funct3, equal, less);
    executed.mispredicted = op.kind.branch && executed.taken != decoded.prediction.taken;

    executed.trap = interrupted || decoded.exception || is_access && (misaligned || refused);
    executed.device = is_access && !is_ram && !is_rom && !executed.trap;
    if (interrupted) executed.cause = interrupt_cause;
    else if (op.kind.load) executed.cause = misaligned ? CAUSE_LOAD_MISALIGNED : CAUSE_LOAD_FAULT;
    else if (op.kind.store) executed.cause = misaligned ? CAUSE_STORE_MISALIGNED : CAUSE_STORE_FAULT;
    else executed.cause = decoded.cause;
    if (interrupted) executed.result = '0;  // mtval
  end
endmodule
