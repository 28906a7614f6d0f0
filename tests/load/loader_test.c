// The boot ROM's loader, against requests and flash images that are right, wrong and random.
#include "firmware/include/tandem/platform.h"
#include "sim/load/image.h"
#include "sim/load/reply.h"
#include "tests/load/fake_board.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define RAM ((uint32_t)TANDEM_RAM_BASE)
enum { LOW = TANDEM_LOW_RAM_BASE, RAM_BYTES = 8192, LOW_BYTES = 4096, FLASH_START = 8192 };
enum {
    RECORDS = BOOT_LABELS * BOOT_SECTOR_BYTES,
    FLASH_BYTES = 32 << 10,
    ROOM = FLASH_BYTES - FLASH_START
};

static const boot_system_t with_low_ram = {12000000,       RAM_BYTES,   LOW_BYTES,
                                           BOOT_FEATURE_A, FLASH_START, FLASH_BYTES};
static const boot_system_t without_low_ram = {12000000,       RAM_BYTES,   0,
                                              BOOT_FEATURE_A, FLASH_START, FLASH_BYTES};

// Every value, and so the flag and the escape too.
static uint8_t payload[RAM_BYTES];

static int make_board(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof payload; i++)
        payload[i] = (uint8_t)(i + BOOT_FLAG + i / 256);
    board_make(&with_low_ram);
    return 0;
}

static void send(boot_kind_t kind, uint32_t addr, uint32_t size) {
    boot_header_t header = {.kind = kind, .tag = addr + size, .addr = addr, .size = size};
    boot_send(buffer_put, &board.input, &header, kind == BOOT_WRITE ? payload : NULL);
}

static reply_t reply;

// The kind of the last reply; zero if there was none.
static uint32_t last_reply(void) {
    reply_reader_t reader = {0};
    uint32_t kind = 0;
    for (size_t i = 0; i < board.output.size; i++)
        if (reply_read(&reader, board.output.bytes[i], &reply)) kind = reply.header.kind;
    return kind;
}

static uint32_t ask(boot_kind_t kind, uint32_t addr, uint32_t size) {
    send(kind, addr, size);
    board_run(BOOT_BY_BREAK);
    return last_reply();
}

static bool has_printed(const char *text) {
    return board.output.size && memmem(board.output.bytes, board.output.size, text, strlen(text));
}

static void checksum_is_crc_32(void **state) {
    (void)state;
    assert_int_equal(boot_checksum(0, "123456789", 9), 0xcbf43926);
    assert_int_equal(boot_checksum(boot_checksum(0, "1234", 4), "56789", 5), 0xcbf43926);
}

static void addresses_are_checked(void **state) {
    (void)state;
    const uint32_t low_room = LOW_BYTES - BOOT_STACK_BYTES;
    for (boot_kind_t kind = BOOT_WRITE; kind <= BOOT_ZERO; kind++) {
        assert_int_equal(ask(kind, RAM, RAM_BYTES), BOOT_DONE);
        assert_int_equal(ask(kind, LOW, low_room), BOOT_DONE);
        assert_int_equal(ask(kind, RAM + 1, RAM_BYTES), BOOT_BAD_ADDRESS);
        assert_int_equal(ask(kind, LOW + 1, low_room), BOOT_BAD_ADDRESS);
        assert_int_equal(ask(kind, RAM - 1, 2), BOOT_BAD_ADDRESS);
        assert_int_equal(ask(kind, 0x10000000, 1), BOOT_BAD_ADDRESS);
    }
    assert_int_equal(ask(BOOT_ZERO, RAM + 8, UINT32_MAX), BOOT_BAD_ADDRESS);
    assert_int_equal(ask(BOOT_READ, RAM + RAM_BYTES - 1, 2), BOOT_BAD_ADDRESS);
    assert_int_equal(ask(BOOT_RUN, RAM + 1, 0), BOOT_BAD_ADDRESS);
    assert_int_equal(ask(BOOT_RUN, RAM + RAM_BYTES, 0), BOOT_BAD_ADDRESS);
    assert_int_equal(board.entry, 0);
    assert_int_equal(ask(BOOT_STORE, -BOOT_SECTOR_BYTES, 1), BOOT_BAD_ADDRESS);
    assert_int_equal(ask(BOOT_STORE, ROOM, 1), BOOT_BAD_ADDRESS);
    assert_int_equal(ask(BOOT_STORE, 1, 1), BOOT_BAD_ADDRESS);
    assert_int_equal(ask(BOOT_SURVEY + 1, 0, 0), BOOT_UNKNOWN_REQUEST);
}

