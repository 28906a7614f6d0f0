#include "sim/os/keyboard.h"

#include "sim/support/message.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

enum { CONTROL_A = 1 };

static struct termios as_found;
static bool after_control_a;

static void give_back(void) {
    tcsetattr(STDIN_FILENO, TCSANOW, &as_found);
}

void keyboard_take(bool quiet) {
    if (!quiet) say("every key now goes to the guest; Ctrl-A X leaves");
    tcgetattr(STDIN_FILENO, &as_found);
    atexit(give_back);
    struct termios raw = as_found;
    cfmakeraw(&raw);
    raw.c_oflag = as_found.c_oflag; // xv6, like Tandem, ends its lines with a bare newline
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

int keyboard_read(uint8_t *keys, size_t room) {
    const ssize_t count = read(STDIN_FILENO, keys, room);
    if (!count || (count < 0 && errno != EINTR && errno != EAGAIN)) return -1;
    int kept = 0;
    for (ssize_t i = 0; i < count; i++) {
        const bool is_command = after_control_a;
        after_control_a = !is_command && keys[i] == CONTROL_A;
        if (is_command && tolower(keys[i]) == 'x')
            raise(SIGINT);
        else if (!after_control_a)
            keys[kept++] = keys[i];
    }
    return kept;
}
