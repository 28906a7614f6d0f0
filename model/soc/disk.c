// The disk's registers.
#include "machine_state.h"

enum {
    MAGIC = 0x00,
    VERSION = 0x04,
    DEVICE_ID = 0x08,
    VENDOR_ID = 0x0c,
    DEVICE_FEATURES = 0x10,
    DEVICE_FEATURES_SELECT = 0x14,
    QUEUE_SELECT = 0x30,
    QUEUE_SIZE_MAX = 0x34,
    QUEUE_SIZE = 0x38,
    QUEUE_READY = 0x44,
    QUEUE_NOTIFY = 0x50,
    INTERRUPT_STATUS = 0x60,
    INTERRUPT_ACKNOWLEDGE = 0x64,
    STATUS = 0x70,
    FIRST_AREA = 0x80, // each is an address in two halves
    AREA_STEP = 0x10,
    CAPACITY = 0x100,
    SEGMENTS_MAX = 0x10c,
};

enum { BLOCK_DEVICE = 2, STATUS_NEEDS_RESET = 0x40 };
enum { FEATURE_SEGMENTS_MAX = 2, FEATURE_VERSION_1 = 32 };

static uint32_t read_register(const tandem_machine_t *machine, uint32_t offset) {
    const uint64_t features = UINT64_C(1) << FEATURE_VERSION_1 | 1 << FEATURE_SEGMENTS_MAX;
    const uint64_t sectors = machine->host.disk.size / TANDEM_SECTOR_BYTES;
    const disk_t *disk = &machine->devices.disk;
    switch (offset) {
    case MAGIC: return 'v' | 'i' << 8 | 'r' << 16 | 't' << 24;
    case VERSION: return 2;
    case DEVICE_ID: return sectors ? BLOCK_DEVICE : 0;
    case VENDOR_ID: return 'Q' | 'E' << 8 | 'M' << 16 | 'U' << 24; // xv6 takes no other
    case DEVICE_FEATURES:
        return disk->chosen_features < 2 ? features >> 32 * disk->chosen_features : 0;
    case QUEUE_SIZE_MAX: return disk->chosen_queue ? 0 : DISK_QUEUE_MAX;
    case QUEUE_READY: return !disk->chosen_queue && disk->queue_is_ready;
    case INTERRUPT_STATUS: return disk->interrupts;
    case STATUS: return disk->status;
    case CAPACITY: return (uint32_t)sectors;
    case CAPACITY + 4: return sectors >> 32;
    case SEGMENTS_MAX: return DISK_QUEUE_MAX - 2; // the header and the status take the rest
    default: return 0;
    }
}

static void write_queue_register(disk_t *disk, uint32_t offset, uint32_t value) {
    const uint32_t area = (offset - FIRST_AREA) / AREA_STEP, within = offset % AREA_STEP;
    if (offset == QUEUE_SIZE) disk->queue_size = value;
    if (offset == QUEUE_READY) disk->queue_is_ready = value & 1;
    if (area < AREAS && within < sizeof(uint64_t))
        memcpy((uint8_t *)&disk->areas[area] + within, &value, sizeof value);
}

static void notify(tandem_machine_t *machine, disk_t *disk) {
    if (!disk->queue_is_ready || disk->status & STATUS_NEEDS_RESET || disk_serve(machine, disk))
        return;
    disk->status |= STATUS_NEEDS_RESET;
    disk->interrupts |= DISK_CONFIGURATION_CHANGED;
}

static void write_register(tandem_machine_t *machine, uint32_t offset, uint32_t value) {
    disk_t *disk = &machine->devices.disk;
    switch (offset) {
    case DEVICE_FEATURES_SELECT: disk->chosen_features = value; break;
    case QUEUE_SELECT: disk->chosen_queue = value; break;
    case QUEUE_NOTIFY: notify(machine, disk); break;
    case INTERRUPT_ACKNOWLEDGE: disk->interrupts &= ~value; break;
    case STATUS:
        disk->status = (uint8_t)value | (disk->status & STATUS_NEEDS_RESET);
        if (!value) *disk = (disk_t){0};
        break;
    default:
        if (!disk->chosen_queue) write_queue_register(disk, offset, value);
    }
}

uint64_t tandem_disk_read(const tandem_machine_t *machine, uint32_t offset) {
    return (uint64_t)read_register(machine, offset + 4) << 32 | read_register(machine, offset);
}

void tandem_disk_write(tandem_machine_t *machine, uint32_t offset, uint64_t word, uint8_t lanes) {
    if (!machine->host.disk.size) return;
    if ((lanes & 0x0f) == 0x0f) write_register(machine, offset, (uint32_t)word);
    if ((lanes & 0xf0) == 0xf0) write_register(machine, offset + 4, word >> 32);
}

bool tandem_disk_interrupt(const tandem_machine_t *machine) {
    return machine->devices.disk.interrupts;
}
