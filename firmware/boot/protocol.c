#include "firmware/boot/protocol.h"

#include "firmware/include/tandem/platform.h"

uint32_t boot_checksum(uint32_t so_far, const void *bytes, size_t size) {
    // Four bits at a time: the table for eight would take a quarter of the ROM.
    static const uint32_t remainders[16] = {
        0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4,
        0x4db26158, 0x5005713c, 0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c,
        0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c,
    };
    uint32_t crc = ~so_far;
    for (const uint8_t *next = bytes; size; size--) {
        crc ^= *next++;
        crc = crc >> 4 ^ remainders[crc & 15];
        crc = crc >> 4 ^ remainders[crc & 15];
    }
    return ~crc;
}

uint32_t boot_header_check(const boot_header_t *header) {
    return boot_checksum(0, header, offsetof(boot_header_t, check));
}

uint32_t boot_seal(boot_header_t *header, const void *body) {
    if (body) header->value = boot_checksum(0, body, header->size);
    header->check = boot_header_check(header);
    return body ? header->size : 0;
}

void boot_send(void (*put)(void *line, uint8_t byte), void *line, boot_header_t *header,
               const void *body) {
    size_t size = sizeof *header + boot_seal(header, body);
    put(line, BOOT_FLAG);
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = i < sizeof *header ? ((const uint8_t *)header)[i]
                                          : ((const uint8_t *)body)[i - sizeof *header];
        if (byte == BOOT_FLAG || byte == BOOT_ESCAPE) {
            put(line, BOOT_ESCAPE);
            byte ^= BOOT_ESCAPE_BIT;
        }
        put(line, byte);
    }
    put(line, BOOT_FLAG);
}

int boot_frame_byte(uint8_t (*get)(void *line), void *line) {
    for (int flip = 0;; flip = BOOT_ESCAPE_BIT) {
        uint8_t byte = get(line);
        if (byte == BOOT_FLAG) return BOOT_FRAME_END;
        if (byte != BOOT_ESCAPE) return byte ^ flip;
    }
}

uint32_t boot_room(const boot_system_t *system, uint32_t addr) {
    uint32_t ram = system->ram_bytes, low_ram = system->low_ram_bytes;
    if (boot_stack_is_in_ram(system->features, low_ram)) {
        ram -= BOOT_STACK_BYTES;
        if (low_ram > ram) low_ram = ram;
    } else {
        low_ram -= BOOT_STACK_BYTES;
    }
    if (addr - TANDEM_RAM < ram) return TANDEM_RAM + ram - addr;
    if (addr - TANDEM_LOW_RAM < low_ram) return TANDEM_LOW_RAM + low_ram - addr;
    return 0;
}
