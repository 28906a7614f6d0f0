// A direct-mapped TLB. The lookup is combinational. It holds only what the walker has allowed, PMP
// included, so whatever it does not allow is a miss and never a fault.
module fast_tlb
  import isa_pkg::*;
  import privilege_pkg::*;
  import fast_pkg::*;
(
    input  logic                clk,
    input  logic                empty,        // at this edge
    input  logic                fill,
    input  logic [PC_BITS-1:12] filled_page,
    input  translation_t        filled,
    input  logic [PC_BITS-1:12] page,
    input  logic                beyond,       // the address does not fit in `page`
    input  purpose_t            purpose,
    input  controls_t           controls,
    output logic                hit,
    output logic [31:12]        physical_page
);
  localparam int unsigned ENTRIES = tandem_config::CFG.tlb_entries;
  localparam int unsigned TAG_LOW = 12 + $clog2(ENTRIES);

  typedef struct packed {
    logic [PC_BITS-1:TAG_LOW] tag;
    translation_t             translation;
  } entry_t;

  (* ram_style = "distributed" *) logic [$bits(entry_t)-1:0] entries[ENTRIES];
  logic [ENTRIES-1:0] valid;

  always_ff @(posedge clk) begin
    if (fill) begin
      entries[filled_page[TAG_LOW-1:12]] <= {filled_page[PC_BITS-1:TAG_LOW], filled};
      valid[filled_page[TAG_LOW-1:12]]   <= 1'b1;
    end
    if (empty) valid <= '0;
  end

  entry_t entry;
  mode_e mode;
  logic in_machine, bypasses;

  assign entry = entries[page[TAG_LOW-1:12]];
  assign mode = mode_for(purpose, controls);
  assign in_machine = mode == MODE_MACHINE;
  assign bypasses = in_machine && !controls.pmp_locked;
  assign physical_page = in_machine ? page[31:12] : entry.translation.page;

  assign hit = !beyond && (bypasses ? page >> 20 == 0 :
      valid[page[TAG_LOW-1:12]] && entry.tag == page[PC_BITS-1:TAG_LOW] &&
      entry.translation.for_machine == in_machine &&
      allows(entry.translation, purpose, mode, controls.status));
endmodule
