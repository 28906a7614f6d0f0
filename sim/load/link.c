#include "sim/load/link.h"

#include "sim/support/message.h"
#include "sim/support/process.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LEAST_BLOCK = 32, FIRST_BLOCK = 256, LARGEST_BLOCK = 16 << 10 };
enum { ZEROS_PER_BYTE = 64 }; // that the ROM clears, at least, in the time that a byte takes
enum { MOST_FAILURES = 24, MOST_SILENCES = 6, RESETS = 2, NOISY_RESETS = 4 };

link_t link_open(const char *path, uint32_t baud, double timeout) {
    return (link_t){
        .port = port_open(path, baud),
        .timeout = timeout,
        .tag = (uint32_t)getpid() << 16, // so that a reply to an earlier command means nothing
        .block_bytes = FIRST_BLOCK,
    };
}

bool link_try(link_t *link, boot_header_t request, const void *body, reply_t *reply) {
    buffer_t frame = {0}, *heard = &link->heard;
    request.tag = ++link->tag;
    boot_send(buffer_put, &frame, &request, body);
    port_write(&link->port, frame.bytes, frame.size);
    free(frame.bytes);

    reply_reader_t reader = {0};
    double deadline = seconds_now() + link->timeout + 10.0 * (double)frame.size / link->port.baud;
    for (;;) {
        while (buffer_left(heard)) {
            if (!reply_read(&reader, heard->bytes[heard->taken++], reply)) continue;
            link->silences = 0;
            if (reply->header.kind == BOOT_DAMAGED) return false;
            if (reply->header.tag == request.tag) return true;
            if (link->overdue_tag - reply->header.tag >= MOST_SILENCES) continue;
            // The board is slow and not deaf, as a simulated one is.
            deadline = seconds_now() + (link->timeout *= 2);
        }
        exit_if_signalled();
        double left = deadline - seconds_now();
        if (left <= 0) break;
        port_read(&link->port, heard, left);
    }
    link->silences++;
    link->overdue_tag = request.tag;
    return false;
}

void link_note_failure(link_t *link) {
    link->repeats++;
    if (link->silences >= MOST_SILENCES)
        refuse("the board on %s has stopped answering; check its cable and power, and load again",
               link->port.path);
    if (++link->failures >= MOST_FAILURES)
        refuse("the line to %s damages nearly every block; try another cable, or a bitstream and "
               "--baud for a lower speed",
               link->port.path);
}

static bool gets_through(link_t *link, boot_header_t request, const void *body, reply_t *reply) {
    buffer_forget(&link->heard);
    if (!link_try(link, request, body, reply)) {
        link_note_failure(link);
        return false;
    }
    link->failures = 0;
    reply_check(reply, &request);
    return true;
}

reply_t link_ask(link_t *link, boot_header_t request) {
    reply_t reply;
    while (!gets_through(link, request, NULL, &reply)) {
    }
    return reply;
}

// Blocks grow while they get through promptly, and shrink when one is lost.
uint32_t link_send_block(link_t *link, boot_header_t request, const void *body) {
    for (;; link->block_bytes = LEAST_BLOCK + link->block_bytes / 2 - LEAST_BLOCK / 2) {
        boot_header_t block = request;
        uint32_t most = link->block_bytes * (body ? 1 : ZEROS_PER_BYTE);
        if (block.size > most) block.size = most;
        reply_t reply;
        double start = seconds_now();
        if (!gets_through(link, block, body, &reply)) continue;
        if (block.size == most && seconds_now() - start < link->timeout / 8)
            link->block_bytes += link->repeats ? link->block_bytes / 8 : link->block_bytes;
        if (link->block_bytes > LARGEST_BLOCK) link->block_bytes = LARGEST_BLOCK;
        return block.size;
    }
}

_Noreturn static void refuse_bad_ram(const link_t *link, const char *where) {
    refuse("the RAM of the board on %s failed its test %s; check that the bitstream is for this "
           "board, and try one with a lower clock_hz",
           link->port.path, where);
}

// With no memory that works, the ROM can only print.
static void check_printed_fault(link_t *link) {
    static const char failed[] = BOOT_RAM_FAILED;
    const buffer_t *heard = &link->heard;
    const char *line =
        heard->size ? memmem(heard->bytes, heard->size, failed, strlen(failed)) : NULL;
    if (!line) return;
    line += strlen(failed);
    phrase_t rest = phrase("%.*s", (int)((const char *)heard->bytes + heard->size - line), line);
    rest.text[strspn(rest.text, "0123456789abcdefistx, ")] = '\0';
    refuse_bad_ram(link, rest.text);
}

static bool greets(link_t *link) {
    reply_t reply;
    link->silences = 0;
    for (int tries = 0; !link_try(link, (boot_header_t){.kind = BOOT_HELLO}, NULL, &reply);)
        if (link->silences || ++tries == MOST_FAILURES) return false;
    memcpy(&link->hello, reply.body, sizeof link->hello);
    if (reply.header.size != sizeof link->hello || link->hello.version != BOOT_VERSION)
        refuse("the boot ROM on %s is of another version of Tandem; write this version's with "
               "`make flash`",
               link->port.path);
    return !(link->hello.outcome & BOOT_ENDED); // or else the break was lost
}

void link_restart(link_t *link) {
    link->heard.size = link->heard.taken = 0;
    for (int resets = 0; resets < (link->heard.size ? NOISY_RESETS : RESETS); resets++) {
        port_reset_board(&link->port);
        bool greeted = greets(link);
        if (greeted && link->hello.bad_addr)
            refuse_bad_ram(
                link,
                phrase("at 0x%08x, bits 0x%08x", link->hello.bad_addr, link->hello.bad_bits).text);
        if (greeted) return;
        check_printed_fault(link);
    }
    if (link->heard.size)
        refuse(
            "%s answers, but not as Tandem's boot ROM at %s baud; write the bitstream with `make "
            "flash BOARD=...`, or give its speed with --baud",
            link->port.path, with_commas(link->port.baud).text);
    refuse("the board on %s is silent; if its first LED does not blink, write the bitstream with "
           "`make flash BOARD=...`, and if it does, try another --port",
           link->port.path);
}