static void zeros_cover_exactly_their_bytes(void **state) {
    (void)state;
    for (uint32_t start = 1; start <= 9; start++) {
        for (uint32_t size = 0; size <= 33; size++) {
            memset(board.ram, 1, 64);
            assert_int_equal(ask(BOOT_ZERO, RAM + start, size), BOOT_DONE);
            for (uint32_t i = 0; i < 64; i++)
                assert_int_equal(board.ram[i], i - start >= size);
        }
    }
}

static void damage_is_never_acknowledged(void **state) {
    (void)state;
    send(BOOT_WRITE, RAM + 64, 40);
    const size_t length = board.input.size;
    for (size_t at = 1; at < length - 1; at++) {
        for (int bit = 0; bit <= 8; bit++) {
            board_make(&with_low_ram);
            send(BOOT_WRITE, RAM + 64, 40);
            uint8_t *byte = board.input.bytes + at;
            if (bit < 8)
                *byte ^= 1 << bit;
            else
                memmove(byte, byte + 1, --board.input.size - at);
            board_run(BOOT_BY_BREAK);
            assert_int_equal(last_reply(), BOOT_DAMAGED);
            for (size_t i = 0; i < RAM_BYTES; i++)
                if (board.ram[i]) assert_in_range(i, 64, 64 + 39);
            assert_int_equal(ask(BOOT_WRITE, RAM + 64, 40), BOOT_DONE);
            assert_memory_equal(board.ram + 64, payload, 40);
        }
    }
}

static void a_fault_of_the_ram_is_told_from_one_of_the_line(void **state) {
    (void)state;
    board.loses_writes = true;
    assert_int_equal(ask(BOOT_WRITE, RAM, 100), BOOT_RAM_FAULT);
}

static void leftover_input_does_nothing(void **state) {
    (void)state;
    send(BOOT_WRITE, RAM, 16);
    send(BOOT_STORE, 0, 16);
    send(BOOT_RUN, RAM, 0);
    buffer_add(&board.input, payload, sizeof payload);
    board_run(BOOT_ENDED);
    assert_int_equal(board.output.size, strlen(BOOT_NOTICE));
    assert_int_equal(board.ram[0] | board.entry, 0);
    assert_int_equal(board.flash.bytes[FLASH_START], 0xff);
    send(BOOT_HELLO, 0, 0);
    board_run(BOOT_ENDED);
    assert_int_equal(last_reply(), BOOT_DONE);
}

static void a_protected_flash_is_written(void **state) {
    (void)state;
    board.flash.locked = true;
    memset(board.flash.bytes, 0, board.flash.size);
    assert_int_equal(ask(BOOT_WRITE, RAM, 600), BOOT_DONE);
    assert_int_equal(ask(BOOT_STORE, BOOT_SECTOR_BYTES, 600), BOOT_DONE);
    assert_memory_equal(board.flash.bytes + FLASH_START + BOOT_SECTOR_BYTES, payload, 600);
    assert_null(board.flash.breach);
}

static void a_flash_that_ignores_writes_is_reported(void **state) {
    (void)state;
    board.flash.bitstream_bytes = board.flash.size;
    assert_int_equal(ask(BOOT_STORE, 0, 16), BOOT_FLASH_FAULT);
}

// A program of two segments, whose contents differ with `variant`.
static buffer_t file_of(size_t variant, uint32_t features) {
    step_t steps[] = {
        {{.kind = BOOT_WRITE, .addr = RAM, .size = 16}, payload + variant},
        {{.kind = BOOT_WRITE, .addr = RAM + 256, .size = 50}, payload + 2 * variant},
        {{.kind = BOOT_ZERO, .addr = RAM + 306, .size = 100}, NULL},
        {{.kind = BOOT_RUN, .addr = RAM + 2, .value = features}, NULL},
    };
    image_t image = image_of(&(plan_t){steps, COUNT(steps), 0}, "test", ROOM);
    buffer_t file = image_file(&image);
    free(image.records.bytes);
    return file;
}

static uint8_t *store(buffer_t image) {
    uint8_t *stored = memcpy(board.flash.bytes + FLASH_START, image.bytes, image.size);
    free(image.bytes);
    return stored;
}

static bool boots(void) {
    board_run(0);
    return board.entry;
}

static void only_power_on_starts_a_stored_program_at_once(void **state) {
    (void)state;
    assert_false(boots());
    assert_true(has_printed("No program in flash"));
    store(file_of(0, BOOT_FEATURE_A));
    assert_true(boots());
    assert_int_equal(board.entry, RAM + 2);
    assert_memory_equal(board.ram + 256, payload, 50);
    for (uint32_t outcome = 1; outcome < 8; outcome++) {
        board_run(outcome);
        assert_int_equal(board.entry != 0, outcome == BOOT_FAILED);
    }
}

