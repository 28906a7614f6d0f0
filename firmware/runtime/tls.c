// Code compiled with -fPIC finds its thread-local variables through this call.
#include <stddef.h>

enum { TLS_DTV_OFFSET = 0x800 };

struct tls_index {
    size_t module;
    size_t offset;
};

// The program and all that it loads share one block, so the module does not matter.
void *__tls_get_addr(const struct tls_index *index) {
    return (char *)__builtin_thread_pointer() + (ptrdiff_t)(index->offset + TLS_DTV_OFFSET);
}
