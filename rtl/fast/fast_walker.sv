// Serves a TLB miss: walks the page table through the data cache, sets A and D, and applies the PMP.
// It ends by filling the TLB, or by holding a fault for the instruction that is fetched again.
//
// The pipeline is empty meanwhile, so the cache's stages are the walker's own.
module fast_walker
  import isa_pkg::*;
  import privilege_pkg::*;
  import fast_pkg::*;
(
    input  logic                clk,
    input  logic                rst,
    input  controls_t           controls,
    input  pmp_t                pmp,
    input  logic [1:0][31:0]    host_words,
    input  walk_t               walk,
    output logic                busy,
    output borrowed_t           cache,
    input  logic [63:0]         loaded_word,
    input  logic                cache_misses,
    input  logic                cache_busy,
    input  outcome_t            outcome,
    output logic                fills_fetch,
    output logic                fills_data,
    output logic [PC_BITS-1:12] page,
    output translation_t        translation,
    input  logic                release_fault,
    output walk_fault_t         fault
);
  typedef enum logic [3:0] {
    IDLE,
    BEGIN,
    ADDRESS,  // these four are a read or an update: EXECUTE, MEMORY, LATE and COMMIT to the cache
    ACCESS,
    COMPARE,
    JUDGE,
    REFILL,
    PROTECT,  // these two finish
    FILL
  } state_e;

  typedef struct packed {
    logic [9:0]   reserved;
    logic [55:32] beyond;
    logic [31:12] page;
    logic [1:0]   software;
    logic         dirty;
    logic         accessed;
    logic         global_;
    logic         user;
    rights_t      rights;
    logic         valid;
  } pte_t;

  state_e state;
  purpose_t purpose;
  mode_e mode;
  pte_t pte;
  rights_t protection;
  logic [31:3] target;  // the entry's address; at last, the page's
  logic [1:0] level;
  logic in_machine, paged, canonical, beyond, updating, refused, missed, page_fault;

  assign busy = walk.start || state != IDLE;
  assign in_machine = mode == MODE_MACHINE;
  assign paged = controls.supervisor.paged && !in_machine;

  fast_pmp checker_ (
      .clk, .entries(pmp), .page(target[31:12]), .in_machine, .rights(protection),
      .ask(state == ADDRESS || state == PROTECT)
  );

  // ---- The cache ----

  logic may_access;
  assign may_access = !beyond && !is_uncached({target, 3'b0}, host_words) &&
      (updating ? protection.write && !bus_pkg::is_read_only(target[31:16]) : protection.read);

  assign cache = '{
          active: state != IDLE,
          access: '{
              read: state == ACCESS && may_access && !updating,
              write: state == ACCESS && may_access && updating,
              uncached: 1'b0,
              size: 2'd3,
              address: {target, 3'b0}
          },
          in_late: state == COMPARE,
          store_value: pte
      };

  // ---- The entry ----

  function automatic translation_t granted(logic dirty, rights_t pmp_rights);
    rights_t rights;
    rights = paged ? pte.rights : '1;
    return '{
        page: target[31:12],
        for_machine: in_machine,
        paged: paged,
        user: pte.user,
        readable: rights.read && pmp_rights.read,
        readable_by_mxr: rights.execute && pmp_rights.read,
        writable: rights.write && (dirty || !paged) && pmp_rights.write,
        executable: rights.execute && pmp_rights.execute
    };
  endfunction

  logic is_leaf, is_bad, is_stale;
  logic [31:12] within_leaf;  // the bits of the page number that a superpage leaves as they are

  assign within_leaf = {2'b0, {9{level == 2}}, {9{level != 0}}};
  assign is_leaf = pte.rights != 0;
  assign is_stale = !pte.accessed || purpose.store && !pte.dirty;

  always_comb
    if (state != JUDGE) is_bad = 1'b0;
    else if (!pte.valid || pte.reserved != 0 || pte.rights.write && !pte.rights.read) is_bad = 1'b1;
    else if (!is_leaf) is_bad = level == 0 || pte.dirty || pte.accessed || pte.user;
    else
      is_bad = !allows(granted(1'b1, '1), purpose, mode, controls.status) ||
          (pte.page & within_leaf) != 0 || is_stale && !controls.supervisor.sets_accessed;

  logic succeeds;
  assign translation = granted(pte.dirty, protection);
  assign succeeds = state == FILL && !page_fault && !refused && !beyond &&
      allows(translation, purpose, mode, controls.status);
  assign fills_fetch = succeeds && purpose.fetch;
  assign fills_data = succeeds && !purpose.fetch;


  always_ff @(posedge clk) begin
    if (release_fault) fault.held <= 1'b0;

    unique case (state)
      IDLE:
      if (walk.start) begin
        state <= BEGIN;
        purpose <= walk.purpose;
        mode <= mode_for(walk.purpose, controls);
        page <= walk.address[PC_BITS-1:12];
        canonical <= walk.address[63:38] == '0 || walk.address[63:38] == '1;
        beyond <= walk.address[63:32] != 0;
        level <= 2'd2;
        {updating, refused} <= '0;
      end

      BEGIN: begin
        state <= paged && canonical ? ADDRESS : PROTECT;
        page_fault <= paged && !canonical;
        target <= {paged ? controls.supervisor.root : page[31:12], page[38:30]};
        if (paged) beyond <= 1'b0;
      end

      ADDRESS: state <= ACCESS;

      ACCESS: begin
        state   <= COMPARE;
        refused <= !may_access || outcome.held && outcome.error;
      end

      COMPARE: begin
        state  <= JUDGE;
        missed <= cache_misses;
        if (!updating) pte <= loaded_word;
      end

      JUDGE:
      if (missed) state <= REFILL;
      else if (refused || is_bad) begin
        state <= PROTECT;
        page_fault <= !refused;
      end else if (is_leaf && is_stale) begin
        state <= ADDRESS;
        updating <= 1'b1;
        pte.accessed <= 1'b1;
        if (purpose.store) pte.dirty <= 1'b1;
      end else begin
        state <= is_leaf ? PROTECT : ADDRESS;
        level <= level - 2'd1;
        beyond <= pte.beyond != 0;
        target[31:12] <= pte.page | (is_leaf ? page[31:12] & within_leaf : '0);
        target[11:3] <= level == 2 ? page[29:21] : page[20:12];
      end

      REFILL: if (!cache_busy) state <= ADDRESS;

      PROTECT: state <= FILL;

      FILL: begin
        state <= IDLE;
        fault <= '{held: !succeeds, of_page: page_fault};
      end
    endcase

    if (rst) begin
      state <= IDLE;
      fault.held <= 1'b0;
    end
  end
endmodule
