// The host's end of the upload protocol, on a noisy line. ROUNDS lengthens the test.
#include "sim/load/buffer.h"
#include "sim/load/reply.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static uint32_t below(size_t limit) {
    return (uint32_t)((size_t)random() % limit);
}

static uint8_t noise(void) {
    return (uint8_t)(below(4) ? below(256) : BOOT_FLAG + below(4) - 2);
}

// Whatever came before it, a whole reply is read, and a damaged or overlong one never misread.
static void only_sound_replies_are_read(void **state) {
    (void)state;
    const char *asked = getenv("ROUNDS");
    reply_reader_t reader = {0};
    reply_t reply;
    srandom(1);
    for (long round = 20 * (asked ? strtol(asked, NULL, 10) : 100); round > 0; round--) {
        uint8_t body[2 * sizeof reply.body];
        for (size_t i = 0; i < sizeof body; i++)
            body[i] = noise();
        for (uint32_t left = below(2) * below(600); left; left--)
            assert_false(reply_read(&reader, noise(), &reply));

        boot_header_t header = {
            .kind = BOOT_DONE, .tag = (uint32_t)round, .size = below(sizeof body)};
        buffer_t frame = {0};
        boot_send(buffer_put, &frame, &header, body);
        const bool is_damaged = below(2);
        if (is_damaged) frame.bytes[below(frame.size)] = noise();
        int replies = 0;
        for (size_t i = 0; i <= frame.size; i++) {
            if (!reply_read(&reader, i < frame.size ? frame.bytes[i] : BOOT_FLAG, &reply)) continue;
            replies++;
            assert_int_equal(reply.header.tag, round);
            assert_int_equal(reply.header.size, header.size);
            assert_memory_equal(reply.body, body, header.size);
        }
        if (!is_damaged) assert_int_equal(replies, header.size <= sizeof reply.body);
        free(frame.bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_sound_replies_are_read)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
