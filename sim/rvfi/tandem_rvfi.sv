// Checks each retirement on an RV64 core's RVFI port against Tandem's ISA model, and ends the
// simulation with $fatal at the first that differs. Link with `pkg-config --libs tandem`.
//
// The plusarg +image=FILE names the program: the bytes of RAM from 0x8000_0000, where it starts.
module tandem_rvfi #(
    parameter string CONFIG = "fast"  // a configuration's name, then any KEY=VALUE
) (
    input logic        clock,
    input logic        rvfi_valid,
    input logic [63:0] rvfi_pc_rdata,
    input logic [31:0] rvfi_insn,
    input logic        rvfi_trap,
    input logic        rvfi_intr,
    input logic [ 4:0] rvfi_rd_addr,
    input logic [63:0] rvfi_rd_wdata,
    input logic [63:0] rvfi_mem_addr,
    input logic [ 7:0] rvfi_mem_rmask,
    input logic [ 7:0] rvfi_mem_wmask,
    input logic [63:0] rvfi_mem_wdata,
    input logic [ 3:0] interrupt_cause  // with rvfi_intr after an interrupt: its number, such as 7
);
  import "DPI-C" function string tandem_dpi_open(
    input string configuration, input string image, output chandle handle
  );
  import "DPI-C" function string tandem_dpi_check(
    input chandle handle, input longint unsigned pc_rdata, input int unsigned insn, input bit trap,
    input bit intr, input byte unsigned cause, input byte unsigned rd_addr,
    input longint unsigned rd_wdata, input longint unsigned mem_addr, input byte unsigned mem_rmask,
    input byte unsigned mem_wmask, input longint unsigned mem_wdata
  );
  import "DPI-C" function void tandem_dpi_close(input chandle handle);

  chandle handle;
  longint unsigned checked = 0;

  function automatic void stop_if(string complaint);
    if (complaint != "") $fatal(1, "tandem: %s", complaint);
  endfunction

  initial begin
    string image;
    if (!$value$plusargs("image=%s", image)) stop_if("name the program with +image=FILE");
    stop_if(tandem_dpi_open(CONFIG, image, handle));
  end

  always_ff @(posedge clock)
    if (rvfi_valid) begin
      stop_if(tandem_dpi_check(
              handle, rvfi_pc_rdata, rvfi_insn, rvfi_trap, rvfi_intr, 8'(interrupt_cause),
              8'(rvfi_rd_addr), rvfi_rd_wdata, rvfi_mem_addr, rvfi_mem_rmask, rvfi_mem_wmask,
              rvfi_mem_wdata));
      checked <= checked + 1;
    end

  final begin
    $display("tandem: %0d retirements agreed with the model", checked);
    tandem_dpi_close(handle);
  end
endmodule
