// What the boot ROM and `tandem load` say to each other, and what a flash image holds. Both are
// compiled from this file, and docs/loading.md describes it. Numbers are little-endian.
#ifndef BOOT_PROTOCOL_H
#define BOOT_PROTOCOL_H

// The ROM's stack, at the end of low RAM or, if that is not a memory of its own, of RAM.
#define BOOT_STACK_BYTES 512

// The finisher's register.
#define BOOT_ENDED 1
#define BOOT_FAILED 2
#define BOOT_BY_BREAK 4
#define BOOT_CODE_SHIFT 16

// The bit of the timer that the first LED shows: 1.2 blinks a second, or 4.8 if RAM has failed.
#define BOOT_BLINK_BIT 22
#define BOOT_FAULT_BLINK_BIT 20

// On the serial line a message stands between two flags. Within it, a flag or an escape is sent as
// an escape and the byte with one bit flipped. UTF-8 text has neither.
#define BOOT_FLAG 0xc0
#define BOOT_ESCAPE 0xc1
#define BOOT_ESCAPE_BIT 0x20

#ifndef __ASSEMBLER__
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    BOOT_VERSION = 1, // of the protocol and of flash images
    BOOT_LABEL = 'T' | 'N' << 8 | 'D' << 16 | 'M' << 24,
    BOOT_LABELS = 2,
    BOOT_SECTOR_BYTES = 4096,
};

typedef enum {
    BOOT_HELLO = 1, // the reply's body is a boot_hello_t
    BOOT_READ,      // the reply's body is `size` bytes from `addr`
    BOOT_WRITE,     // the body goes to `addr`
    BOOT_ZERO,      // clears `size` bytes from `addr`
    BOOT_RUN,       // starts at `addr` a program that needs the features in `value`
    BOOT_STORE,     // erases the sector at `addr` in the image, and copies the start of RAM there
    BOOT_SURVEY,    // the reply's body is a boot_flash_t

    BOOT_DONE = 64, // the replies
    BOOT_DAMAGED,
    BOOT_UNKNOWN_REQUEST,
    BOOT_BAD_ADDRESS,
    BOOT_MISSING_FEATURE,
    BOOT_RAM_FAULT,
    BOOT_FLASH_FAULT,
} boot_kind_t;

// A request, a reply or a record of a flash image. A BOOT_WRITE and a reply are followed by a body
// of `size` bytes, whose checksum is `value`.
typedef struct {
    uint32_t kind;
    uint32_t tag; // a reply has its request's; a record has one more than the record before
    uint32_t addr, size, value;
    uint32_t check; // the checksum of the fields above
} boot_header_t;

// A stored program is records up to a BOOT_RUN, and a label that says where they are. Each of the
// first BOOT_LABELS sectors has room for one, and the first that is sound counts. It is a header of
// kind BOOT_LABEL, with the version as its value. Its tag is the first record's, and differs
// between programs, so that parts of two never make a whole.
typedef struct {
    uint32_t room;         // bytes from flash_start on
    uint32_t label_sector; // BOOT_LABELS if there is no label
    boot_header_t label;
} boot_flash_t;

enum {
    BOOT_FEATURE_TINY = 1,
    BOOT_FEATURE_A = 2,
    BOOT_FEATURE_B = 4,
    BOOT_FEATURE_ZICOND = 8,
    BOOT_FEATURE_HPM = 16,
    BOOT_FEATURE_FD = 32,
    BOOT_FEATURE_S = 64,
    BOOT_FEATURE_FULL = BOOT_FEATURE_FD | BOOT_FEATURE_S, // either makes a core `full`
};

// The SoC's system information.
typedef struct {
    uint32_t clock_hz, ram_bytes, low_ram_bytes, features, flash_start, flash_bytes;
} boot_system_t;

typedef struct {
    uint32_t version;
    uint32_t outcome;  // the finisher's register
    uint32_t notices;  // how many have been sent
    uint32_t bad_addr; // the first word that failed the RAM test; zero if none did
    uint32_t bad_bits; // of either half of that word
    boot_system_t system;
} boot_hello_t;

#define BOOT_RAM_FAILED "RAM FAILED " // in the banner, before the place

// Once a program has ended, the ROM repeats this. A terminal shows nothing of it.
#define BOOT_NOTICE "\x16\x17\x1c\x04\x1f\x03\x1d\x19"

// A board's UART holds 511 bytes and has no flow control. If the host has filled in the runtime's
// `__tandem_receipt`, the runtime sends that back for each BOOT_RECEIPT_BYTES that it reads, and
// takes BOOT_INPUT_ESCAPE twice for that byte, or before any other for the end of the input.
enum { BOOT_QUEUE_BYTES = 511, BOOT_RECEIPT_BYTES = 128, BOOT_INPUT_ESCAPE = 0xff };

enum { BOOT_FRAME_END = -1 };

// CRC-32, as zlib computes it. `so_far` is the checksum of the bytes before these, at first zero.
uint32_t boot_checksum(uint32_t so_far, const void *bytes, size_t size);

uint32_t boot_header_check(const boot_header_t *header);

// Fills in the checksums, and gives the number of bytes in the body, which may be null.
uint32_t boot_seal(boot_header_t *header, const void *body);

// Seals a message and sends it as a frame.
void boot_send(void (*put)(void *line, uint8_t byte), void *line, boot_header_t *header,
               const void *body);

// The next byte of a frame, or BOOT_FRAME_END.
int boot_frame_byte(uint8_t (*get)(void *line), void *line);

// How many bytes can be loaded from `addr` on.
uint32_t boot_room(const boot_system_t *system, uint32_t addr);

static inline bool boot_stack_is_in_ram(uint32_t features, uint32_t low_ram_bytes) {
    return features & BOOT_FEATURE_TINY || !low_ram_bytes;
}
#endif

#endif
