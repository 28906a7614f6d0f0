// An SPI master in mode 0. A write to the data register waits while its byte is exchanged, so
// there is no status to poll.
module spi
  import tandem_config::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic        write_data,
    input  logic        write_select,
    input  logic [7:0]  new_data,
    input  logic        new_select,
    output logic [63:0] rdata,
    output logic        waiting,  // the access must be repeated

    output logic        select,
    output logic        sck,
    output logic        mosi,
    input  logic        miso
);

  localparam int HALF_PERIOD = (CFG.clock_hz + 29_999_999) / 30_000_000;
  localparam int BITS = $clog2(HALF_PERIOD + 1);

  logic [BITS-1:0] timer;
  logic [3:0] edges;
  logic [7:0] data;
  logic running, done, half_ends;

  assign half_ends = HALF_PERIOD == 1 || timer == BITS'(HALF_PERIOD - 1);
  assign waiting = write_data && !done;
  assign rdata = {31'b0, select, 24'b0, data};
  assign sck = edges[0];
  assign mosi = data[7];

  always_ff @(posedge clk) begin
    done <= 1'b0;
    if (running) begin
      timer <= half_ends ? '0 : timer + 1'b1;
      if (half_ends) begin
        edges <= edges + 4'd1;
        // The flash holds a bit until it sees the falling edge, so sampling late is safest.
        if (sck) data <= {data[6:0], miso};
        if (edges == '1) {running, done} <= 2'b01;
      end
    end else if (waiting) begin
      data <= new_data;
      running <= 1'b1;
    end
    if (write_select && !waiting) select <= new_select;

    if (rst) {timer, edges, data, running, select} <= '0;
  end

endmodule
