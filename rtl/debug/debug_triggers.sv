// Hardware breakpoints and watchpoints: mcontrol triggers that match an address and halt the hart
// before the instruction acts. `fires` is for the instruction in MEMORY.
module debug_triggers
  import isa_pkg::*;
  import privilege_pkg::*;
  import debug_pkg::*;
(
    input  logic               clk,
    input  logic               rst,
    input  debug_csr_t         csr,
    output logic [63:0]        read_value,   // zero for any other CSR
    input  logic               write,
    input  logic [PC_BITS-1:0] write_value,
    input  logic               enabled,
    input  mode_e              mode,

    input  pc_t                execute_pc,
    input  logic               execute_loads,
    input  logic               execute_stores,
    input  logic [1:0]         memory_size,
    input  logic [PC_BITS-1:0] memory_address,
    output logic               fires
);
  localparam int unsigned COUNT = tandem_config::CFG.debug_triggers;
  localparam int unsigned INDEX_BITS = COUNT > 1 ? $clog2(COUNT) : 1;
  localparam logic [63:0] FIXED = {4'd2, 1'b1, 59'h1000};  // mcontrol, the debugger's, and halts

  typedef struct packed {
    modes_t modes;
    logic   execute;
    logic   store;
    logic   load;
  } control_t;

  logic [INDEX_BITS-1:0] selected;
  control_t [COUNT-1:0] controls;
  logic [COUNT-1:0][PC_BITS-1:0] addresses;

  always_ff @(posedge clk) begin
    if (write && csr.tselect && 32'(write_value[INDEX_BITS-1:0]) < COUNT)
      selected <= write_value[INDEX_BITS-1:0];
    for (int i = 0; i < COUNT; i++)
      if (write && selected == INDEX_BITS'(i)) begin
        if (csr.tdata1) controls[i] <= {{write_value[6], write_value[4:3]} & ALL_MODES, write_value[2:0]};
        if (csr.tdata2) addresses[i] <= write_value;
      end
    if (rst) {selected, controls} <= '0;
  end

  control_t control;
  logic [PC_BITS-1:0] address;
  assign control = controls[selected];
  assign address = addresses[selected];
  assign read_value = when(csr.tselect, 64'(selected)) |
      when(csr.tdata1, FIXED | 64'({control[5], 1'b0, control[4:0]})) |
      when(csr.tdata2, widened(address[PC_BITS-1:1]) | 64'(address[0]));

  // All but the data address is known a cycle early. That leaves no LUT to spare, so its comparison
  // is laid out as a tree. An access matches by any of its bytes.
  localparam int unsigned BYTES = PC_BITS / 8;
  logic [COUNT-1:0] breaks, watches;
  (* landmark = 0 *) logic [COUNT-1:0][BYTES-1:0] same_byte;
  (* landmark = 0 *) logic [COUNT-1:0] same_word, watches_lane;
  (* landmark = 0 *) logic any_breaks;

  for (genvar i = 0; i < COUNT; i++) begin : trigger
    logic armed;
    always_ff @(posedge clk) begin
      armed <= enabled && includes(controls[i].modes, mode);
      breaks[i] <= armed && controls[i].execute && {execute_pc, 1'b0} == addresses[i];
      watches[i] <= armed && (controls[i].load && execute_loads || controls[i].store && execute_stores);
    end

    logic [PC_BITS-1:0] differs;
    assign differs = memory_address ^ addresses[i];
    assign same_byte[i][0] = differs[7:3] == 0;
    for (genvar j = 1; j < BYTES; j++) assign same_byte[i][j] = differs[8*j+:8] == 0;
    assign same_word[i] = same_byte[i] == '1;
    assign watches_lane[i] = watches[i] && differs[2:0] >> memory_size == 0;
  end

  assign any_breaks = breaks != 0;
  assign fires = any_breaks || (watches_lane & same_word) != 0;
endmodule
