// A program as the flash holds it, and how it takes the place of another.
#ifndef SIM_LOAD_IMAGE_H
#define SIM_LOAD_IMAGE_H

#include "sim/load/plan.h"

// The owner frees `records.bytes`. With no records, it stands for no program.
typedef struct {
    buffer_t records;
    uint32_t first_tag;
} image_t;

// Refuses a plan that takes more than `room` bytes of flash.
image_t image_of(const plan_t *plan, const char *name, uint32_t room);

// Whether the stored program, if there is one, can stay until this one is whole.
bool image_spares_old(const image_t *image, const boot_flash_t *flash);

// Erases the sector at `offset` from flash_start, and writes its first bytes.
typedef void sector_writer_t(void *context, uint32_t offset, const void *bytes, uint32_t size);

// Wherever this is cut short, the flash has the old program, the new one or, unless the old is
// spared, none.
void image_store(const image_t *image, const boot_flash_t *flash, sector_writer_t *write,
                 void *context);

// What an empty flash would then hold, from flash_start on.
buffer_t image_file(const image_t *image);

#endif
