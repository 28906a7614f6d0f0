// The RAM and boot ROM of a board with `tiny`, behind one port that fetch and data share.
//
// Both are four banks of 16 bits, which on an iCE40 UP5K makes the RAM its four SPRAMs. The first
// bank has an address of its own, so that an instruction may run on into the next 64-bit word.
module tiny_memories
  import tiny_pkg::*, tandem_config::*;
(
    input  logic            clk,
    input  memory_request_t request,
    output memory_reply_t   reply
);
  localparam int RAM_WORDS = CFG.ram_bytes / 8, ROM_WORDS = CFG.rom_bytes / 8;
  localparam int RAM_BITS = $clog2(RAM_WORDS), ROM_BITS = $clog2(ROM_WORDS);

  if (!SHARED_PORT || RAM_BITS < ROM_BITS) begin : impossible
    $error("A board's RAM has one port, and is no smaller than the ROM: set memory_ports=1.");
  end

  logic [31:0] address;
  logic [RAM_BITS-1:0] word, first_bank_word;
  assign address = request.data_valid ? request.data_address : request.fetch_address;
  assign word = address[3+:RAM_BITS];
  assign first_bank_word = request.data_valid ? word : RAM_BITS'((request.fetch_address + 4) >> 3);

  logic [3:0][15:0] ram_halves, rom_halves, halves;

  for (genvar i = 0; i < 4; i++) begin : bank
    (* ram_style = "huge" *) logic [1:0][7:0] ram[RAM_WORDS];
    logic [3:0][15:0] rom[ROM_WORDS];
    logic [RAM_BITS-1:0] index;
    logic [1:0] write;

    initial $readmemh(`ROM_FILE, rom);
    assign index = i == 0 ? first_bank_word : word;
    assign write = request.write[2*i+:2];

    always_ff @(posedge clk) begin
      if (write[0]) ram[index][0] <= request.wdata[16*i+:8];
      if (write[1]) ram[index][1] <= request.wdata[16*i+8+:8];
      if (write == 0) ram_halves[i] <= ram[index];
      rom_halves[i] <= rom[ROM_BITS'(index - RAM_BITS'(soc_pkg::ROM_BASE / 8))][i];
    end
  end

  logic from_ram;
  logic [1:0] first_half, second_half;
  always_ff @(posedge clk) begin
    from_ram   <= address[31] || address[27];
    first_half <= request.fetch_address[2:1];
  end

  assign halves = from_ram ? ram_halves : rom_halves;
  assign reply.loaded = halves;
  assign {reply.missing, reply.failed} = '0;
  assign second_half = first_half + 2'd1;
  assign reply.fetched = {halves[second_half], halves[first_half]};
endmodule
