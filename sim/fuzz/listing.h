// A generated program as a list of items, any of which can be left out. It becomes an ELF file or
// assembly, and both give the same bytes.
#ifndef SIM_FUZZ_LISTING_H
#define SIM_FUZZ_LISTING_H

#include "sim/program/program.h"

// The labels that have names. Further ones are numbered from NAMED_LABELS.
enum {
    LABEL_START,
    LABEL_HANDLER,
    LABEL_VECTORS,
    LABEL_S_HANDLER,
    LABEL_S_VECTORS,
    LABEL_DATA,
    LABEL_TOHOST,
    NAMED_LABELS
};

typedef unsigned label_t;

typedef enum {
    ITEM_CODE,     // 2 or 4 bytes, as the low bits of `value` say
    ITEM_TRANSFER, // the same, with the distance to `label` + `offset` filled in
    ITEM_ADDRESS,  // auipc and addi that put `label` + `offset` in the register `value`
    ITEM_HALF,     // 2 bytes that are not an instruction by themselves
    ITEM_DATA,     // 8 bytes, which are zero if it is left out
    ITEM_SERIES,   // `count` words of 8 bytes, from `value` up in steps of `offset`
    ITEM_LABEL,
    ITEM_PLACE, // zeros up to `label` + `offset`, unless that is behind
    ITEM_ALIGN, // c.nop up to a multiple of `value`, plus `offset`
} item_kind_t;

// An instruction that is blanked leaves c.nop in its place, so that nothing else moves.
typedef enum { KEPT, BLANKED, LEFT_OUT } fate_t;

typedef struct {
    item_kind_t kind;
    fate_t fate;
    unsigned piece; // items that were made together have the same
    uint64_t value;
    label_t label;
    int32_t offset;
    uint32_t count;
    uint32_t at, size; // in bytes from the start; set by listing_lay_out
} item_t;

typedef struct {
    item_t *items;
    size_t count, capacity;
    label_t labels;   // how many there are
    uint32_t *places; // of each; set by listing_lay_out
    uint32_t size;
    tandem_noise_t noise; // that the program is to be run with
} listing_t;

void listing_add(listing_t *listing, item_t item);
void listing_free(listing_t *listing);
void listing_lay_out(listing_t *listing);

bool item_is_instruction(const item_t *item); // and is kept
bool item_is_padding(const item_t *item);     // its bytes are c.nop
size_t listing_instructions(const listing_t *listing);

// An item's bytes, in a listing that is laid out.
uint64_t item_bytes(const listing_t *listing, const item_t *item);

// Fills in the distance of a branch or a direct jump, of either length.
uint32_t with_distance(uint32_t bits, int32_t distance);

phrase_t label_name(label_t label);

// These two lay the listing out first.
program_t *listing_link(listing_t *listing, const char *name);
void listing_print(listing_t *listing, FILE *out);

#endif
