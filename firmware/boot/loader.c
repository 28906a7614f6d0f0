#include "firmware/boot/loader.h"

#include "firmware/boot/flash.h"
#include "firmware/boot/hardware.h"
#include "firmware/include/tandem/platform.h"

enum {
    NOTICE_TICKS = TANDEM_MTIME_HZ / 20,
    HOST_TICKS = 2 * TANDEM_MTIME_HZ, // how long after a break a stored program waits for a host
};

static const uint64_t NEVER = UINT64_MAX;

static void print(const char *text) {
    while (*text)
        hardware_put((uint8_t)*text++);
}

static void put(void *line, uint8_t byte) {
    (void)line;
    hardware_put(byte);
}

// Shows the heartbeat until a byte comes. False if the loader's own work falls due first.
static bool await_byte(const loader_t *loader) {
    while (!hardware_has_byte()) {
        uint64_t now = hardware_ticks();
        if (now >= loader->due) return false;
        hardware_set_leds(now >> (loader->hello.bad_addr ? BOOT_FAULT_BLINK_BIT : BOOT_BLINK_BIT) &
                          1);
    }
    return true;
}

static uint8_t get(void *loader) {
    return await_byte(loader) ? hardware_get() : BOOT_FLAG;
}

// Takes bytes from the flash or from a frame, and gives their sum; -1 if the frame is too short.
// The checksum comes afterwards, as a slow core could not keep up with the line.
__attribute__((flatten)) static int64_t take(loader_t *loader, void *to, uint32_t size) {
    const bool from_flash = loader->from_flash;
    int64_t sum = 0;
    for (uint8_t *next = to, *end = next + size; next != end; next++) {
        int byte = from_flash ? flash_byte() : boot_frame_byte(get, loader);
        if (byte == BOOT_FRAME_END) {
            loader->frame_ended = true;
            return -1;
        }
        *next = (uint8_t)byte;
        sum += byte;
    }
    return sum;
}

static bool take_header(loader_t *loader) {
    boot_header_t *header = &loader->header;
    return take(loader, header, sizeof *header) >= 0 && header->check == boot_header_check(header);
}

static bool is_in_memory(const loader_t *loader) {
    uint32_t room = boot_room(&loader->hello.system, loader->header.addr);
    return room && loader->header.size <= room;
}

// The body is checked as the memory chip gives it back. The sum tells whose fault a failure is.
static boot_kind_t take_body(loader_t *loader, uint8_t *memory) {
    const boot_header_t *header = &loader->header;
    int64_t sum = take(loader, memory, header->size);
    if (sum < 0) return BOOT_DAMAGED;
    hardware_evict(header->addr, header->size);
    if (boot_checksum(0, memory, header->size) == header->value) return BOOT_DONE;
    for (uint32_t i = 0; i < header->size; i++)
        sum -= memory[i];
    return sum ? BOOT_RAM_FAULT : BOOT_DAMAGED;
}

static void clear(uint8_t *next, const uint8_t *end) {
    typedef uint64_t __attribute__((may_alias)) word_t;
    while (next != end) {
        for (; (uintptr_t)next % sizeof(word_t) == 0 && end - next > 8; next += sizeof(word_t))
            *(word_t *)next = 0;
        *next++ = 0;
    }
}

// Carries out a request that a flash image may hold too, short of the jump.
static boot_kind_t load(loader_t *loader) {
    const boot_header_t *header = &loader->header;
    if (header->kind < BOOT_WRITE || header->kind > BOOT_RUN) return BOOT_UNKNOWN_REQUEST;
    if (!is_in_memory(loader)) return BOOT_BAD_ADDRESS;
    uint8_t *memory = hardware_memory(header->addr);
    if (header->kind == BOOT_WRITE) return take_body(loader, memory);
    if (header->kind == BOOT_ZERO) {
        clear(memory, memory + header->size);
        return BOOT_DONE;
    }
    if (header->addr % 2) return BOOT_BAD_ADDRESS;
    return header->value & ~loader->hello.system.features ? BOOT_MISSING_FEATURE : BOOT_DONE;
}

// Wakes the flash, and gives its bytes from flash_start on. Past its end, a chip starts again in
// the bitstream.
static uint32_t open_flash(const boot_system_t *system) {
    if (!system->flash_bytes) return 0;
    flash_wake();
    const uint32_t size = flash_size(system->flash_bytes);
    return size > system->flash_start ? size - system->flash_start : 0;
}

static boot_kind_t store(const loader_t *loader) {
    const boot_system_t *system = &loader->hello.system;
    const boot_header_t *header = &loader->header;
    const uint32_t addr = system->flash_start + header->addr;
    if (addr % BOOT_SECTOR_BYTES || header->addr >= open_flash(system) ||
        header->size > BOOT_SECTOR_BYTES || header->size > boot_room(system, TANDEM_RAM))
        return BOOT_BAD_ADDRESS;
    return flash_write_sector(addr, hardware_memory(TANDEM_RAM), header->size) ? BOOT_DONE
                                                                               : BOOT_FLASH_FAULT;
}

