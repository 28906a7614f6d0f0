// What has to be known of a section before any of its relocations can be computed: which bytes
// ALIGN deletes, and where the high parts are.
#include "firmware/loader/link.h"

#include <stdlib.h>

typedef bool relocation_test(const Elf64_Rela *relocation);

static bool is_alignment(const Elf64_Rela *relocation) {
    return ELF64_R_TYPE(relocation->r_info) == TYPE_ALIGN && relocation->r_addend;
}

static bool is_high_part(const Elf64_Rela *relocation) {
    const struct relocation_type *type = loader_relocation_type(ELF64_R_TYPE(relocation->r_info));
    return type && type->field == FIELD_U && type->formula != FORMULA_ABSOLUTE &&
           type->formula != FORMULA_TP_RELATIVE;
}

static int by_offset(const void *left, const void *right) {
    uint64_t a = (*(const Elf64_Rela *const *)left)->r_offset;
    uint64_t b = (*(const Elf64_Rela *const *)right)->r_offset;
    return (a > b) - (a < b);
}

// The relocations of a table that pass the test, in order of offset. NULL if memory runs out.
static const Elf64_Rela **select_sorted(struct link *link, size_t table, relocation_test *test,
                                        uint32_t *selected) {
    size_t count = 0, room = 0;
    const Elf64_Rela *relocations = loader_relocations(&link->object, table, &count);
    for (size_t i = 0; i < count; i++)
        room += test(&relocations[i]);
    const Elf64_Rela **list = loader_allocate(link, room, sizeof(const Elf64_Rela *));
    if (!list) return NULL;
    for (size_t i = 0; i < count; i++)
        if (test(&relocations[i])) list[(*selected)++] = &relocations[i];
    qsort(list, *selected, sizeof(const Elf64_Rela *), by_offset);
    return list;
}

// The assembler left the most no-ops that the alignment could need; those not needed go.
static bool delete_padding(struct link *link, size_t index, const Elf64_Rela **alignments,
                           uint32_t count) {
    struct section_plan *section = &link->sections[index];
    uint64_t file_bytes = section->bytes, removed = 0, previous_end = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t offset = alignments[i]->r_offset, padding = (uint64_t)alignments[i]->r_addend;
        bool sound =
            offset >= previous_end && offset <= file_bytes && padding <= file_bytes - offset;
        uint64_t boundary = 1;
        while (sound && boundary <= padding)
            boundary *= 2;
        uint64_t kept = (removed - offset) & (boundary - 1);
        if (!sound || kept > padding || kept % 2)
            return loader_refuse(link->error,
                                 "%.60s+%#lx: R_RISCV_ALIGN: its no-ops cannot give "
                                 "the alignment; is there data of odd length before it?",
                                 loader_section_name(&link->object, index), (unsigned long)offset);
        previous_end = offset + padding;
        if (boundary > section->alignment) section->alignment = (uint32_t)boundary;
        if (kept == padding) continue;
        section->deletions[section->deletion_count++] = (struct deletion){
            (uint32_t)offset, (uint32_t)(offset + kept), (uint32_t)previous_end, (uint32_t)removed};
        removed += padding - kept;
    }
    section->bytes -= (uint32_t)removed;
    return true;
}

bool loader_index_section(struct link *link, size_t index) {
    struct section_plan *section = &link->sections[index];
    section->high_parts =
        select_sorted(link, section->table, is_high_part, &section->high_part_count);
    uint32_t count = 0;
    const Elf64_Rela **alignments = select_sorted(link, section->table, is_alignment, &count);
    section->deletions = loader_allocate(link, count, sizeof *section->deletions);
    bool indexed = section->high_parts && alignments && section->deletions &&
                   delete_padding(link, index, alignments, count);
    free(alignments);
    return indexed;
}

uint64_t loader_placed_offset(const struct section_plan *section, uint64_t offset) {
    uint32_t low = 0, high = section->deletion_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (section->deletions[middle].start < offset)
            low = middle + 1;
        else
            high = middle;
    }
    if (!low) return offset;
    const struct deletion *last = &section->deletions[low - 1];
    return offset - last->removed_before -
           ((offset < last->end ? offset : last->end) - last->start);
}
