// The hazard unit: decides which stages wait and which are emptied, and names the reason.
// Combinational. A stage that is held keeps its instruction, and the next stage gets a bubble.
module tiny_hazard
  import tiny_pkg::*;
(
    input  logic       id_valid,
    input  logic [4:0] id_rs1,
    input  logic [4:0] id_rs2,
    input  logic       id_guesses_taken,
    input  logic       id_lost_port,  // ID is empty because a load or store kept IF from memory
    input  logic       ex_valid,
    input  decoded_t   ex,
    input  logic       ex_busy,       // multiplying, dividing or asleep
    input  logic       mem_valid,
    input  decoded_t   mem,
    input  logic       mem_busy,      // waiting for a device
    input  flush_e     mem_flush,

    output logic       hold_id,       // and IF
    output logic       hold_ex,
    output logic       flush,         // empties IF, ID and EX
    output logic       predicted_taken,  // empties IF
    output stall_e     stall_cause,
    output flush_e     flush_cause
);
  // ---- Data hazards ----

  function automatic logic id_reads(logic [4:0] rd);
    return rd != 0 && (id_rs1 == rd || id_rs2 == rd);
  endfunction

  logic needs_ex, needs_mem, result_is_late, load_use, result_use;
  assign needs_ex = ex_valid && id_reads(ex.rd);
  assign needs_mem = mem_valid && id_reads(mem.rd);

  // A load's value exists only at the end of MEM, a cycle too late for the next instruction's EX.
  // So does a CSR's, and a jump's return address. Without forwarding, all wait for WB.
  assign result_is_late = ex.op.kind.csr || ex.op.kind.jal || ex.op.kind.jalr;
  assign load_use = needs_ex && ex.op.kind.load || !FORWARDING && needs_mem && mem.op.kind.load;
  assign result_use = FORWARDING ? needs_ex && result_is_late : needs_ex || needs_mem;

  // ---- A stage waits for the stages ahead of it ----

  assign hold_ex = mem_busy || ex_busy;
  assign hold_id = id_valid && (hold_ex || load_use || result_use);

  always_comb
    if (!id_valid) stall_cause = id_lost_port ? STALL_MEMORY_PORT : STALL_EMPTY;
    else if (mem_busy) stall_cause = STALL_DEVICE;
    else if (ex_busy && !flush)
      stall_cause = ex.op.kind.divide ? STALL_DIVIDE : ex.op.kind.wfi ? STALL_WFI : STALL_MULTIPLY;
    else if (load_use) stall_cause = STALL_LOAD_USE;
    else if (result_use) stall_cause = STALL_RESULT_USE;
    else stall_cause = STALL_NONE;

  // ---- Control hazards: MEM knows, ID only guesses ----

  assign flush = mem_flush != FLUSH_NONE;
  assign predicted_taken = id_valid && !hold_id && id_guesses_taken;
  assign flush_cause = flush ? mem_flush : predicted_taken ? FLUSH_PREDICTED_TAKEN : FLUSH_NONE;
endmodule
