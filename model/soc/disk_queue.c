// The disk's requests. Everything here comes from the guest, so every address and index is checked.
#include <stddef.h>

#include "machine_state.h"

enum { HAS_NEXT = 1, DEVICE_WRITES = 2 }; // a descriptor's flags
enum { NO_INTERRUPT = 1 };                // the available ring's
enum { REQUEST_READ, REQUEST_WRITE };
enum { RESULT_OK, RESULT_ERROR, RESULT_UNSUPPORTED };

typedef struct {
    uint64_t addr;
    uint32_t size;
    uint16_t flags, next;
} descriptor_t;

typedef struct {
    uint16_t flags, count;
} ring_head_t;

typedef struct {
    uint32_t first_descriptor, written;
} used_t;

typedef struct {
    uint32_t kind, reserved;
    uint64_t sector;
} header_t;

// The buffers of one direction. A driver may cut a request into them wherever it likes.
typedef struct {
    descriptor_t buffers[DISK_QUEUE_MAX];
    size_t count;
    uint64_t size;
} stream_t;

typedef bool transfer_t(tandem_machine_t *machine, uint64_t addr, void *host, uint64_t size);

static uint8_t *ram_at(tandem_machine_t *machine, uint64_t addr, uint64_t size) {
    bool is_writable = memory_locate(&machine->memory, addr, true) != NOT_MEMORY;
    return is_writable ? tandem_machine_memory(machine, addr, size) : NULL;
}

static bool from_guest(tandem_machine_t *machine, uint64_t addr, void *host, uint64_t size) {
    const uint8_t *ram = ram_at(machine, addr, size);
    if (ram) memcpy(host, ram, size);
    return ram;
}

static bool to_guest(tandem_machine_t *machine, uint64_t addr, void *host, uint64_t size) {
    uint8_t *ram = ram_at(machine, addr, size);
    if (!ram) return false;
    memcpy(ram, host, size);
    machine_note_write(machine, addr, size);
    return true;
}

// Moves `size` bytes, from the stream's byte `start` on.
static void transfer(tandem_machine_t *machine, transfer_t *direction, const stream_t *stream,
                     uint64_t start, void *host, uint64_t size) {
    for (const descriptor_t *buffer = stream->buffers; size; buffer++) {
        uint64_t skipped = earlier(start, buffer->size);
        uint64_t moved = earlier(size, buffer->size - skipped);
        if (moved) direction(machine, buffer->addr + skipped, host, moved);
        host = (uint8_t *)host + moved;
        start -= skipped;
        size -= moved;
    }
}

static bool gather(tandem_machine_t *machine, const disk_t *disk, uint16_t index, stream_t *in,
                   stream_t *out) {
    in->count = in->size = out->count = out->size = 0;
    while (index < disk->queue_size && in->count + out->count < disk->queue_size) {
        descriptor_t buffer;
        uint64_t addr = disk->areas[AREA_DESCRIPTORS] + index * sizeof buffer;
        if (!from_guest(machine, addr, &buffer, sizeof buffer) ||
            !ram_at(machine, buffer.addr, buffer.size))
            return false;
        stream_t *stream = buffer.flags & DEVICE_WRITES ? out : in;
        stream->buffers[stream->count++] = buffer;
        stream->size += buffer.size;
        if (!(buffer.flags & HAS_NEXT)) return in->size >= sizeof(header_t) && out->size;
        index = buffer.next;
    }
    return false;
}

// `in` is the header and the data to write; `out` is the data that is read, and the result.
static uint8_t carry_out(tandem_machine_t *machine, const stream_t *in, const stream_t *out,
                         uint32_t *written) {
    const tandem_disk_t *image = &machine->host.disk;
    header_t header = {0};
    transfer(machine, from_guest, in, 0, &header, sizeof header);
    if (header.kind > REQUEST_WRITE) return RESULT_UNSUPPORTED;

    const uint64_t size = header.kind == REQUEST_READ ? out->size - 1 : in->size - sizeof header;
    const uint64_t start = header.sector * TANDEM_SECTOR_BYTES;
    if (size % TANDEM_SECTOR_BYTES || header.sector > image->size / TANDEM_SECTOR_BYTES ||
        size > image->size - start)
        return RESULT_ERROR;
    if (header.kind == REQUEST_READ) {
        transfer(machine, to_guest, out, 0, image->bytes + start, size);
        *written += size;
    } else {
        transfer(machine, from_guest, in, sizeof header, image->bytes + start, size);
        for (uint64_t at = start; at < start + size; at += TANDEM_SECTOR_BYTES)
            image->changed[at / TANDEM_DISK_BLOCK_BYTES] = true;
    }
    return RESULT_OK;
}

static bool serve_next(tandem_machine_t *machine, disk_t *disk) {
    const uint64_t slot = disk->served % disk->queue_size;
    const uint64_t available = disk->areas[AREA_AVAILABLE], used = disk->areas[AREA_USED];
    uint16_t first;
    stream_t in, out;
    if (!from_guest(machine, available + sizeof(ring_head_t) + slot * sizeof first, &first,
                    sizeof first) ||
        !gather(machine, disk, first, &in, &out))
        return false;

    used_t entry = {.first_descriptor = first, .written = 1};
    uint8_t result = carry_out(machine, &in, &out, &entry.written);
    transfer(machine, to_guest, &out, out.size - 1, &result, 1);
    disk->served++;
    return to_guest(machine, used + sizeof(ring_head_t) + slot * sizeof entry, &entry,
                    sizeof entry) &&
           to_guest(machine, used + offsetof(ring_head_t, count), &disk->served,
                    sizeof disk->served);
}

bool disk_serve(tandem_machine_t *machine, disk_t *disk) {
    ring_head_t available;
    if (!disk->queue_size || disk->queue_size > DISK_QUEUE_MAX ||
        !from_guest(machine, disk->areas[AREA_AVAILABLE], &available, sizeof available) ||
        (uint16_t)(available.count - disk->served) > disk->queue_size)
        return false;
    while (disk->served != available.count) {
        if (!serve_next(machine, disk)) return false;
        if (!(available.flags & NO_INTERRUPT)) disk->interrupts |= DISK_USED_BUFFER;
    }
    return true;
}
