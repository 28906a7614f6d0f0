// Running to the next stop or back to the last, and telling GDB why it is one.
//
// GDB expects a RISC-V core to stop short of a watched access, and then steps over that. Going
// back, so does this. Going forward, the machine pauses after the access, and GDB's step is left
// out.
#include "sim/gdb/registers.h"
#include "sim/gdb/server.h"

#include <inttypes.h>

// By GDB's numbers.
enum { SIGNAL_INT = 2, SIGNAL_ILL = 4, SIGNAL_TRAP, SIGNAL_ABRT, SIGNAL_BUS = 10 };
enum { SIGNAL_SEGV = 11, SIGNAL_SYS, SIGNAL_XCPU = 24 };

typedef struct {
    enum { PAUSED, INTERRUPTED, ENDED, AT_START } reason;
    tandem_pause_t pause;
} stop_t;

static uint64_t now(const server_t *server) {
    return tandem_machine_cycles(server->session->machine);
}

static uint64_t pc(const server_t *server) {
    return tandem_machine_pc(server->session->machine);
}

static uint64_t sp(const server_t *server) {
    return tandem_machine_register(server->session->machine, REGISTER_SP);
}

static bool breaks_at(const tandem_points_t *points, uint64_t addr) {
    for (size_t i = 0; i < points->breakpoint_count; i++)
        if (points->breakpoints[i] == addr) return true;
    return false;
}

static stop_t plain(int reason) {
    return (stop_t){reason, {.watchpoint = -1}};
}

// ---- Forward ----

static bool gdb_interrupts(server_t *server, bool has_paused) {
    enum { PAUSES_A_LOOK = 1024 };
    return (!has_paused || ++server->pauses % PAUSES_A_LOOK == 0) &&
           connection_interrupts(&server->connection);
}

static bool is_users_stop(const server_t *server, stop_t stop) {
    return stop.reason != PAUSED || stop.pause.watchpoint >= 0 ||
           breaks_at(&server->points, pc(server));
}

// After a retirement or in a wfi, no access to a device is half done.
static stop_t halt(server_t *server) {
    tandem_points_t points = server->points;
    points.steps = true;
    tandem_machine_set_points(server->session->machine, &points);
    stop_t stop = plain(PAUSED);
    while (!server->session->ending && !session_is_at(server->session, WFI_ENCODING) &&
           !timeline_advance(server->timeline, now(server) + 1, &stop.pause))
        continue;
    return server->session->ending       ? plain(ENDED)
           : is_users_stop(server, stop) ? stop
                                         : plain(INTERRUPTED);
}

// With the points that the machine has.
static stop_t next_pause(server_t *server) {
    for (stop_t stop = plain(PAUSED);;) {
        const bool has_paused = timeline_advance(server->timeline, UINT64_MAX, &stop.pause);
        if (server->session->ending) return plain(ENDED);
        if (has_paused && is_users_stop(server, stop)) return stop;
        if (gdb_interrupts(server, has_paused))
            return has_paused ? plain(INTERRUPTED) : halt(server);
        if (has_paused) return stop;
    }
}

static stop_t run(server_t *server) {
    tandem_machine_set_points(server->session->machine, &server->points);
    stop_t stop = plain(PAUSED);
    while (!is_users_stop(server, stop))
        stop = next_pause(server);
    return stop;
}

static stop_t run_handler(server_t *server, uint64_t return_pc, uint64_t return_sp) {
    tandem_points_t points = server->points;
    points.breakpoints[points.breakpoint_count++] = return_pc;
    tandem_machine_set_points(server->session->machine, &points);
    stop_t stop;
    do
        stop = next_pause(server);
    while (!is_users_stop(server, stop) && (pc(server) != return_pc || sp(server) != return_sp));
    return stop;
}

// An interrupt is no part of what is being stepped through, so its handler just runs.
static stop_t step(server_t *server, uint64_t first, uint64_t end) {
    tandem_points_t points = server->points;
    points.steps = true;
    for (bool has_points = false;;) {
        if (!has_points) tandem_machine_set_points(server->session->machine, &points);
        const uint64_t pc_before = pc(server), sp_before = sp(server);
        stop_t stop = next_pause(server);
        has_points = !stop.pause.took_interrupt;
        if (!has_points && !is_users_stop(server, stop))
            stop = run_handler(server, pc_before, sp_before);
        if (is_users_stop(server, stop) ||
            (has_points && (pc(server) < first || pc(server) >= end)))
            return stop;
    }
}

// ---- Back ----

