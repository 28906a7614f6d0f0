// A pulse-width modulator on pin 0, and a meter of the pulses that the pin really carries.
// pwm.h has the registers.
module peripheral (
    input  logic        clk,
    input  logic        rst,

    input  logic        wb_cyc,
    input  logic        wb_stb,
    input  logic        wb_we,
    input  logic [25:0] wb_adr,
    input  logic [3:0]  wb_sel,
    input  logic [31:0] wb_dat_w,
    output logic [31:0] wb_dat_r,
    output logic        wb_ack,
    output logic        wb_err,
    output logic        irq,

    input  logic [7:0]  pins_in,
    output logic [7:0]  pins_out,
    output logic [7:0]  pins_drive
);

  typedef enum logic [1:0] {PERIOD, WIDTH, ENDED, MEASURED} register_e;

  logic [15:0] period, width, measured;
  logic ended;

  // ---- The bus ----

  register_e chosen;
  logic asked, exists, writes;

  assign chosen = register_e'(wb_adr[1:0]);
  assign asked  = wb_cyc && wb_stb && !wb_ack && !wb_err;
  assign exists = wb_adr[25:2] == 0 && wb_sel == 4'b1111;
  assign writes = wb_ack && wb_we;

  always_ff @(posedge clk) begin
    wb_ack <= asked && exists;
    wb_err <= asked && !exists;
    unique case (chosen)
      PERIOD:   wb_dat_r <= 32'(period);
      WIDTH:    wb_dat_r <= 32'(width);
      ENDED:    wb_dat_r <= 32'(ended);
      MEASURED: wb_dat_r <= 32'(measured);
    endcase

    if (writes && chosen == PERIOD) period <= wb_dat_w[15:0];
    if (writes && chosen == WIDTH) width <= wb_dat_w[15:0];
    if (rst) {period, width} <= '0;
  end

  // ---- The pulses ----

  logic [15:0] elapsed, high;
  logic running, ends, pulse;

  assign running = period != 0;
  assign ends = running && elapsed >= period;

  always_ff @(posedge clk) begin
    elapsed <= ends || !running ? 16'd1 : elapsed + 16'd1;
    pulse <= elapsed <= width;
    high <= ends || !running ? '0 : high + 16'(pins_in[0]);

    if (writes && chosen == ENDED) ended <= 1'b0;
    if (ends) {ended, measured} <= {1'b1, high + 16'(pins_in[0])};
    if (rst) {ended, measured} <= '0;
  end

  assign irq = ended;
  assign pins_out = 8'(pulse);
  assign pins_drive = 8'(running);

endmodule
