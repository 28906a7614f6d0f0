#include "sim/load/buffer.h"

#include "sim/support/message.h"

#include <stdlib.h>
#include <string.h>

void buffer_add(buffer_t *buffer, const void *bytes, size_t size) {
    if (!size) return;
    if (size > buffer->capacity - buffer->size) {
        buffer->capacity = 2 * (buffer->size + size);
        buffer->bytes = allocated(realloc(buffer->bytes, buffer->capacity));
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
}

void buffer_put(void *buffer, uint8_t byte) {
    buffer_add(buffer, &byte, 1);
}

void buffer_forget(buffer_t *buffer) {
    if (!buffer->taken) return;
    memmove(buffer->bytes, buffer->bytes + buffer->taken, buffer_left(buffer));
    buffer->size -= buffer->taken;
    buffer->taken = 0;
}
