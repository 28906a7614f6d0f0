// A listing as assembly for the GNU assembler.
#include "sim/fuzz/encode.h"
#include "sim/fuzz/listing.h"
#include "tandem/isa.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static phrase_t target_of(const item_t *item) {
    phrase_t name = label_name(item->label);
    return item->offset ? phrase("%s%+" PRId32, name.text, item->offset) : name;
}

// Whether the mnemonic would assemble to these bits, whatever the configuration and the version of
// binutils. Compressed instructions have hints, and fences ignored fields, that no mnemonic gives.
static bool has_mnemonic(uint32_t bits) {
    tandem_config_t base;
    tandem_config_init(&base, "tiny", &(tandem_error_t){0});
    bool is_odd_fence = (bits & OPCODE) == MATCH_fence && bits != MATCH_fence_i;
    return !is_compressed(bits) && !is_odd_fence && *tandem_disassemble(bits, 0).text != '.' &&
           !tandem_missing_extension(&base, bits);
}

static void print_instruction(const listing_t *listing, const item_t *item, FILE *out) {
    const uint32_t bits = item_bytes(listing, item);
    tandem_text_t plain = tandem_disassemble(bits, 0);
    phrase_t text = phrase("%s", plain.text);
    if (item->kind == ITEM_TRANSFER)
        text = phrase("%.*s%s", (int)(strrchr(plain.text, 'x') - 1 - plain.text), plain.text,
                      target_of(item).text);

    // The assembler would take a branch's bare offset for an address.
    const bool has_bare_offset = item->kind != ITEM_TRANSFER && (bits & OPCODE) == MATCH_beq;
    if (has_mnemonic(bits) && !has_bare_offset)
        fprintf(out, "    %s\n", text.text);
    else if (*text.text == '.')
        fprintf(out, "    %s\n", plain.text);
    else
        fprintf(out, "    .%" PRIu32 "byte 0x%0*" PRIx32 " // %s\n", item->size,
                2 * (int)item->size, bits, text.text);
}

static void print_item(const listing_t *listing, const item_t *item, FILE *out) {
    switch (item->kind) {
    case ITEM_ADDRESS:
        fprintf(out, "    lla %s,%s\n", tandem_register_name(item->value), target_of(item).text);
        break;
    case ITEM_HALF: fprintf(out, "    .2byte 0x%04" PRIx64 "\n", item->value); break;
    case ITEM_DATA: fprintf(out, "    .8byte 0x%016" PRIx64 "\n", item->value); break;
    case ITEM_SERIES:
        fprintf(out,
                "    .set .Lnext,0x%" PRIx64 "; .rept %" PRIu32
                "; .8byte .Lnext; .set .Lnext,.Lnext+%" PRId32 "; .endr\n",
                item->value, item->count, item->offset);
        break;
    case ITEM_LABEL: fprintf(out, "%s:\n", label_name(item->label).text); break;
    default: print_instruction(listing, item, out);
    }
}

static bool *find_used_labels(const listing_t *listing) {
    bool *used = allocated(calloc(listing->labels, sizeof *used));
    used[LABEL_START] = used[LABEL_TOHOST] = true;
    for (const item_t *item = listing->items; item < listing->items + listing->count; item++)
        if (item_is_instruction(item)) used[item->label] = true;
    return used;
}

// A run of zeros, or of c.nop.
typedef struct {
    bool is_padding;
    uint32_t size;
} gap_t;

static void end_gap(gap_t *gap, FILE *out) {
    if (gap->size && gap->is_padding)
        fprintf(out, "    .fill %" PRIu32 ",2,1 // c.nop\n", gap->size / 2);
    else if (gap->size)
        fprintf(out, "    .zero %" PRIu32 "\n", gap->size);
    gap->size = 0;
}

void listing_print(listing_t *listing, FILE *out) {
    listing_lay_out(listing);
    bool *used = find_used_labels(listing);
    gap_t gap = {0};
    fputs("    .option norvc\n    .option norelax\n    .globl _start, tohost\n", out);
    for (const item_t *item = listing->items; item < listing->items + listing->count; item++) {
        if (item->kind == ITEM_LABEL ? !used[item->label] : !item->size) continue;
        if (item_is_padding(item) || item->fate != KEPT || item->kind == ITEM_PLACE) {
            if (gap.is_padding != item_is_padding(item)) end_gap(&gap, out);
            gap = (gap_t){item_is_padding(item), gap.size + item->size};
        } else {
            end_gap(&gap, out);
            print_item(listing, item, out);
        }
    }
    free(used);
}
