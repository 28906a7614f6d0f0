// The allocator: boundary tags, and a list of free chunks for each class of size. picolibc's clears
// every block, which takes a simulated core minutes for a large one; it also aligns to only 8
// bytes, and walks all free chunks in each call.
#include "firmware/runtime/runtime.h"
#include <errno.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/lock.h>
#include <unistd.h>

// The payload starts at `next`. A free chunk repeats its size in its last word, and never touches
// another. Each stretch of heap ends in the tag of an empty chunk in use.
struct chunk {
    size_t tag; // the size, with the flags below
    struct chunk *next, **link;
};

enum { IN_USE = 1, AFTER_FREE = 2, TAG = sizeof(size_t), GRAIN = 16, LEAST = 32 };
enum { EXACT_CLASSES = 32, CLASSES = 56 };

#define MOST ((size_t)1 << 31)

static struct chunk *classes[CLASSES], *heap_end;
static uint64_t filled_classes; // a set bit may be stale
static size_t heap_bytes;

static size_t size_of(const struct chunk *chunk) {
    return chunk->tag & -(size_t)GRAIN;
}

static struct chunk *at(void *base, size_t offset) {
    return (struct chunk *)((char *)base + offset);
}

static struct chunk *chunk_of(void *payload) {
    return at(payload, -(size_t)TAG);
}

static size_t free_bytes_before(const struct chunk *chunk) {
    return chunk->tag & AFTER_FREE ? ((const size_t *)chunk)[-1] : 0;
}

// One class for each small size, and then one for each power of two.
static unsigned class_of(size_t size) {
    size_t grains = size / GRAIN;
    if (grains < EXACT_CLASSES) return (unsigned)grains;
    unsigned index = EXACT_CLASSES;
    while ((grains /= 2) >= EXACT_CLASSES)
        index++;
    return index;
}

static void unlist(struct chunk *chunk) {
    *chunk->link = chunk->next;
    if (chunk->next) chunk->next->link = chunk->link;
}

// Joins a chunk in use to its free neighbours, and lists the result.
static struct chunk *release(struct chunk *chunk) {
    size_t size = size_of(chunk), before = free_bytes_before(chunk);
    struct chunk *after = at(chunk, size);
    if (!(after->tag & IN_USE)) {
        unlist(after);
        size += size_of(after);
    }
    if (before) {
        chunk = at(chunk, -before);
        unlist(chunk);
        size += before;
    }
    chunk->tag = at(chunk, size - TAG)->tag = size;
    at(chunk, size)->tag |= AFTER_FREE;

    unsigned index = class_of(size);
    chunk->link = &classes[index];
    chunk->next = classes[index];
    if (chunk->next) chunk->next->link = &chunk->next;
    classes[index] = chunk;
    filled_classes |= (uint64_t)1 << index;
    return chunk;
}

static void claim(struct chunk *chunk) {
    unlist(chunk);
    chunk->tag |= IN_USE;
    at(chunk, size_of(chunk))->tag &= ~(size_t)AFTER_FREE;
}

// Makes two chunks in use of one, and gives the second.
static struct chunk *split(struct chunk *chunk, size_t size) {
    size_t rest = size_of(chunk) - size;
    chunk->tag -= rest;
    at(chunk, size)->tag = rest | IN_USE;
    return at(chunk, size);
}

static void *trim(struct chunk *chunk, size_t size) {
    if (size_of(chunk) - size >= LEAST) release(split(chunk, size));
    return &chunk->next;
}

static struct chunk *find_larger(unsigned index) {
    for (uint64_t filled = filled_classes >> index; (filled >>= 1);) {
        index++;
        if (!(filled & 1)) continue;
        if (classes[index]) return classes[index];
        filled_classes &= ~((uint64_t)1 << index);
    }
    return NULL;
}

static struct chunk *find_in_class(size_t size, size_t tries) {
    for (struct chunk *chunk = classes[class_of(size)]; chunk && tries--; chunk = chunk->next)
        if (size_of(chunk) >= size) return chunk;
    return NULL;
}

// Gives a free chunk of at least this size at the end of the heap.
static struct chunk *grow(size_t size) {
    char *top = sbrk(0);
    // The program may have called sbrk itself, and then a new stretch begins.
    bool continues = heap_end && top == (char *)heap_end + TAG;
    size_t spare = continues ? free_bytes_before(heap_end) : 0;
    if (spare >= size) return at(heap_end, -spare);
    size -= spare;
    size_t overhead = continues ? 0 : (TAG - (uintptr_t)top) % GRAIN + TAG;
    if (sbrk((ptrdiff_t)(overhead + size)) == (void *)-1) return NULL;
    struct chunk *chunk = at(top, overhead - TAG);
    chunk->tag = size | IN_USE | (spare ? AFTER_FREE : 0);
    heap_end = at(chunk, size);
    heap_end->tag = IN_USE;
    heap_bytes += size;
    return release(chunk);
}

