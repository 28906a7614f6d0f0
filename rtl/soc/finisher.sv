// Ends a program, and keeps its outcome for the boot ROM across the restart that follows.
module finisher (
    input  logic        clk,
    input  logic        cold_rst,
    input  logic        by_break,
    input  logic        write_low,   // bits 15:0
    input  logic        write_high,  // bits 31:16
    input  logic [31:0] wdata,
    output logic [63:0] rdata,
    output logic        restart      // for one cycle
);

  logic ended, failed, passes, fails;
  logic [15:0] code;

  // The bus holds `wdata` through the reply, so the comparison has a cycle to itself.
  logic has_code;
  assign restart = passes || fails;
  assign rdata   = {32'b0, code, 13'b0, by_break, failed, ended};

  always_ff @(posedge clk) begin
    passes   <= write_low && wdata[15:0] == 16'h5555;
    fails    <= write_low && wdata[15:0] == 16'h3333;
    has_code <= write_high;
    if (restart) begin
      ended  <= 1'b1;
      failed <= fails;
      code   <= has_code ? wdata[31:16] : '0;
    end
    if (cold_rst) {passes, fails, ended, failed, code} <= '0;
  end

endmodule
