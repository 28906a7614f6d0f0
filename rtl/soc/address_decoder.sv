// The address map. `target` names a request's target from the next cycle until the next request.
module address_decoder
  import bus_pkg::*, soc_pkg::*, tandem_config::*;
(
    input  logic         clk,
    input  bus_request_t request,
    input  logic [31:0]  ram_bytes,
    input  logic         has_peripheral,
    output target_t      target
);

  // `tiny` has a port of its own to all three memories.
  localparam bit HAS_MEMORY = CFG.pipeline == PIPELINE_FAST;
  localparam bit HAS_LOW_RAM = HAS_MEMORY && CFG.low_ram_bytes != 0;

  // One bit for each 4 KiB page of the first 64: a table is cheaper than two comparisons.
  localparam logic [15:0] ROM_PAGES = 16'(((1 << (CFG.rom_bytes >> 12)) - 1) << (ROM_BASE >> 12));

  logic [31:0] word;
  logic in_rom;
  assign word = {request.addr[31:3], 3'b0};
  assign in_rom = word[31:16] == '0 && ROM_PAGES[word[15:12]];

  // `bytes` is a power of two.
  function automatic logic within_region(logic [31:0] base, logic [31:0] bytes);
    return (word & -bytes) == base;
  endfunction

  always_ff @(posedge clk)
    if (request.valid) begin
      target.rom      <= HAS_MEMORY && in_rom && !request.write;
      target.low_ram  <= HAS_LOW_RAM && within_region(32'h0800_0000, CFG.low_ram_bytes);
      target.ram      <= HAS_MEMORY && within_region(32'h8000_0000, ram_bytes);
      target.finisher <= word == 32'h0010_0000;
      target.msip     <= word == 32'h0200_0000;
      target.mtimecmp <= word == 32'h0200_4000;
      target.mtime    <= word == 32'h0200_bff8;
      target.plic     <= CFG.ext_s != 0 && within_region(32'h0c00_0000, 4 << 20);
      target.uart     <= word == 32'h1000_0000;
      target.disk     <= CFG.ext_s != 0 && within_region(DISK_BASE, 4096);
      target.gpio     <= word == 32'h1001_0000;
      target.spi      <= word == 32'h1001_1000;
      target.info     <= within_region(32'h1001_2000, 32) && word[4:3] != 2'd3;
      target.peripheral <= has_peripheral && word[31:28] == 4'h2 && request.size != 2'd3;
    end

endmodule
