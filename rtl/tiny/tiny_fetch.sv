// IF: takes an instruction from memory, and chooses the next one.
//
// Memory takes a cycle, so it is given `next_pc`, and its answer goes with `pc`. An instruction that
// cannot move on is simply read again.
module tiny_fetch
  import bus_pkg::COMPONENT;
  import tiny_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic [31:0] reset_pc,
    input  logic [31:0] ram_bytes,

    input  logic        hold,
    input  logic        port_taken,        // by a load or store: memory will not read `next_pc`
    input  logic        flush,
    input  logic [63:0] flush_target,
    input  logic        predicted_taken,
    input  logic [31:0] predicted_target,

    output logic [31:0] next_pc,
    input  memory_reply_t memory,

    output logic        valid,
    output fetched_t    fetched,
    output logic [31:0] pc_high            // of every stage
);
  logic [31:0] pc, sequential_pc, expanded;
  logic was_read, compressed, reserved, first_half_faults, second_half_faults;

  assign valid = was_read && !(COMPONENT && memory.missing);

  always_comb begin
    if (flush) next_pc = flush_target[31:0];
    else if (predicted_taken) next_pc = predicted_target;
    else if (valid && !hold) next_pc = sequential_pc;
    else next_pc = pc;
    next_pc[0] = 1'b0;
  end

  always_ff @(posedge clk) begin
    was_read <= !rst && !port_taken;
    pc <= rst ? reset_pc : next_pc;
    // No memory lies above 4 GiB. A jump there faults at once, so the stages can share one copy.
    if (rst || flush) pc_high <= rst ? '0 : flush_target[63:32];
  end

  function automatic logic is_executable(logic half, logic [31:12] page);
    return COMPONENT ? !memory.failed[half] : in_ram(page, ram_bytes) || in_rom(page);
  endfunction

  assign first_half_faults = pc_high != 0 || !is_executable(0, pc[31:12]);
  assign compressed = first_half_faults || memory.fetched[1:0] != 2'b11;

  // pc + 2 or pc + 4, arranged so that the adder need not wait for the instruction's length.
  logic [31:2] next_word;
  assign next_word = pc[31:2] + 1;
  assign sequential_pc = {compressed && !pc[1] ? pc[31:2] : next_word, pc[1] ^ compressed, 1'b0};
  assign second_half_faults = !compressed && pc[1] && !is_executable(1, next_word[31:12]);

  expander expander (.c(memory.fetched[15:0]), .insn(expanded), .illegal(reserved));

  always_comb begin
    fetched.pc = pc;
    fetched.bits = compressed ? 32'(memory.fetched[15:0]) : memory.fetched;
    fetched.insn = compressed && !reserved ? expanded : fetched.bits;
    fetched.compressed = compressed;
    fetched.fault = first_half_faults || second_half_faults;
    fetched.second_half = second_half_faults;
  end
endmodule
