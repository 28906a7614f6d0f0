#include "boards/sim/jtag_cable.h"

#include "sim/support/loopback.h"
#include "sim/support/message.h"

#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    LEVEL_CYCLES = 6, // the fastest TCK that the transport allows
    POLL_CYCLES = 256,
    BUFFER_BYTES = 4096,
};

// The LED, the two reset lines, which no board has, and the farewell.
static const char UNWIRED_REQUESTS[] = "BbrstuQ";

static int server, host = -1;
static char requests[BUFFER_BYTES], replies[BUFFER_BYTES];
static size_t received, served, reply_count;
static unsigned wait_cycles;

void jtag_cable_open(uint16_t port) {
    server = loopback_listen("--jtag", &port);
    say("JTAG is on port %u, for OpenOCD's remote_bitbang", port);
}

static void hang_up(void) {
    close(host);
    host = -1;
    received = served = reply_count = 0;
}

static bool is_readable(int socket, int milliseconds) {
    return poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, milliseconds) > 0;
}

static void exchange(void) {
    // A host that gets a reply soon asks again, and gets to that sooner if the board pauses.
    int patience = reply_count ? 2 : 0;
    if (reply_count && send(host, replies, reply_count, MSG_NOSIGNAL) < 0) hang_up();
    received = served = reply_count = 0;

    if (host < 0 && is_readable(server, 0)) host = accept(server, NULL, NULL);
    if (host < 0 || !is_readable(host, patience)) {
        wait_cycles = POLL_CYCLES;
        return;
    }
    ssize_t count = read(host, requests, sizeof requests);
    if (count > 0)
        received = (size_t)count;
    else
        hang_up();
}

static void serve(char request, pins_t *pins) {
    if (request >= '0' && request <= '7') {
        bool tck = (request - '0') & 4;
        if (tck != pins->tck) wait_cycles = LEVEL_CYCLES;
        pins->tck = tck;
        pins->tms = (request - '0') & 2;
        pins->tdi = (request - '0') & 1;
    } else if (request == 'R') {
        replies[reply_count++] = pins->tdo ? '1' : '0';
    } else if (!request || !strchr(UNWIRED_REQUESTS, request)) {
        say("JTAG: the host does not speak remote_bitbang; hanging up");
        hang_up();
    }
}

void jtag_cable_step(pins_t *pins) {
    if (wait_cycles && --wait_cycles) return;
    if (served == received) exchange();
    while (served < received && !wait_cycles)
        serve(requests[served++], pins);
}
