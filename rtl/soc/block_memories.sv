// The boot ROM and low RAM of a board, in block RAM.

// The ROM's contents: one 64-bit word a line, in hexadecimal.
`ifndef ROM_FILE
`define ROM_FILE "rom.hex"
`endif

module block_memories
  import soc_pkg::*, tandem_config::*;
(
    input  logic          clk,
    input  block_access_t block,
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [63:0]   wdata,  // unless there is no low RAM
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [63:0]   rom_rdata,
    output logic [63:0]   low_ram_rdata
);

  localparam int ROM_WORDS = CFG.rom_bytes / 8;
  localparam int LOW_RAM_WORDS = CFG.low_ram_bytes / 8;

  logic [63:0] rom[ROM_WORDS];
  logic [63:0] rom_word, low_ram_word;

  initial $readmemh(`ROM_FILE, rom);
  always_ff @(posedge clk) rom_word <= rom[$clog2(ROM_WORDS)'((block.addr - ROM_BASE) >> 3)];

  if (LOW_RAM_WORDS != 0) begin : low_ram
    // Nothing uses the word that is read during a write.
    (* no_rw_check *) logic [63:0] words[LOW_RAM_WORDS];
    logic [$clog2(LOW_RAM_WORDS)-1:0] index;
    assign index = block.addr[3+:$bits(index)];

    always_ff @(posedge clk) begin
      for (int i = 0; i < 8; i++) if (block.write[i]) words[index][8*i+:8] <= wdata[8*i+:8];
      low_ram_word <= words[index];
    end
  end else begin : no_low_ram
    assign low_ram_word = '0;
  end

  // An ECP5's block RAM takes most of a fast cycle to answer, which leaves no time for the bus.
  always_ff @(posedge clk) {rom_rdata, low_ram_rdata} <= {rom_word, low_ram_word};

endmodule