static void survey(const boot_system_t *system, boot_flash_t *flash) {
    flash->room = open_flash(system);
    for (flash->label_sector = 0; flash->label_sector < BOOT_LABELS; flash->label_sector++) {
        flash_begin_read(system->flash_start + flash->label_sector * BOOT_SECTOR_BYTES);
        for (size_t i = 0; i < sizeof flash->label; i++)
            ((uint8_t *)&flash->label)[i] = flash_byte();
        flash_end();
        if (flash->label.kind == BOOT_LABEL &&
            flash->label.check == boot_header_check(&flash->label))
            return;
    }
}

static void reply(const loader_t *loader, boot_kind_t kind, const void *body, uint32_t size) {
    boot_header_t header = {.kind = kind, .tag = loader->header.tag, .size = size};
    // A receiver that noise has put out of step finds the next start bit after this.
    hardware_put(0xff);
    boot_send(put, NULL, &header, body);
}

static void reply_with_survey(const loader_t *loader) {
    boot_flash_t flash;
    survey(&loader->hello.system, &flash);
    reply(loader, BOOT_DONE, &flash, sizeof flash);
}

// Answers a request that only the line may bring.
static void answer(const loader_t *loader) {
    const boot_header_t *header = &loader->header;
    if (header->kind == BOOT_HELLO)
        reply(loader, BOOT_DONE, &loader->hello, sizeof loader->hello);
    else if (header->kind == BOOT_STORE)
        reply(loader, store(loader), NULL, 0);
    else if (header->kind == BOOT_SURVEY)
        reply_with_survey(loader);
    else if (header->kind != BOOT_READ)
        reply(loader, BOOT_UNKNOWN_REQUEST, NULL, 0);
    else if (is_in_memory(loader))
        reply(loader, BOOT_DONE, hardware_memory(header->addr), header->size);
    else
        reply(loader, BOOT_BAD_ADDRESS, NULL, 0);
}

static void serve(loader_t *loader) {
    boot_header_t *header = &loader->header;
    loader->frame_ended = false;
    header->kind = header->tag = 0; // as they stay for the empty frame between two requests
    bool whole = take_header(loader);
    if (whole) loader->due = NEVER;

    // A program's unread input comes here once it has ended, and must have no effect.
    bool only_asks = whole && header->kind <= BOOT_READ;
    bool ignored = loader->hello.outcome & BOOT_ENDED ? !only_asks : !header->kind;
    boot_kind_t result = whole && !ignored ? load(loader) : BOOT_DAMAGED;

    // Nothing is sent, and the flash is left alone, until the host has finished.
    for (uint8_t rest; !loader->frame_ended;)
        take(loader, &rest, 1);
    if (ignored) return;
    if (result == BOOT_UNKNOWN_REQUEST)
        answer(loader);
    else
        reply(loader, result, NULL, 0);
    if (result == BOOT_DONE && header->kind == BOOT_RUN) hardware_jump(header->addr);
}

// Loads the image up to its BOOT_RUN, which is left in the header; else says what is wrong.
static const char *load_image(loader_t *loader) {
    static const char foreign[] = "The program in flash is for another bitstream";
    static const char damaged[] = "The program in flash is damaged";
    boot_flash_t flash;
    survey(&loader->hello.system, &flash);
    if (flash.label_sector == BOOT_LABELS) return "No program in flash";
    if (flash.label.value != BOOT_VERSION) return foreign;
    flash_begin_read(loader->hello.system.flash_start + flash.label.addr);
    for (uint32_t tag = flash.label.tag;; tag++) {
        if (!take_header(loader) || loader->header.tag != tag) return damaged;
        boot_kind_t result = load(loader);
        if (result == BOOT_DAMAGED) return damaged;
        if (result == BOOT_RAM_FAULT) return "RAM FAILED to hold the program in flash";
        if (result != BOOT_DONE) return foreign;
        if (loader->header.kind == BOOT_RUN) return NULL;
    }
}

static void start_stored(loader_t *loader) {
    loader->from_flash = true;
    const char *trouble = load_image(loader);
    loader->from_flash = false;
    flash_end();
    if (!trouble) hardware_jump(loader->header.addr);
    print(trouble);
    print("; waiting for tandem load\r\n");
}

void loader_run(loader_t *loader) {
    boot_hello_t *hello = &loader->hello;
    hello->version = BOOT_VERSION;
    hello->notices = 0;
    loader->from_flash = false;
    loader->due = hello->outcome & BOOT_ENDED                     ? 0
                  : hello->bad_addr || !hello->system.flash_bytes ? NEVER
                  : hello->outcome & BOOT_BY_BREAK                ? HOST_TICKS
                                                                  : 0;
    for (;; serve(loader)) {
        uint64_t now = hardware_ticks();
        if (now < loader->due) continue;
        if (hello->outcome & BOOT_ENDED) {
            print(BOOT_NOTICE);
            hello->notices++;
            loader->due = now + NOTICE_TICKS;
        } else {
            loader->due = NEVER;
            start_stored(loader);
        }
    }
}
