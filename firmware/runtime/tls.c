// Code compiled with -fPIC finds its thread-local variables through this call.
#include <stddef.h>

enum { TLS_DTV_OFFSET = 0x800 };

struct tls_index {
    size_t module;
    size_t offset;
};

// A linker numbers the program 1. The loader numbers a module 1 plus its block's distance from tp.
void *__tls_get_addr(const struct tls_index *index) {
    return (char *)__builtin_thread_pointer() +
           (ptrdiff_t)(index->module - 1 + index->offset + TLS_DTV_OFFSET);
}