// Runs from the present cycle to `end`, and gives the last stop that lies back from `origin`.
static bool find_last_stop(server_t *server, const tandem_points_t *points, uint64_t end,
                           uint64_t origin, uint64_t *cycle, stop_t *stop) {
    bool has_found = false;
    tandem_machine_set_points(server->session->machine, points);
    for (tandem_pause_t pause; now(server) < end && !server->session->ending;) {
        if (!timeline_advance(server->timeline, end, &pause)) continue;
        const bool arrives =
            now(server) < origin && (points->steps || breaks_at(points, pc(server)));
        if (!arrives && pause.watchpoint < 0) continue;
        has_found = true;
        *cycle = now(server);
        *stop = arrives ? plain(PAUSED) : (stop_t){PAUSED, pause};
    }
    return has_found;
}

// Looks through ever longer stretches, so the time goes with the distance and not with the run.
static stop_t go_back(server_t *server, const tandem_points_t *points) {
    timeline_t *timeline = server->timeline;
    const uint64_t origin = now(server);
    uint64_t cycle = origin, span = 256;
    stop_t stop = plain(AT_START);
    while (cycle > timeline_start(timeline)) {
        const uint64_t end = cycle, nearest = timeline_nearest(timeline, end - 1);
        cycle = end - nearest > span ? end - span : nearest;
        timeline_go_back(timeline, cycle);
        if (find_last_stop(server, points, end, origin, &cycle, &stop)) break;
        if (server->session->ending == ENDING_SIGNAL) return plain(ENDED);
        if (connection_interrupts(&server->connection)) {
            timeline_go_back(timeline, cycle);
            return halt(server);
        }
        if (span < origin) span *= 4;
    }
    timeline_go_back(timeline, cycle);
    return stop;
}

// ---- Telling GDB ----

static int signal_of(const session_t *session) {
    static const uint8_t by_cause[] = {
        [2] = SIGNAL_ILL, [3] = SIGNAL_TRAP, [4] = SIGNAL_BUS,  [6] = SIGNAL_BUS,
        [8] = SIGNAL_SYS, [9] = SIGNAL_SYS,  [11] = SIGNAL_SYS,
    };
    const uint64_t cause = session->trap.cause;
    switch (session_status(session)) {
    case STATUS_TRAP:
        return cause >> 63                                  ? SIGNAL_ABRT
               : cause < COUNT(by_cause) && by_cause[cause] ? by_cause[cause]
                                                            : SIGNAL_SEGV;
    case STATUS_LIMIT: return SIGNAL_XCPU;
    default: return SIGNAL_ABRT;
    }
}

// Any ending but an exit is first a stop, so that it can be looked into. A trap's is taken back to
// the instruction that trapped.
static void report_ending(server_t *server, bool may_exit) {
    session_t *session = server->session;
    const bool is_new = timeline_report(server->timeline);
    if (session->ending == ENDING_EXIT || session->ending == ENDING_INPUT ||
        session->ending == ENDING_SIGNAL || (!is_new && may_exit)) {
        server->parting = PARTING_ENDED;
        fprintf(server->reply, "W%02x", session_status(session));
        return;
    }
    fprintf(server->reply, "T%02x", signal_of(session));
    connection_print(&server->connection,
                     phrase("The run ends here with status %d (%s); Tandem's terminal says why.\n",
                            session_status(session), session_stop_reason(session))
                         .text);
    if (session_status(session) == STATUS_TRAP && !timeline_why_one_way(server->timeline))
        go_back(server,
                &(tandem_points_t){.breakpoint_count = 1, .breakpoints = {session->trap.pc}});
    server->ending_shown_in = now(server);
}

static void report(server_t *server, stop_t stop, bool may_exit) {
    if (stop.reason == ENDED) return report_ending(server, may_exit);
    fprintf(server->reply, "T%02x%s", stop.reason == INTERRUPTED ? SIGNAL_INT : SIGNAL_TRAP,
            stop.reason == AT_START ? "replaylog:begin;" : "");
    if (stop.pause.watchpoint < 0) return;
    const tandem_watchpoint_t *watch = &server->points.watchpoints[stop.pause.watchpoint];
    fprintf(server->reply, "%swatch:%" PRIx64 ";",
            !watch->reads   ? ""
            : watch->writes ? "a"
                            : "r",
            watch->addr);
}

void move_forward(server_t *server, bool steps, uint64_t first, uint64_t end) {
    const bool may_exit = now(server) >= server->ending_shown_in;
    const bool is_done = steps && server->is_past_watchpoint && !server->points.watchpoint_count;
    const stop_t stop = is_done                   ? plain(PAUSED)
                        : server->session->ending ? plain(ENDED)
                        : steps                   ? step(server, first, end)
                                                  : run(server);
    server->is_past_watchpoint = stop.pause.watchpoint >= 0;
    report(server, stop, may_exit);
}

void move_back(server_t *server, bool steps) {
    const char *obstacle = timeline_why_one_way(server->timeline);
    tandem_points_t points = server->points;
    points.steps = steps;
    server->is_past_watchpoint = false;
    if (obstacle) connection_print(&server->connection, phrase("tandem: %s\n", obstacle).text);
    report(server, obstacle ? plain(AT_START) : go_back(server, &points), false);
}
