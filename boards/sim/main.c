// Runs a board's top at its pins, with a host on its serial line and a flash on its SPI bus.
#include "boards/sim/jtag_cable.h"
#include "boards/sim/pins.h"
#include "boards/sim/serial_line.h"
#include "boards/sim/spi_flash.h"
#include "boards/sim/terminal.h"
#include "sim/config/options.h"
#include "sim/support/message.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
    const char *port, *flash, *app, *until;
    uint64_t drop, corrupt, seed, max_cycles, break_from, break_until;
    uint32_t flash_bytes;
    double baud_factor;
    uint16_t jtag_port;
    bool locked, shows_leds, has_cable;
} options_t;

enum {
    PORT = FIRST_LONG_OPTION,
    JTAG,
    FLASH,
    FLASH_BYTES,
    APP,
    LOCKED,
    STUCK_BIT,
    BREAK,
    UNTIL,
    DROP,
    CORRUPT,
    SKEW,
    SEED,
    MAX_CYCLES,
    LEDS
};

static const struct argp_option option_table[] = {
    {"port", PORT, "PATH", 0, "make PATH the board's serial port; else print what it sends", 0},
    {"jtag", JTAG, "PORT", 0, "serve JTAG to OpenOCD's remote_bitbang on this local port", 0},
    {"flash", FLASH, "FILE", 0, "keep the whole flash in FILE, which is made if need be", 0},
    {"flash-bytes", FLASH_BYTES, "N", 0, "fit another size of flash than flash_bytes", 0},
    {"app", APP, "IMAGE", 0, "store a program's flash image first, as `make flash APP=` does", 0},
    {"locked", LOCKED, NULL, 0, "start with the flash write-protected, as a Colorlight's is", 0},
    {"stuck-bit", STUCK_BIT, "N", 0, "make bit N of each 64-bit word of the SDRAM read as 1", 0},
    {"break", BREAK, "FIRST:LAST", 0, "hold the serial line low in these cycles", 0},
    {"drop", DROP, "N", 0, "lose one byte in N, at random, in each direction", 0},
    {"corrupt", CORRUPT, "N", 0, "flip a bit of one byte in N, likewise", 0},
    {"baud-error", SKEW, "PERCENT", 0, "make the host's baud rate this much too fast, or slow", 0},
    {"seed", SEED, "N", 0, "for those faults, and for the state at power-on", 0},
    {"leds", LEDS, NULL, 0, "report each change of the LEDs", 0},
    {"until", UNTIL, "TEXT", 0, "stop, with status 0, once the board has sent TEXT", 0},
    {"max-cycles", MAX_CYCLES, "N", 0, "stop, with status 124, after N cycles", 0},
    {0},
};

static double parse_baud_factor(const char *text) {
    char *rest;
    double percent = strtod(text, &rest);
    if (rest == text || (*rest && strcmp(rest, "%") != 0) || !(fabs(percent) <= 50))
        refuse("--baud-error cannot be '%s'; use a percentage from -50 to 50", text);
    return 1 + percent / 100;
}

