// The Debug Module of one hart, with its transport. docs/debug-board.md lists what it implements.
//
// A command is a program of four words that the halted hart runs: a move between an x register and
// the data registers, the program buffer's two, and an ebreak. So the debugger sees memory through
// the hart's own caches, and the module needs no port on the bus.
module debug_module
  import debug_pkg::*;
(
    input  logic       clk,
    input  logic       power_on_rst,
    input  logic       hart_rst,
    output logic       ndmreset,      // asks for a reset of everything else
    input  tap_t       tap,
    output logic       tdo,
    output to_hart_t   to_hart,
    input  from_hart_t from_hart
);
  dmi_t dmi;
  logic [31:0] reply, value;
  debug_transport transport (.clk, .rst(power_on_rst), .tap, .tdo, .dmi, .reply);
  assign value = dmi.value;

  // ---- Which register ----

  typedef struct packed {
    logic [1:0] progbuf;
    logic [1:0] data;
  } buffers_t;

  struct packed {
    buffers_t buffers;
    logic     dmcontrol;
    logic     dmstatus;
    logic     abstractcs;
    logic     command;
    logic     abstractauto;
  } named, written;

  logic busy, collides;
  buffers_t accessed;

  always_ff @(posedge clk) begin
    named <= '{
        buffers: '{
            data: {dmi.address == 7'h05, dmi.address == 7'h04},
            progbuf: {dmi.address == 7'h21, dmi.address == 7'h20}
        },
        dmcontrol: dmi.address == 7'h10,
        dmstatus: dmi.address == 7'h11,
        abstractcs: dmi.address == 7'h16,
        command: dmi.address == 7'h17,
        abstractauto: dmi.address == 7'h18
    };

    // While a command runs, only dmcontrol can be written.
    written <= dmi.write && !busy ? named : '0;
    written.dmcontrol <= dmi.write && named.dmcontrol;
    accessed <= (dmi.read || dmi.write) && !busy ? named.buffers : '0;
    collides <= busy && ((dmi.read || dmi.write) && named.buffers != 0 ||
        dmi.write && (named.abstractcs || named.command || named.abstractauto));
  end

  // ---- Run control ----

  logic active, halt, resume, resume_ack, have_reset, unavailable, halted;
  assign halted = from_hart.halted;

  always_ff @(posedge clk) begin
    if (resume && !halted) {resume, resume_ack} <= 2'b01;
    if (written.dmcontrol) begin
      {halt, ndmreset, active} <= {value[31], value[1:0]};
      if (value[30] && !value[31]) {resume, resume_ack} <= {halted, 1'b0};
      if (value[28]) have_reset <= 1'b0;
    end
    if (hart_rst) have_reset <= 1'b1;

    // A debugger withdraws its halt request as soon as the hart is available after a reset.
    unavailable <= ndmreset || hart_rst || unavailable && halt && !halted;

    if (!active) {halt, ndmreset, resume, resume_ack, have_reset} <= '0;
    if (power_on_rst) active <= 1'b0;
  end

  // ---- Abstract commands ----

  typedef enum logic [2:0] {
    ERROR_NONE,
    ERROR_BUSY,
    ERROR_UNSUPPORTED,
    ERROR_EXCEPTION,
    ERROR_NOT_HALTED
  } error_e;

  struct packed {
    logic       unsupported;
    logic       wide;
    logic       postexec;
    logic       transfer;
    logic       write;
    logic [4:0] regno;
  } command;

  logic [2:0] error;
  logic starts;
  buffers_t repeats;
  logic [1:0][31:0] data, progbuf;

  always_ff @(posedge clk) begin
    if (written.command && error == ERROR_NONE)
      command <= '{
          unsupported: value[31:23] != 0 || value[19] ||
              value[17] && (value[22:21] != 2'b01 || value[15:5] != 11'h080),
          wide: value[20],
          postexec: value[18],
          transfer: value[17],
          write: value[16],
          regno: value[4:0]
      };
    if (written.abstractauto) repeats <= '{progbuf: value[17:16], data: value[1:0]};
    starts <= error == ERROR_NONE && (written.command || (accessed & repeats) != 0);
    busy <= starts && !command.unsupported || busy && halted && !from_hart.finished;

    if (written.abstractcs) error <= error & ~value[10:8];
    else if (error != ERROR_NONE);
    else if (collides) error <= ERROR_BUSY;
    else if (starts && command.unsupported) error <= ERROR_UNSUPPORTED;
    else if (busy && !halted) error <= ERROR_NOT_HALTED;
    else if (busy && from_hart.finished && from_hart.failed) error <= ERROR_EXCEPTION;

    for (int i = 0; i < 2; i++) begin
      if (written.buffers.progbuf[i]) progbuf[i] <= value;
      if (written.buffers.data[i]) data[i] <= value;
      else if (from_hart.writes_data && (i == 0 || command.wide)) data[i] <= from_hart.data[32*i+:32];
    end

    if (!active) {command, repeats, starts, busy, error, data, progbuf} <= '0;
  end

  // ---- The hart's program ----

  localparam logic [31:0] NOP = 32'h0000_0013, EBREAK = 32'h0010_0073;

  logic [31:0] move, word;
  always_comb
    if (!command.transfer) move = NOP;
    else if (command.write) move = {DSCRATCH0, 5'd0, 3'b010, command.regno, 7'h73};  // csrr
    else move = {DSCRATCH0, command.regno, 3'b001, 5'd0, 7'h73};  // csrw

  always_ff @(posedge clk)
    if (from_hart.executing && from_hart.word_index == 0) word <= move;
    else if (from_hart.executing && from_hart.word_index != 3 && command.postexec)
      word <= progbuf[from_hart.word_index[1]];
    else word <= EBREAK;

  assign to_hart = '{halt: halt, resume: resume, execute: busy, word: word, data: data};

  // ---- Reads ----

  logic [31:0] dmstatus, abstractcs, abstractauto, dmcontrol;
  assign dmstatus = 32'h0040_0083 |  // impebreak, authenticated, version 1.0
      32'({{2{have_reset}}, {2{resume_ack}}, 2'b0, {2{unavailable}}, {2{!halted && !unavailable}},
           {2{halted && !unavailable}}, 8'b0});
  assign abstractcs = 32'h0200_0002 | 32'({busy, 1'b0, error, 8'b0});  // two words of each buffer
  assign abstractauto = 32'({repeats.progbuf, 14'b0, repeats.data});
  assign dmcontrol = 32'({ndmreset, active});

  function automatic logic [31:0] if_named(logic is_named, logic [31:0] contents);
    return is_named ? contents : '0;
  endfunction

  always_ff @(posedge clk)
    if (dmi.read)
      reply <= if_named(named.buffers.data[0], data[0]) | if_named(named.buffers.data[1], data[1]) |
          if_named(named.dmcontrol, dmcontrol) | if_named(named.dmstatus, dmstatus) |
          if_named(named.abstractcs, abstractcs) | if_named(named.abstractauto, abstractauto);
endmodule
