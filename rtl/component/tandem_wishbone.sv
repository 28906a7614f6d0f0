// The core as a Wishbone B4 master of 64 bits. A refill is an incrementing burst with registered
// feedback, which a classic slave may take as a block read. docs/component.md has the ports.
module tandem_wishbone
  import bus_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic [31:0] reset_pc,
    input  logic [63:0] mtime,
    input  logic        software_interrupt,
    input  logic        timer_interrupt,
    input  logic        external_interrupt,
    input  logic        supervisor_interrupt,
    output logic        write_back_failed,

    input  logic        jtag_tck,
    input  logic        jtag_tms,
    input  logic        jtag_tdi,
    output logic        jtag_tdo,
    output logic        debug_reset,

    output logic        wb_cyc,
    output logic        wb_stb,
    output logic        wb_we,
    output logic [28:0] wb_adr,  // counts words
    output logic [7:0]  wb_sel,
    output logic [63:0] wb_dat_w,
    output logic [2:0]  wb_cti,
    output logic [1:0]  wb_bte,
    input  logic [63:0] wb_dat_r,
    input  logic        wb_ack,
    input  logic        wb_err
);

  localparam logic [2:0] CLASSIC = 3'b000, INCREMENTING = 3'b010, END_OF_BURST = 3'b111;
  localparam logic [1:0] LINEAR = 2'b00;

  bus_request_t request;
  bus_reply_t reply;

  component_core core (.*);

  logic [2:0] beat;
  logic is_last;
  assign is_last = beat == request.beats;

  always_ff @(posedge clk) begin
    if (request.valid) begin
      wb_cyc <= 1'b1;
      wb_sel <= byte_lanes(request.size, request.addr[2:0]);
      beat   <= '0;
    end else if (reply.valid) begin
      wb_cyc <= !is_last && !wb_err;
      beat   <= beat + 3'd1;
    end
    if (rst) wb_cyc <= 1'b0;
  end

  assign wb_stb = wb_cyc;
  assign wb_we = request.write;
  assign wb_adr = request.addr[31:3] | 29'(beat);
  assign wb_dat_w = request.wdata;
  assign wb_cti = request.beats == 0 ? CLASSIC : is_last ? END_OF_BURST : INCREMENTING;
  assign wb_bte = LINEAR;

  assign reply = '{valid: wb_cyc && (wb_ack || wb_err), error: wb_err, rdata: wb_dat_r};

endmodule
