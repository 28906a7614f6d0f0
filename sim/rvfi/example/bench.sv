// A test bench of the kind that a core's own project has, with tandem_rvfi added at the end. The
// core is `tiny`; the memory and devices are the bench's, and the model knows nothing of them.
module bench;
  import bus_pkg::*, tiny_pkg::*, trace_pkg::*;

  localparam int RAM_BYTES = 128 << 10;
  localparam logic [31:0] FINISHER = 32'h0010_0000, UART = 32'h1000_0000;
  localparam logic [31:0] MTIMECMP = 32'h0200_4000, MTIME = 32'h0200_bff8;

  logic clk = 0, rst = 1;
  initial forever #1 clk = !clk;
  initial #16 rst = 0;

  memory_request_t memory_request;
  memory_reply_t memory_reply;
  bus_request_t bus_request;
  bus_reply_t bus_reply;
  trace_t trace;
  logic [63:0] mtime, mtimecmp;

  tiny_core core (
      .clk, .rst, .reset_pc(32'h8000_0000), .ram_bytes(RAM_BYTES), .tohost('0), .mtime,
      .interrupts('{timer: mtime >= mtimecmp, default: 0}),
      .memory_request, .memory_reply, .bus_request, .bus_reply, .trace
  );

  // ---- Memory and devices ----

  logic [7:0] ram[RAM_BYTES];

  initial begin
    string image;
    int file;
    if ($value$plusargs("image=%s", image)) file = $fopen(image, "rb");
    if (file != 0) void'($fread(ram, file));
  end

  always_ff @(posedge clk) begin
    for (int i = 0; i < 4; i++)
      memory_reply.fetched[8*i+:8] <= ram[(memory_request.fetch_address+i)%RAM_BYTES];
    for (int i = 0; i < 8; i++) begin
      automatic int at = ({memory_request.data_address[31:3], 3'b0} + i) % RAM_BYTES;
      memory_reply.loaded[8*i+:8] <= ram[at];
      if (!rst && memory_request.write[i]) ram[at] <= memory_request.wdata[8*i+:8];
    end
  end

  always_ff @(posedge clk) begin
    // Every device but the timer reads as the UART's status: ready to send.
    bus_reply <= '{valid: bus_request.valid && !rst, error: 0,
                   rdata: bus_request.addr == MTIME ? mtime : {8{8'h60}}};
    mtime <= mtime + 1;
    if (rst) {mtime, mtimecmp} <= {64'b0, ~64'b0};
    else if (bus_request.valid && bus_request.write)
      case (bus_request.addr)
        UART: $write("%c", bus_request.wdata[7:0]);
        MTIMECMP: mtimecmp <= bus_request.wdata;
        FINISHER: if (bus_request.wdata[15:0] == 16'h5555) $finish; else $fatal(1, "the program failed");
        default: ;
      endcase
  end

  // ---- The checker. The trace port shows an interrupt by itself; RVFI marks the handler. ----

  retirement_t retired;
  logic is_interrupt, in_handler;
  logic [3:0] cause;
  logic [7:0] mask;

  assign retired = trace.retired;
  assign is_interrupt = retired.trap && retired.cause[63];
  assign mask = byte_lanes(retired.mem_size, 0);

  always_ff @(posedge clk)
    if (rst) in_handler <= 0;
    else if (retired.valid) {in_handler, cause} <= {retired.trap, retired.cause[3:0]};

  tandem_rvfi #(.CONFIG("tiny")) check (
      .clock          (clk),
      .rvfi_valid     (!rst && retired.valid && !is_interrupt),
      .rvfi_pc_rdata  (retired.pc),
      .rvfi_insn      (retired.insn),
      .rvfi_trap      (retired.trap),
      .rvfi_intr      (in_handler),
      .rvfi_rd_addr   (retired.rd[4:0]),
      .rvfi_rd_wdata  (retired.rd_value),
      .rvfi_mem_addr  (retired.mem_addr),
      .rvfi_mem_rmask (retired.mem_read ? mask : '0),
      .rvfi_mem_wmask (retired.mem_write ? mask : '0),
      .rvfi_mem_wdata (retired.mem_wdata),
      .interrupt_cause(cause)
  );
endmodule