static void after_a_break_a_stored_program_waits_for_a_host(void **state) {
    (void)state;
    store(file_of(0, 0));
    board.patience = 3 * TANDEM_MTIME_HZ;
    assert_int_equal(ask(BOOT_HELLO, 0, 0), BOOT_DONE);
    assert_int_equal(board.entry, 0);
    board_run(BOOT_BY_BREAK);
    assert_int_equal(board.entry, RAM + 2);
}

static void no_flipped_bit_boots(void **state) {
    (void)state;
    buffer_t image = file_of(0, 0);
    uint8_t *stored = store(image);
    for (size_t bit = 0; bit < 8 * image.size; bit++) {
        if (bit / 8 >= sizeof(boot_header_t) && bit / 8 < RECORDS) continue;
        stored[bit / 8] ^= 1 << bit % 8;
        assert_false(boots());
        assert_true(has_printed(bit / 8 < RECORDS ? "No program" : "damaged"));
        stored[bit / 8] ^= 1 << bit % 8;
    }
    assert_true(boots());
}

// The start of a new image, and after it erased flash or the rest of an old one of the same shape.
static void no_half_written_image_boots(void **state) {
    (void)state;
    buffer_t image = file_of(0, 0);
    for (size_t written = RECORDS; written < image.size; written++) {
        for (int erased = 0; erased <= 1; erased++) {
            uint8_t *stored = store(file_of(1, 0));
            if (erased) memset(stored, 0xff, image.size);
            memcpy(stored, image.bytes, written);
            assert_int_equal(boots(), !memcmp(stored, image.bytes, image.size));
        }
    }
    free(image.bytes);
}

static void an_image_for_another_configuration_does_not_boot(void **state) {
    (void)state;
    store(file_of(0, BOOT_FEATURE_B));
    assert_false(boots());
    assert_true(has_printed("for another bitstream"));
}

static boot_flash_t survey(void) {
    boot_flash_t flash;
    assert_int_equal(ask(BOOT_SURVEY, 0, 0), BOOT_DONE);
    memcpy(&flash, reply.body, sizeof flash);
    return flash;
}

static void the_chip_knows_its_size_best(void **state) {
    (void)state;
    enum { ACTUAL = 2 << 20 };
    boot_system_t system = with_low_ram;
    system.flash_bytes = ACTUAL;
    board_make(&system);
    for (uint32_t assumed = ACTUAL / 2; assumed <= 2 * ACTUAL; assumed *= 2) {
        board.system.flash_bytes = assumed;
        const uint32_t room = survey().room;
        assert_int_equal(room, ACTUAL - FLASH_START);
        assert_int_equal(ask(BOOT_STORE, room - BOOT_SECTOR_BYTES, 1), BOOT_DONE);
        assert_int_equal(ask(BOOT_STORE, room, 1), BOOT_BAD_ADDRESS);
    }
}

// The power fails in the middle of one sector's write, which leaves that sector spoilt.
static void write_until_cut(void *context, uint32_t offset, const void *bytes, uint32_t size) {
    int *sectors_left = context;
    assert_in_range(offset, 0, ROOM - BOOT_SECTOR_BYTES);
    uint8_t *sector = board.flash.bytes + FLASH_START + offset;
    if (*sectors_left >= 0) memset(sector, 0xff, BOOT_SECTOR_BYTES);
    if (*sectors_left >= 0 && size) memcpy(sector, bytes, *sectors_left ? size : size / 2);
    --*sectors_left;
}

// Stores a program that is known by its entry, and gives the entry of what then boots.
static uint32_t replace(uint32_t entry, uint32_t size, int sectors_before_cut) {
    step_t steps[] = {{{.kind = BOOT_WRITE, .addr = RAM, .size = size}, payload},
                      {{.kind = BOOT_RUN, .addr = entry}, NULL}};
    image_t image = image_of(&(plan_t){steps, COUNT(steps), 0}, "test", ROOM);
    const boot_flash_t flash = survey();
    image_store(&image, &flash, write_until_cut, &sectors_before_cut);
    free(image.records.bytes);
    board_run(0);
    return board.entry;
}

