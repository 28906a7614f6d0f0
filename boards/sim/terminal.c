#include "boards/sim/terminal.h"

#include "sim/support/message.h"

#include <asm/termbits.h> // termios2, which gives any speed as a number
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <threads.h>
#include <unistd.h>

enum { QUEUE_SIZE = 1 << 20 };

static int master;
static const char *link_path;
static struct {
    uint8_t byte;
    uint32_t baud;
} queue[QUEUE_SIZE];
static atomic_size_t queued, taken;

// A thread reads at once, however slow the simulation is, before the host can change the speed.
static int read_host(void *unused) {
    (void)unused;
    for (;;) {
        uint8_t bytes[4096];
        struct termios2 settings;
        while (queued - taken > QUEUE_SIZE - sizeof bytes)
            usleep(1000);
        poll(&(struct pollfd){.fd = master, .events = POLLIN}, 1, -1);
        ssize_t count = read(master, bytes, sizeof bytes);
        if (ioctl(master, TCGETS2, &settings) != 0) return 0;
        for (ssize_t i = 0; i < count; i++) {
            queue[queued % QUEUE_SIZE].byte = bytes[i];
            queue[queued % QUEUE_SIZE].baud = settings.c_ospeed;
            queued++;
        }
    }
}

static void remove_link(void) {
    unlink(link_path);
}

void terminal_open(const char *link, uint32_t baud) {
    struct termios2 raw = {
        .c_cflag = BOTHER | CS8 | CREAD | CLOCAL,
        .c_cc = {[VMIN] = 1},
        .c_ispeed = baud,
        .c_ospeed = baud,
    };
    master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    // The host's side is held open, so that hosts can come and go.
    if (master < 0 || unlockpt(master) != 0 || open(ptsname(master), O_RDWR | O_NOCTTY) < 0 ||
        ioctl(master, TCSETS2, &raw) != 0)
        refuse("cannot make a pseudo-terminal: %s", strerror(errno));

    struct stat status;
    bool dangles = lstat(link, &status) == 0 && stat(link, &status) != 0;
    if (dangles) unlink(link);
    if (symlink(ptsname(master), link) != 0)
        refuse("cannot make the port %s: %s; name another with --port", link, strerror(errno));
    link_path = link;
    atexit(remove_link);

    thrd_t reader;
    if (thrd_create(&reader, read_host, NULL) != thrd_success) refuse("cannot start a thread");
}

bool terminal_take(uint8_t *byte, uint32_t *baud) {
    if (taken == queued) return false;
    *byte = queue[taken % QUEUE_SIZE].byte;
    *baud = queue[taken % QUEUE_SIZE].baud;
    taken++;
    return true;
}

void terminal_give(uint8_t byte) {
    if (write(master, &byte, 1) < 0 && errno != EAGAIN)
        refuse("cannot write to the pseudo-terminal: %s", strerror(errno));
}
