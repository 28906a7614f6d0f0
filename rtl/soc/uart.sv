// The registers of a 16550. Its line side is whole bytes: a board adds `serial_transmitter` and
// `serial_receiver`, a simulation the host's console.
module uart
  import soc_pkg::*, tandem_config::*;
(
    input  logic        clk,
    input  logic        rst,
    input  lanes_t      lanes,
    input  logic [63:0] wdata,
    output logic [63:0] rdata,
    output logic        waiting,    // the access must be repeated
    output logic        irq,
    input  logic        claiming,   // the PLIC hands out the interrupt in this cycle

    input  logic        transmitter_idle,
    output logic        send,       // the low byte of wdata
    input  received_t   received,

    // What a simulation needs to tell when the guest wants input.
    output logic        polled,
    output logic        listening,
    output logic        removed
);

  localparam int DATA = 0, IER = 1, IIR = 2, LCR = 3, LSR = 5, SCR = 7;
  localparam bit SERVES_OS = CFG.ext_s != 0;
  localparam logic [7:0] MSR = SERVES_OS ? 8'hb0 : '0;

  logic [2:0] ier, iir;
  logic [7:0] lcr, lsr, scr, head;
  logic dlab, has_byte, full, overrun, ended;
  logic idle_read, idle_claimed;  // the two ways to acknowledge the transmitter's interrupt

  assign dlab      = lcr[7];
  assign waiting   = lanes.write[DATA] && !dlab && !transmitter_idle;
  assign send      = lanes.write[DATA] && !dlab && transmitter_idle;
  assign removed   = lanes.read[DATA] && !dlab && has_byte;
  assign polled    = lanes.read[LSR] && transmitter_idle;
  assign listening = ier[0];

  byte_queue queue (
      .clk,
      .rst,
      .push (received.valid && !full),
      .data (received.data),
      .full,
      .pop  (removed),
      .valid(has_byte),
      .head
  );

  always_comb
    if (ier[2] && ended) iir = 3'd6;
    else if (ier[0] && has_byte) iir = 3'd4;
    else if (ier[1] && transmitter_idle && !idle_read) iir = 3'd2;
    else iir = 3'd1;

  assign irq   = !iir[0] && !(iir == 3'd2 && idle_claimed);
  assign lsr   = {1'b0, {2{transmitter_idle}}, ended, 2'b0, overrun, has_byte};
  assign rdata = {scr, MSR, lsr, 8'b0, lcr, 5'b0, iir, dlab ? 16'b0 : {5'b0, ier, head}};

  always_ff @(posedge clk) begin
    if (!waiting) begin
      if (lanes.write[IER] && !dlab) ier <= wdata[8*IER+:3];
      if (lanes.write[LCR]) lcr <= wdata[8*LCR+:8];
      if (lanes.write[SCR]) scr <= wdata[8*SCR+:8];
    end
    overrun <= received.valid && full || overrun && !lanes.read[LSR];
    ended <= received.ended || ended && !received.valid;

    if (lanes.read[IIR] && iir == 3'd2) idle_read <= 1'b1;
    if (claiming && transmitter_idle) idle_claimed <= 1'b1;
    if (!SERVES_OS || send || !ier[1]) {idle_read, idle_claimed} <= '0;

    if (rst) {ier, lcr, scr, overrun, ended} <= '0;
  end

endmodule
