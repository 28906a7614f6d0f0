// Bytes that grow at the end, and are taken from the start.
#ifndef SIM_LOAD_BUFFER_H
#define SIM_LOAD_BUFFER_H

#include <stddef.h>
#include <stdint.h>

// Starts as {0}. The owner frees `bytes`.
typedef struct {
    uint8_t *bytes;
    size_t size, taken, capacity;
} buffer_t;

void buffer_add(buffer_t *buffer, const void *bytes, size_t size);

// The same for one byte, in the shape that boot_send calls.
void buffer_put(void *buffer, uint8_t byte);

static inline size_t buffer_left(const buffer_t *buffer) {
    return buffer->size - buffer->taken;
}

// Forgets the bytes that have been taken.
void buffer_forget(buffer_t *buffer);

#endif
