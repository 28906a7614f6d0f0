// The firmware around an object that `tandem run` or `tandem load` is given. The host links it with
// the object's bytes and a list of the library symbols that the object names.
#include "firmware/loader/guest/install.h"

#include <stdlib.h>
#include <string.h>
#include <tandem/start.h>
#include <tandem/uart.h>
#include <unistd.h>

enum { REFUSED_STATUS = 125 };

// sim/relocs/image.c writes this.
extern const struct {
    const void *file;
    size_t file_bytes;
    struct tandem_exports exports;
    uintptr_t base; // chosen by the host, so that the image's debug information is right
    uintptr_t heap_start;
    uintptr_t entry;
    bool low_ram_is_alias;
} __tandem_object;

static struct destructors destructors;

__attribute__((destructor)) static void destruct(void) {
    loader_destruct(destructors);
}

static bool reserve_memory(struct tandem_load_error *error) {
    return sbrk((char *)__tandem_object.heap_start - (char *)sbrk(0)) != (void *)-1 ||
           loader_refuse(error, "this machine has too little RAM for it");
}

// The host has left room ahead of the firmware's own, here and in the template for other threads.
static void copy_thread_locals(const struct link *link) {
    extern char __tdata_source[];
    const void *block = (void *)(link->base + link->tls_offset);
    memcpy(__tdata_source, block, link->bytes_at_tp);
    memcpy((void *)link->thread_pointer, block, link->bytes_at_tp);
}

static void load(void) {
    struct tandem_load_error error;
    struct link link = {.error = &error,
                        .base = __tandem_object.base,
                        .thread_pointer = (uintptr_t)__builtin_thread_pointer(),
                        .low_ram_is_alias = __tandem_object.low_ram_is_alias};
    if (!reserve_memory(&error) ||
        !loader_open(&link.object, __tandem_object.file, __tandem_object.file_bytes, &error) ||
        !loader_plan(&link, &__tandem_object.exports) || !loader_install(&link)) {
        tandem_uart_print("cannot load the object: ");
        tandem_uart_print(error.text);
        tandem_uart_put('\n');
        _exit(REFUSED_STATUS);
    }
    copy_thread_locals(&link);
    loader_close(&link);
    destructors = loader_destructors(&link);
    loader_construct(&link);
}

_Noreturn void _start(void) {
    load();
    tandem_run_main((tandem_main *)__tandem_object.entry);
}
