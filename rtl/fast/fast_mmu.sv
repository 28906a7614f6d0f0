// The two TLBs and their walker. docs/full.md gives the timing.
module fast_mmu
  import isa_pkg::*;
  import privilege_pkg::*;
  import fast_pkg::*;
(
    input  logic             clk,
    input  logic             rst,
    input  controls_t        controls,
    input  pmp_t             pmp,
    input  logic [1:0][31:0] host_words,
    input  logic             fence,
    input  pc_t              fetch_pc,
    output page_t            fetch_page,
    input  kind_t            memory_kind,
    input  logic [63:0]      memory_address,
    output page_t            memory_page,
    input  walk_t            walk,
    output logic             walking,
    input  logic             late_valid,
    input  logic             release_fault,
    output walk_fault_t      memory_fault,
    output borrowed_t        cache,
    input  logic [63:0]      loaded_word,
    input  logic             cache_misses,
    input  logic             cache_busy,
    input  outcome_t         outcome
);
  logic fills_fetch, fills_data;
  logic [PC_BITS-1:12] filled_page;
  translation_t filled;
  walk_fault_t fault;

  fast_tlb fetch_tlb (
      .clk, .controls, .empty(rst || fence), .fill(fills_fetch), .filled_page, .filled,
      .page(fetch_pc[PC_BITS-1:12]), .beyond(1'b0), .purpose('{fetch: 1'b1, store: 1'b0}),
      .hit(fetch_page.known), .physical_page(fetch_page.number)
  );

  fast_tlb data_tlb (
      .clk, .controls, .empty(rst || fence), .fill(fills_data), .filled_page, .filled,
      .page(memory_address[PC_BITS-1:12]), .beyond(excess(memory_address) != 0),
      .purpose('{fetch: 1'b0, store: counts_as_store(memory_kind)}),
      .hit(memory_page.known), .physical_page(memory_page.number)
  );

  fast_walker walker (
      .clk, .rst, .controls, .pmp, .host_words, .walk, .busy(walking),
      .cache, .loaded_word, .cache_misses, .cache_busy, .outcome,
      .fills_fetch, .fills_data, .page(filled_page), .translation(filled), .release_fault, .fault
  );

  // Of the instructions fetched again, only the first takes the fault.
  assign memory_fault = '{held: fault.held && !late_valid, of_page: fault.of_page};
endmodule
