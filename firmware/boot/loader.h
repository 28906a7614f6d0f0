// Takes a program from the serial line or from the flash, and starts it.
#ifndef BOOT_LOADER_H
#define BOOT_LOADER_H

#include "firmware/boot/protocol.h"

typedef struct {
    boot_hello_t hello; // the caller gives the outcome, the RAM test's result and the system
    boot_header_t header;
    uint64_t due; // the tick at which the loader next acts unasked
    bool from_flash;
    bool frame_ended;
} loader_t;

_Noreturn void loader_run(loader_t *loader);

#endif