// Each program takes two of the four sectors. Two cuts in a row are tried from both ends.
static void an_interrupted_store_leaves_the_old_program_or_the_new(void **state) {
    enum { SIZE = 5000, CUTS = 5, NO_CUT = 99 };
    for (int history = 0; history < 2 * CUTS * CUTS; history++) {
        make_board(state);
        uint32_t entry = RAM, stored = replace(entry, SIZE, NO_CUT);
        if (history % 2) stored = replace(entry += 2, SIZE, NO_CUT);
        const int cuts[] = {history / 2 % CUTS, history / 2 / CUTS, NO_CUT};
        for (size_t i = 0; i < COUNT(cuts); i++) {
            const uint32_t old = stored;
            stored = replace(entry += 2, SIZE, cuts[i]);
            assert_int_equal(stored, cuts[i] > 2 ? entry : old);
        }
    }
}

static void without_room_for_both_the_old_program_goes_first(void **state) {
    for (int cut = 0; cut <= 7; cut++) {
        make_board(state);
        assert_int_equal(replace(RAM, 5000, 99), RAM);
        assert_int_equal(replace(RAM + 2, RAM_BYTES, cut), cut == 0 ? RAM : cut > 5 ? RAM + 2 : 0);
    }
}

static uint32_t below(uint32_t limit) {
    return (uint32_t)random() % limit;
}

static uint32_t near_an_edge(void) {
    static const uint32_t edges[] = {
        0,
        BOOT_SECTOR_BYTES,
        RAM_BYTES,
        LOW,
        LOW + LOW_BYTES - BOOT_STACK_BYTES,
        RAM,
        RAM,
        RAM + RAM_BYTES,
        100,
        RAM + RAM_BYTES - BOOT_STACK_BYTES,
    };
    return edges[below(COUNT(edges))] + (below(2) ? 0 : below(64) - 32);
}

// Mostly with right checksums, or nothing would get past the first test.
static void add_random_message(buffer_t *to, uint32_t tag, bool framed) {
    boot_header_t header = {below(BOOT_SURVEY + 2), tag, near_an_edge(), 0, below(4), 0};
    header.size = below(4) ? below(40) : near_an_edge();
    const void *body = header.kind == BOOT_WRITE && header.size <= sizeof payload ? payload : NULL;
    if (framed) {
        boot_send(buffer_put, to, &header, body);
    } else {
        uint32_t body_bytes = boot_seal(&header, body);
        buffer_add(to, &header, sizeof header);
        buffer_add(to, body, body_bytes);
    }
    if (!below(6)) to->bytes[below((uint32_t)to->size)] = (uint8_t)(BOOT_FLAG + below(4));
    if (!below(12)) to->size -= below(sizeof header);
}

static void random_input_stays_within_bounds(void **state) {
    (void)state;
    const char *asked = getenv("LOAD_FUZZ_ROUNDS");
    unsigned jumps = 0;
    for (long round = asked ? strtol(asked, NULL, 10) : 3000; round > 0; round--) {
        srandom((unsigned)round);
        board_make(below(2) ? &with_low_ram : &without_low_ram);
        buffer_t image = {0};
        boot_header_t label = {.kind = BOOT_LABEL, .addr = sizeof label, .value = BOOT_VERSION};
        boot_seal(&label, NULL);
        buffer_add(&image, &label, sizeof label);
        for (uint32_t i = 0; i < 8; i++) {
            add_random_message(&image, i, false);
            add_random_message(&board.input, i, true);
        }
        if (image.size > FLASH_START) image.size = FLASH_START;
        store(image);
        board_run(below(8));
        assert_null(board.flash.breach);
        jumps += board.entry != 0;
        if (board.entry)
            assert_true(board.entry % 2 == 0 && boot_room(&board.system, board.entry));
        else
            assert_int_equal(ask(BOOT_HELLO, 0, 0), BOOT_DONE);
    }
    assert_true(jumps > 0);
}

int main(void) {
#define TEST(name) cmocka_unit_test_setup(name, make_board)
    const struct CMUnitTest tests[] = {
        TEST(checksum_is_crc_32),
        TEST(addresses_are_checked),
        TEST(zeros_cover_exactly_their_bytes),
        TEST(damage_is_never_acknowledged),
        TEST(a_fault_of_the_ram_is_told_from_one_of_the_line),
        TEST(leftover_input_does_nothing),
        TEST(a_protected_flash_is_written),
        TEST(a_flash_that_ignores_writes_is_reported),
        TEST(only_power_on_starts_a_stored_program_at_once),
        TEST(after_a_break_a_stored_program_waits_for_a_host),
        TEST(no_flipped_bit_boots),
        TEST(no_half_written_image_boots),
        TEST(an_image_for_another_configuration_does_not_boot),
        TEST(the_chip_knows_its_size_best),
        TEST(an_interrupted_store_leaves_the_old_program_or_the_new),
        TEST(without_room_for_both_the_old_program_goes_first),
        TEST(random_input_stays_within_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
