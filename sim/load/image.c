// A plan as the flash holds it.
#include "sim/load/plan.h"

buffer_t plan_image(const plan_t *plan, const char *name, const boot_system_t *system) {
    boot_image_t start = {BOOT_IMAGE_MAGIC, BOOT_VERSION, 0};
    for (size_t i = 0; i < plan->count; i++) {
        boot_header_t record = plan->steps[i].request;
        boot_seal(&record, plan->steps[i].body);
        start.first_tag = boot_checksum(start.first_tag, &record, offsetof(boot_header_t, check));
    }

    buffer_t image = {0};
    buffer_add(&image, &start, sizeof start);
    for (size_t i = 0; i < plan->count; i++) {
        boot_header_t record = plan->steps[i].request;
        record.tag = start.first_tag + (uint32_t)i;
        uint32_t body_bytes = boot_seal(&record, plan->steps[i].body);
        buffer_add(&image, &record, sizeof record);
        buffer_add(&image, plan->steps[i].body, body_bytes);
    }

    uint32_t room =
        system->flash_bytes > system->flash_start ? system->flash_bytes - system->flash_start : 0;
    if (image.size > room)
        refuse("%s is too large for the flash: its image takes %s, and there is room for %s; make "
               "it smaller, or load it without storing it",
               name, in_bytes(image.size).text, in_bytes(room).text);
    return image;
}
