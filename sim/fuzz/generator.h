// What the parts of the program generator share. A program is made of pieces, each of which leaves
// at its end whatever the registers hold and whenever interrupts come.
//
// With `ext_s` the body is cut into stretches, each with a mode and a window onto RAM that are
// known when its pieces are made. A stretch may begin with damage: a page table entry, PMP or a
// control bit is set so that something will fault. The first exception mends it all and is tried
// again.
//
// C leaves the order of a call's arguments open, and a seed must give the same program under every
// compiler. So no expression draws from the random sequence twice.
#ifndef SIM_FUZZ_GENERATOR_H
#define SIM_FUZZ_GENERATOR_H

#include "isa/decode.h"
#include "sim/fuzz/csrs.h"
#include "sim/fuzz/encode.h"
#include "sim/fuzz/listing.h"

enum { TWINS = 6, MOST_PIECE_KINDS = 48, PAGE = 4096, MEGAPAGE = 512 * PAGE };

// Below the data label are so many integer constants, as many doubles and as many singles. There is
// free memory from it to DATA_REACH either way.
enum { CONSTANTS = 64, DATA_REACH = 2304 };

enum { FINISHER = 0x00100000, UART = 0x10000000 };
enum { MSIP = 0x02000000, MTIMECMP = 0x02004000, MTIME = 0x0200bff8 };

// Where the damaged page table entry's true value is kept.
#define SAVED_ENTRY (TANDEM_RAM_BASE + 8)

// A function that all modes call is made for ANY_MODE.
typedef enum { USER, SUPERVISOR, ANY_MODE, MACHINE } privilege_t;

typedef struct {
    privilege_t mode;
    bool paged;           // satp is Sv39
    bool lends_privilege; // MPRV is set
    bool traps_wfi;       // TW
    bool traps_fence;     // TVM
    bool owns_timer;      // S mode may use stimecmp, and takes its interrupt
} stretch_t;

typedef struct {
    const tandem_config_t *config;
    bool portable; // keep to what every RV64 machine does alike
    listing_t listing;
    uint64_t random;
    unsigned piece;

    // Each program has a character of its own.
    unsigned weights[MOST_PIECE_KINDS], total_weight;
    unsigned compressed_percent, recent_percent, float_percent, double_percent;
    unsigned paged_percent, delegated_percent;
    bool may_lock;          // PMP entries
    bool calls_with_ebreak; // from S mode's handler to M mode's, rather than ecall
    int32_t hot_offsets[6];

    // Registers with one job throughout.
    unsigned scratch;    // the trap handler's
    unsigned resume;     // where the handler goes on after a fetch fault
    unsigned sum;        // of every result, in a portable program
    unsigned fixed_base; // at the data label
    unsigned moving_base;
    unsigned table; // among the constants, at another place in each round
    // With `ext_s`. An odd `resume` asks for M mode, at that offset from the start.
    unsigned supervisor_scratch;
    unsigned damaged; // the address to which SAVED_ENTRY goes back; zero if there is no damage

    // Sets of registers, as bits.
    uint32_t pool;    // may be overwritten by anything
    uint32_t spare;   // can be borrowed across nested pieces
    uint32_t claimed; // of either, in use by a piece that is being made
    unsigned recent[4];
    uint32_t float_pool, doubles; // the second: those that were last given a double
    unsigned recent_floats[4];

    unsigned window_slot; // in a middle page table, of the first megapage of RAM
    bool swaps_windows;   // between S and U mode
    stretch_t stretch;
    unsigned page_edges, depth;
    label_t twins[TWINS][2]; // functions whose addresses the predictor cannot tell apart
    bool twins_exist;
} generator_t;

// The program of a seed. The caller frees it.
listing_t generate(const tandem_config_t *config, uint64_t seed, bool portable);

// ---- choose.c ----

uint64_t random_bits(generator_t *g);
unsigned below(generator_t *g, unsigned limit);
bool chance(generator_t *g, unsigned percent);
#define ONE_OF(g, array) ((array)[below(g, COUNT(array))])

unsigned one_register(generator_t *g, uint32_t set);
uint64_t corner_value(generator_t *g);
unsigned any_source(generator_t *g);
unsigned any_destination(generator_t *g);
void note_written(generator_t *g, unsigned rd);
void note_recent(unsigned recent[4], unsigned number);
uint64_t some_bits(generator_t *g, uint64_t among, unsigned percent);

// A register that single instructions will not overwrite until it is released. Nested pieces may.
unsigned claim(generator_t *g);
// One that nested pieces will not overwrite either; zero if there is none.
unsigned borrow(generator_t *g);
void release(generator_t *g, unsigned number);

// ---- emit.c ----

