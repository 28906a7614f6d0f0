// libserialport would do all this, but refuses any port that is not hardware, a simulated board's
// among them.
#include "sim/load/port.h"

#include "sim/support/message.h"
#include "sim/support/process.h"

#include <asm/termbits.h> // termios2, which takes any speed as a number
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WRITE_MILLISECONDS = 10000 };

// A USB adapter may hold a byte for this long after the kernel has done with it.
enum { ADAPTER_MICROSECONDS = 20000 };

_Noreturn static void refuse_lost(const port_t *port) {
    refuse("the board on %s has gone; check its cable, and load again", port->path);
}

_Noreturn static void refuse_in_use(const char *path) {
    refuse("%s is in use; close the terminal program or the other `tandem load` that has it", path);
}

_Noreturn static void refuse_not_a_port(const char *path) {
    refuse("%s is not a serial port; name one such as /dev/ttyUSB0, or leave out --port", path);
}

_Noreturn static void refuse_forbidden(const char *path, const struct stat *status) {
    const struct group *group =
        status->st_gid && status->st_mode & S_IWGRP ? getgrgid(status->st_gid) : NULL;
    if (group)
        refuse("you have no permission to use %s; join its group with `sudo usermod -aG %s $USER`, "
               "and log in again",
               path, group->gr_name);
    refuse("you have no permission to use %s; get it with `sudo setfacl -m u:$USER:rw %s`", path,
           quoted(path).text);
}

static bool set_baud(const port_t *port, uint32_t baud) {
    struct termios2 raw = {
        .c_iflag = IGNBRK,
        .c_cflag = BOTHER | CS8 | CREAD | CLOCAL,
        .c_cc = {[VMIN] = 1},
        .c_ispeed = baud,
        .c_ospeed = baud,
    };
    return ioctl(port->file, TCSETS2, &raw) == 0;
}

port_t port_open(const char *path, uint32_t baud) {
    struct stat status;
    if (stat(path, &status) != 0)
        refuse(
            "cannot find the port %s (%s); plug the board in, or leave out --port to look for it",
            path, strerror(errno));
    if (!S_ISCHR(status.st_mode)) refuse_not_a_port(path);
    port_t port = {path, open(path, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC), baud};
    if (port.file < 0 && errno == EACCES) refuse_forbidden(path, &status);
    if (port.file < 0 && errno == EBUSY) refuse_in_use(path);
    if (port.file < 0)
        refuse("cannot open %s (%s); plug the board in again", path, strerror(errno));
    if (!isatty(port.file)) refuse_not_a_port(path);
    if (flock(port.file, LOCK_EX | LOCK_NB) != 0) refuse_in_use(path);
    if (!set_baud(&port, baud))
        refuse("%s cannot run at %s baud (%s); use another adapter, or a bitstream and --baud for "
               "another speed",
               path, with_commas(baud).text, strerror(errno));
    return port;
}

void port_write(const port_t *port, const void *bytes, size_t size) {
    for (const char *next = bytes, *end = next + size; next < end;) {
        if (poll(&(struct pollfd){port->file, POLLOUT, 0}, 1, WRITE_MILLISECONDS) == 0)
            refuse_lost(port);
        exit_if_signalled();
        ssize_t written = write(port->file, next, (size_t)(end - next));
        if (written < 0 && errno != EAGAIN && errno != EINTR) refuse_lost(port);
        if (written > 0) next += written;
    }
}

bool port_read(const port_t *port, buffer_t *heard, double seconds) {
    if (poll(&(struct pollfd){port->file, POLLIN, 0}, 1, (int)(seconds * 1000)) <= 0) return false;
    uint8_t bytes[4096];
    ssize_t size = read(port->file, bytes, sizeof bytes);
    if (size < 0 && (errno == EAGAIN || errno == EINTR)) return false;
    if (size <= 0) refuse_lost(port);
    buffer_add(heard, bytes, (size_t)size);
    return true;
}

static void drain(const port_t *port, uint32_t baud, unsigned bytes_in_adapter) {
    ioctl(port->file, TCSBRK, 1);
    usleep(ADAPTER_MICROSECONDS + (useconds_t)(10e6 * bytes_in_adapter / baud));
}

// A zero byte at a low speed. Unlike a real break it has a known length, and every adapter and
// pseudo-terminal carries it.
static void send_break(const port_t *port, uint32_t least_bits) {
    static const uint32_t usual[] = {115200, 57600, 19200, 9600, 4800, 1200, 300};
    const uint32_t *baud = usual;
    while (baud + 1 < usual + COUNT(usual) && 9ULL * port->baud < (uint64_t)least_bits * *baud)
        baud++;
    if (!set_baud(port, *baud)) refuse_lost(port);
    port_write(port, "", 1);
    drain(port, *baud, 1);
    if (!set_baud(port, port->baud)) refuse_lost(port);
}

void port_reset_board(const port_t *port) {
    ioctl(port->file, TCFLSH, TCIOFLUSH);
    send_break(port, 512);
}

void port_end_input(const port_t *port) {
    drain(port, port->baud, 256);
    send_break(port, 32);
}
