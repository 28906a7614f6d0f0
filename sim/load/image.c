#include "sim/load/image.h"

#include <string.h>

enum { SECTOR = BOOT_SECTOR_BYTES, FIRST_RECORD = BOOT_LABELS * SECTOR, ERASED = 0xff };

image_t image_of(const plan_t *plan, const char *name, uint32_t room) {
    image_t image = {0};
    for (size_t i = 0; i < plan->count; i++) {
        boot_header_t record = plan->steps[i].request;
        boot_seal(&record, plan->steps[i].body);
        image.first_tag = boot_checksum(image.first_tag, &record, offsetof(boot_header_t, check));
    }
    for (size_t i = 0; i < plan->count; i++) {
        boot_header_t record = plan->steps[i].request;
        record.tag = image.first_tag + (uint32_t)i;
        uint32_t body_bytes = boot_seal(&record, plan->steps[i].body);
        buffer_add(&image.records, &record, sizeof record);
        buffer_add(&image.records, plan->steps[i].body, body_bytes);
    }
    if (FIRST_RECORD + image.records.size > room)
        refuse("%s is too large for the flash: its image takes %s, and there is room for %s; make "
               "it smaller, or load it without storing it",
               name, in_bytes(FIRST_RECORD + image.records.size).text, in_bytes(room).text);
    return image;
}

// Programs take turns at the two ends, so two fit whenever their sum does. Zero if they do not.
static uint32_t place_beside_old(const image_t *image, const boot_flash_t *flash) {
    const boot_header_t *old = &flash->label;
    const uint32_t size = (uint32_t)image->records.size;
    if (flash->label_sector == BOOT_LABELS || FIRST_RECORD + size <= old->addr) return FIRST_RECORD;
    const uint32_t top = (flash->room - size) / SECTOR * SECTOR;
    return top >= (uint64_t)old->addr + old->size ? top : 0;
}

bool image_spares_old(const image_t *image, const boot_flash_t *flash) {
    return place_beside_old(image, flash);
}

void image_store(const image_t *image, const boot_flash_t *flash, sector_writer_t *write,
                 void *context) {
    const uint32_t size = (uint32_t)image->records.size;
    const uint32_t spare_label = flash->label_sector ? 0 : SECTOR, old_label = SECTOR - spare_label;
    uint32_t place = size ? place_beside_old(image, flash) : 0;
    if (!place) {
        write(context, spare_label, NULL, 0);
        write(context, old_label, NULL, 0);
        place = FIRST_RECORD;
    }
    if (!size) return;

    for (uint32_t at = 0; at < size; at += SECTOR)
        write(context, place + at, image->records.bytes + at,
              size - at < SECTOR ? size - at : SECTOR);
    boot_header_t label = {BOOT_LABEL, image->first_tag, place, size, BOOT_VERSION, 0};
    boot_seal(&label, NULL);
    write(context, spare_label, &label, sizeof label);
    write(context, old_label, NULL, 0);
}

static void write_in_file(void *context, uint32_t offset, const void *bytes, uint32_t size) {
    buffer_t *file = context;
    while (file->size < offset + size)
        buffer_put(file, ERASED);
    if (size) memcpy(file->bytes + offset, bytes, size);
}

buffer_t image_file(const image_t *image) {
    buffer_t file = {0};
    image_store(image, &(boot_flash_t){.label_sector = BOOT_LABELS}, write_in_file, &file);
    return file;
}
