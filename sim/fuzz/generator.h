// What the parts of the program generator share. A program is made of pieces, each of which leaves
// at its end whatever the registers hold and whenever interrupts come.
//
// C leaves the order of a call's arguments open, and a seed must give the same program under every
// compiler. So no expression draws from the random sequence twice.
#ifndef SIM_FUZZ_GENERATOR_H
#define SIM_FUZZ_GENERATOR_H

#include "sim/fuzz/encode.h"
#include "sim/fuzz/listing.h"

enum { TWINS = 6, MOST_PIECE_KINDS = 32 };

// The data label has random constants below it, and free memory from there to this far either way.
enum { CONSTANTS = 64, DATA_REACH = 2304 };

enum { MSTATUS = 0x300, MIE = 0x304, MTVEC = 0x305 };
enum { MSCRATCH = 0x340, MEPC, MCAUSE, MTVAL, MIP };
enum { MSTATUS_ENABLE = 8, SOFTWARE_LINE = 0x8, TIMER_LINE = 0x80, EXTERNAL_LINE = 0x800 };
enum { FINISHER = 0x00100000, UART = 0x10000000 };

typedef struct {
    const tandem_config_t *config;
    bool portable; // keep to what every RV64 machine does alike
    listing_t listing;
    uint64_t random;
    unsigned piece;

    // Each program has a character of its own.
    unsigned weights[MOST_PIECE_KINDS], total_weight;
    unsigned compressed_percent, recent_percent;
    int32_t hot_offsets[6];

    // Registers with one job throughout.
    unsigned scratch;    // the trap handler's
    unsigned resume;     // where the handler goes on after a fetch fault
    unsigned sum;        // of every result, in a portable program
    unsigned fixed_base; // at the data label
    unsigned moving_base;
    unsigned table; // among the constants, at another place in each round

    // Sets of registers, as bits.
    uint32_t pool;    // may be overwritten by anything
    uint32_t spare;   // can be borrowed across nested pieces
    uint32_t claimed; // of either, in use by a piece that is being made
    unsigned recent[4];

    unsigned depth;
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
void emit_constant(generator_t *g, unsigned rd, uint32_t value); // zero-extended
void emit_store_word(generator_t *g, uint32_t addr, unsigned rs2);
void emit_align(generator_t *g, unsigned bytes);
label_t new_label(generator_t *g);
void place_label(generator_t *g, label_t label);

// ---- The pieces ----

// arithmetic.c
uint32_t any_operation(generator_t *g, unsigned rd);
uint32_t any_short_operation(generator_t *g, unsigned *rd);
void operation(generator_t *g);
void operations(generator_t *g);
void new_value(generator_t *g);
void filler(generator_t *g); // up to three instructions that claim nothing

// memory.c
void plain_access(generator_t *g);
void access_at(generator_t *g, unsigned base, int32_t offset);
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
void patched_code(generator_t *g);
void patched_halves(generator_t *g);
void wild_jump(generator_t *g);
void end_of_memory(generator_t *g);
void fence(generator_t *g);

// system.c
void csr_access(generator_t *g);
void exception(generator_t *g);
void trap_return(generator_t *g);
void enable_interrupts(generator_t *g);
void device_access(generator_t *g);
void raise_interrupt(generator_t *g);
void wait_for_interrupt(generator_t *g);

// generate.c
void pieces(generator_t *g, unsigned most); // from one to `most`, of any kind

#endif
