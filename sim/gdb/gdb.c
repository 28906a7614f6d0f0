#include "sim/gdb/gdb.h"

#include "sim/gdb/server.h"
#include "sim/support/loopback.h"
#include "sim/support/process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

// A GDB that goes without `detach` or `kill` leaves the program halted for the next.
static void serve_one_gdb(server_t *server, int listener, uint16_t port) {
    console_t *console = server->session->console;
    console_end_line(console);
    say("waiting for GDB: gdb-multiarch -ex 'target remote localhost:%u'", port);
    console_serve_debugger(console, listener);
    console_await_debugger(console);
    if (stop_signal()) return;
    const int socket = accept4(listener, NULL, NULL, SOCK_CLOEXEC);
    if (socket < 0) refuse("cannot accept GDB's connection (%s); try again", strerror(errno));
    console_serve_debugger(console, socket);
    server_serve(server, socket);
    console_serve_debugger(console, -1);
    close(socket);
}

static int run_session(session_t *session, int listener, uint16_t port) {
    server_t *server = allocated(calloc(1, sizeof *server));
    server->session = session;
    timeline_t *timeline = server->timeline = timeline_open(session);
    server->parting = session->ending ? PARTING_ENDED : PARTING_NONE;
    while (!server->parting && !stop_signal())
        serve_one_gdb(server, listener, port);
    close(listener);

    timeline_finish(timeline, server->parting == PARTING_DETACHED);
    session_run(session);
    timeline_report(timeline);
    timeline_close(timeline);
    free(server);
    return session_status(session);
}

int run_under_gdb(const run_options_t *options, uint16_t port) {
    const int listener = loopback_listen("--gdb", &port);
    program_t *program = build_program(options);
    session_t *session = session_open(options, program);
    const int status = run_session(session, listener, port);
    session_close(session);
    program_free(program);
    return status;
}