// Zero if that is more than any heap holds.
static size_t chunk_size(size_t bytes) {
    if (bytes >= MOST) return 0;
    return bytes < LEAST - TAG ? LEAST : (bytes + TAG + GRAIN - 1) & -(size_t)GRAIN;
}

// A long list is searched to its end only as a last resort.
static struct chunk *take(size_t size) {
    enum { QUICK_TRIES = 8 };
    struct chunk *chunk = NULL;
    if (size) {
        chunk = find_in_class(size, QUICK_TRIES);
        if (!chunk) chunk = find_larger(class_of(size));
        if (!chunk) chunk = grow(size);
        if (!chunk) chunk = find_in_class(size, SIZE_MAX);
    }
    if (chunk)
        claim(chunk);
    else
        errno = ENOMEM;
    return chunk;
}

REPLACEABLE void *malloc(size_t bytes) {
    size_t size = chunk_size(bytes);
    __LIBC_LOCK();
    struct chunk *chunk = take(size);
    void *payload = chunk ? trim(chunk, size) : NULL;
    __LIBC_UNLOCK();
    return payload;
}

REPLACEABLE void free(void *payload) {
    if (!payload) return;
    __LIBC_LOCK();
    release(chunk_of(payload));
    __LIBC_UNLOCK();
}

REPLACEABLE void *calloc(size_t count, size_t size) {
    size_t bytes = 0;
    void *payload = malloc(__builtin_mul_overflow(count, size, &bytes) ? SIZE_MAX : bytes);
    return payload ? memset(payload, 0, bytes) : NULL;
}

static bool resize_in_place(struct chunk *chunk, size_t size) {
    struct chunk *after = at(chunk, size_of(chunk));
    size_t spare = after->tag & IN_USE ? 0 : size_of(after);
    if (size > size_of(chunk)) {
        size_t lacking = size - size_of(chunk) < LEAST ? LEAST : size - size_of(chunk);
        if (spare < lacking && (at(after, spare) != heap_end || grow(lacking) != after))
            return false;
        claim(after);
        chunk->tag += size_of(after);
    }
    trim(chunk, size);
    return true;
}

REPLACEABLE void *realloc(void *payload, size_t bytes) {
    if (!payload) return malloc(bytes);
    size_t size = chunk_size(bytes);
    __LIBC_LOCK();
    bool resized = size && resize_in_place(chunk_of(payload), size);
    __LIBC_UNLOCK();
    if (resized) return payload;
    void *moved = malloc(bytes);
    if (!moved) return NULL;
    memcpy(moved, payload, malloc_usable_size(payload));
    free(payload);
    return moved;
}

REPLACEABLE void *memalign(size_t alignment, size_t bytes) {
    if (!alignment || alignment & (alignment - 1)) {
        errno = EINVAL;
        return NULL;
    }
    if (alignment <= GRAIN) return malloc(bytes);
    size_t size = chunk_size(bytes);
    __LIBC_LOCK();
    struct chunk *chunk = take(size ? chunk_size(size + alignment + LEAST) : 0);
    void *payload = NULL;
    if (chunk) {
        size_t skipped = LEAST + -((uintptr_t)&chunk->next + LEAST) % alignment;
        struct chunk *aligned = split(chunk, skipped);
        release(chunk);
        payload = trim(aligned, size);
    }
    __LIBC_UNLOCK();
    return payload;
}

REPLACEABLE void *aligned_alloc(size_t alignment, size_t bytes) {
    return memalign(alignment, bytes);
}

REPLACEABLE size_t malloc_usable_size(void *payload) {
    return payload ? size_of(chunk_of(payload)) - TAG : 0;
}

REPLACEABLE struct mallinfo mallinfo(void) {
    __LIBC_LOCK();
    struct mallinfo usage = {.arena = heap_bytes};
    for (unsigned index = 0; index < CLASSES; index++)
        for (const struct chunk *chunk = classes[index]; chunk; chunk = chunk->next) {
            usage.ordblks++;
            usage.fordblks += size_of(chunk);
        }
    __LIBC_UNLOCK();
    usage.uordblks = usage.arena - usage.fordblks;
    return usage;
}