void add_item(generator_t *g, item_t item);
void emit(generator_t *g, uint32_t bits);
void emit_result(generator_t *g, uint32_t bits, unsigned rd); // one whose result is to be used
void emit_transfer(generator_t *g, uint32_t bits, label_t target);
void emit_address(generator_t *g, unsigned rd, label_t label, int32_t offset);
void emit_offset(generator_t *g, unsigned rd, label_t label, int32_t offset); // from the start
void emit_constant(generator_t *g, unsigned rd, uint64_t value);
void emit_csr(generator_t *g, uint32_t match, unsigned csr, uint64_t value);
void emit_store_word(generator_t *g, uint32_t addr, unsigned rs2);
void emit_align(generator_t *g, unsigned bytes);
label_t new_label(generator_t *g);
void place_label(generator_t *g, label_t label);
void place_after(generator_t *g, label_t label, uint32_t distance);

// ---- The pieces ----

// arithmetic.c
typedef struct {
    uint32_t match;
    format_t format;
    kind_t kind;
} encoding_t;
const encoding_t *any_encoding(generator_t *g, const unsigned percent[KINDS]);
uint32_t any_operation(generator_t *g, unsigned rd);
uint32_t any_short_operation(generator_t *g, unsigned *rd);
void operation(generator_t *g);
void operations(generator_t *g);
void new_value(generator_t *g);
void filler(generator_t *g); // up to three instructions that claim nothing

// float.c
uint64_t float_corner_value(generator_t *g, bool is_double);
void set_up_floats(generator_t *g);
unsigned float_source(generator_t *g, bool is_double);
unsigned float_destination(generator_t *g);
void emit_float_result(generator_t *g, uint32_t bits, unsigned rd, bool is_double);
void float_operations(generator_t *g);
void float_csr_access(generator_t *g);
void bad_rounding_mode(generator_t *g);
void float_state(generator_t *g);

// memory.c
void plain_access(generator_t *g);
void access_at(generator_t *g, unsigned base, int32_t offset);
bool has_amos(const generator_t *g);
void emit_atomic(generator_t *g, unsigned address);
void accesses_to_one_word(generator_t *g);
void computed_access(generator_t *g);
void pointer_chase(generator_t *g);
void move_base(generator_t *g);
void atomic(generator_t *g);
void reserved_pair(generator_t *g);
void faulting_access(generator_t *g);
void host_block_access(generator_t *g);

// pairs.c
void stall_behind(generator_t *g);
void value_pair(generator_t *g);
void address_pair(generator_t *g);
void repeated_pairs(generator_t *g);

// control.c
uint32_t any_branch(generator_t *g);
void emit_jump_to(generator_t *g, unsigned link, unsigned target);
void skip(generator_t *g);
void loop(generator_t *g);
void function(generator_t *g);
void computed_jump(generator_t *g);
void unbalanced_link(generator_t *g);
void call_twins(generator_t *g);

// fetch.c
bool may_sweep(generator_t *g);
uint32_t short_operation(generator_t *g);
uint32_t low_half(generator_t *g);
void emit_excursion(generator_t *g, unsigned target, label_t back);
void page_edge(generator_t *g);
void patched_code(generator_t *g);
void patched_halves(generator_t *g);
void wild_jump(generator_t *g);
void end_of_memory(generator_t *g);
void fence(generator_t *g);
void fences_at_line_end(generator_t *g);

// csrs.c
unsigned csr_of(privilege_t mode, unsigned machine_csr);
void set_enable(generator_t *g, bool enable);
void csr_access(generator_t *g);
void csr_trial(generator_t *g);

// system.c
void exception(generator_t *g);
uint32_t prepare_return(generator_t *g, unsigned target);
void trap_return(generator_t *g);
void device_access(generator_t *g);

// interrupts.c
void enable_interrupts(generator_t *g);
void raise_interrupt(generator_t *g);
void wait_for_interrupt(generator_t *g);
void plic_accesses(generator_t *g);

// privilege.c
void emit_undamaged_settings(generator_t *g, unsigned temporary);
void emit_satp(generator_t *g, bool paged);
void change_mode(generator_t *g);
void return_to_machine_mode(generator_t *g, bool paged);
void fence_translations(generator_t *g);

// paging.c
void page_tables(generator_t *g);
uint64_t any_window(generator_t *g, privilege_t mode); // the address at which it has RAM's start
void emit_address_in(generator_t *g, unsigned rd, uint64_t window, label_t label, int32_t offset);
void damage_entry(generator_t *g, uint64_t window, privilege_t mode, label_t code);

// sandbox.c
void set_up_sandbox(generator_t *g);
void sandbox_access(generator_t *g);
void sandbox_call(generator_t *g);

// protection.c
void emit_open_protection(generator_t *g, unsigned temporary);
void damage_protection(generator_t *g, label_t code);
void lock_protection(generator_t *g);

// handlers.c
void handlers(generator_t *g);

// generate.c
void pieces(generator_t *g, unsigned most); // from one to `most`, of any kind

#endif