static error_t parse_option(int key, char *value, struct argp_state *state) {
    options_t *options = state->input;
    switch (key) {
    case PORT: options->port = value; break;
    case JTAG:
        options->jtag_port = (uint16_t)parse_count("--jtag", value, 0, UINT16_MAX);
        options->has_cable = true;
        break;
    case FLASH: options->flash = value; break;
    case FLASH_BYTES:
        options->flash_bytes = parse_count("--flash-bytes", value, 1 << 20, 1 << 24);
        break;
    case APP: options->app = value; break;
    case UNTIL: options->until = *value ? value : NULL; break;
    case DROP: options->drop = parse_count("--drop", value, 0, UINT64_MAX); break;
    case CORRUPT: options->corrupt = parse_count("--corrupt", value, 0, UINT64_MAX); break;
    case SKEW: options->baud_factor = parse_baud_factor(value); break;
    case SEED: options->seed = parse_count("--seed", value, 0, UINT64_MAX); break;
    case MAX_CYCLES: options->max_cycles = parse_count("--max-cycles", value, 0, UINT64_MAX); break;
    case STUCK_BIT: board_stick_sdram_bit(parse_count("--stuck-bit", value, 0, 63)); break;
    case BREAK: parse_cycles("--break", value, &options->break_from, &options->break_until); break;
    case LOCKED: options->locked = true; break;
    case LEDS: options->shows_leds = true; break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static uint8_t *map_flash(const char *path, uint32_t size) {
    if (!path) return memset(allocated(malloc(size)), 0xff, size);
    int file = open(path, O_RDWR | O_CREAT, 0666);
    if (file < 0) refuse("cannot open %s: %s", path, strerror(errno));
    off_t length = lseek(file, 0, SEEK_END);
    if (length != 0 && length != size)
        refuse("%s is not the size of this flash, %s; name a new file", path, in_bytes(size).text);
    uint8_t *bytes = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (bytes == MAP_FAILED || ftruncate(file, size) != 0)
        refuse("cannot map %s: %s", path, strerror(errno));
    close(file);
    return length ? bytes : memset(bytes, 0xff, size);
}

static void store_app(spi_flash_t *flash, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) refuse("cannot read %s: %s", path, strerror(errno));
    size_t room = flash->size - flash->bitstream_bytes;
    uint8_t *image = allocated(malloc(room + 1));
    size_t length = fread(image, 1, room + 1, file);
    if (length == 0 || length > room)
        refuse("%s is no flash image of at most %s", path, in_bytes(room).text);
    memcpy(flash->bytes + flash->bitstream_bytes, image, length);
    free(image);
    fclose(file);
}

static bool one_in(uint64_t n) {
    return n && (uint64_t)random() % n == 0;
}

// What a bad cable makes of a byte; false if nothing arrives.
static bool survives(const options_t *options, uint8_t *byte) {
    if (one_in(options->corrupt)) *byte ^= 1 << random() % 8;
    return !one_in(options->drop);
}

// Whether the bytes so far, of which this is the last, end in `text`.
static bool completes(const char *text, uint8_t byte) {
    static char *recent;
    size_t length = strlen(text);
    if (!recent) recent = allocated(calloc(length, 1));
    memmove(recent, recent + 1, length - 1);
    recent[length - 1] = (char)byte;
    return memcmp(recent, text, length) == 0;
}

static volatile sig_atomic_t stop_signal;

static void note_signal(int number) {
    stop_signal = number;
}

static int run(const options_t *options, const board_facts_t *board, spi_flash_t *flash) {
    pins_t pins = {.uart_rx = true};
    frame_t to_board = {0}, from_board = {0};
    for (uint64_t cycle = 0; cycle != options->max_cycles; cycle++) {
        if (stop_signal) return STATUS_SIGNAL + stop_signal;
        double now = (double)cycle / board->clock_hz;
        uint8_t byte, leds = pins.leds;
        uint32_t baud;

        if (!to_board.busy && terminal_take(&byte, &baud) && baud && survives(options, &byte))
            frame_send(&to_board, byte, baud * options->baud_factor, now);
        pins.uart_rx = frame_level(&to_board, now);
        if (cycle >= options->break_from && cycle < options->break_until) pins.uart_rx = false;
        if (options->has_cable) jtag_cable_step(&pins);
        board_tick(&pins);
        if (options->shows_leds && pins.leds != leds) say("LEDs %02x at %.6f s", pins.leds, now);

        pins.flash_miso =
            spi_flash_step(flash, pins.flash_select, pins.flash_sck, pins.flash_mosi, now);
        if (flash->breach) {
            say("SPI flash: %s", flash->breach);
            return EXIT_FAILURE;
        }

        int heard =
            frame_receive(&from_board, pins.uart_tx, board->baud * options->baud_factor, now);
        byte = (uint8_t)heard;
        if (heard < 0 || !survives(options, &byte)) continue;
        if (options->port)
            terminal_give(byte);
        else
            putchar(byte);
        if (options->until && completes(options->until, byte)) return EXIT_SUCCESS;
    }
    say("stopped at --max-cycles");
    return STATUS_LIMIT;
}

int main(int argc, char **argv) {
    static const struct argp argp = {
        .options = option_table,
        .parser = parse_option,
        .doc = "Simulate a board at its pins, until it is interrupted or an option stops it.",
    };
    options_t options = {.baud_factor = 1, .max_cycles = UINT64_MAX};
    argp_err_exit_status = STATUS_REFUSED;
    argp_parse(&argp, argc, argv, 0, NULL, &options);
    setvbuf(stdout, NULL, _IONBF, 0);
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
    srandom((unsigned)options.seed + 1);

    board_facts_t board = board_power_on((unsigned)options.seed);
    if (options.has_cable && !board.has_debug)
        refuse("--jtag needs a board with a Debug Module, and this one was built with debug=0");
    static spi_flash_t flash;
    flash.size = options.flash_bytes ? options.flash_bytes : board.flash_bytes;
    if (flash.size & (flash.size - 1) || flash.size <= board.flash_start)
        refuse("a flash's size is a power of two above flash_start; give one with --flash-bytes");
    flash.bytes = map_flash(options.flash, flash.size);
    flash.bitstream_bytes = board.flash_start;
    flash.locked = options.locked;
    if (options.app) store_app(&flash, options.app);
    if (options.port) terminal_open(options.port, board.baud);
    if (options.has_cable) jtag_cable_open(options.jtag_port);
    return run(&options, &board, &flash);
}
