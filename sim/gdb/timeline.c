#include "sim/gdb/timeline.h"

#include "sim/gdb/checkpoints.h"
#include "sim/gdb/registers.h"
#include "sim/run/engine.h"
#include "sim/support/process.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_BYTES = 4096, NEAR_CYCLES = 1 << 16 };

typedef struct {
    uint64_t cycle;
    uint64_t place; // a physical address, or a register's number
    uint64_t value; // for a register
    uint8_t *bytes; // for memory
    size_t size;    // zero for a register
} write_t;

struct timeline {
    session_t *session;
    checkpoints_t *checkpoints; // null if it cannot go back
    write_t *writes;
    size_t write_count, write_room;
    bookmark_t at;
    uint64_t furthest; // the cycle, which is the RTL's too
    ending_t ending;   // there
    bool is_reported;
};

static uint64_t earlier(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t now(const timeline_t *timeline) {
    return tandem_machine_cycles(timeline->session->machine);
}

const char *timeline_why_one_way(const timeline_t *timeline) {
    const run_options_t *options = timeline->session->options;
    if (options->engine == ENGINE_RTL) return "the rtl engine cannot run backwards; choose another";
    if (options->boot || options->peripheral || observes(options))
        return "a run cannot go backwards with --boot, --peripheral, --trace, --profile, "
               "--callgrind, --calls or "
               "--check-abi";
    return NULL;
}

timeline_t *timeline_open(session_t *session) {
    timeline_t *timeline = allocated(calloc(1, sizeof *timeline));
    timeline->session = session;
    timeline->furthest = now(timeline);
    timeline->ending = session->ending;
    if (!timeline_why_one_way(timeline)) timeline->checkpoints = checkpoints_open(session);
    return timeline;
}

static void forget_writes_from(timeline_t *timeline, size_t first) {
    while (timeline->write_count > first)
        free(timeline->writes[--timeline->write_count].bytes);
}

void timeline_close(timeline_t *timeline) {
    if (timeline->checkpoints) checkpoints_close(timeline->checkpoints);
    forget_writes_from(timeline, 0);
    free(timeline->writes);
    free(timeline);
}

// ---- Writes ----

static bool make_write(timeline_t *timeline, const write_t *write) {
    tandem_machine_t *machine = timeline->session->machine;
    if (!(write->size ? tandem_machine_poke(machine, write->place, write->bytes, write->size)
                      : register_write(machine, write->place, write->value)))
        return false;
    tandem_machine_revive(machine);
    timeline->session->ending = ENDING_NONE;
    timeline->at.writes_made++;
    timeline->at.needs_restart = true;
    return true;
}

// Takes the bytes over if it succeeds.
static bool make_new_write(timeline_t *timeline, write_t write) {
    if (!make_write(timeline, &write)) return false;
    forget_writes_from(timeline, timeline->at.writes_made - 1);
    if (timeline->write_count == timeline->write_room) {
        timeline->write_room = 2 * timeline->write_room + 1;
        timeline->writes =
            allocated(reallocarray(timeline->writes, timeline->write_room, sizeof write));
    }
    write.cycle = timeline->furthest = now(timeline);
    timeline->writes[timeline->write_count++] = write;
    timeline->ending = ENDING_NONE;
    timeline->is_reported = false;
    return true;
}

// `pc` is what it will be after the write.
static const char *why_unwritable(const timeline_t *timeline, uint64_t pc) {
    const session_t *session = timeline->session;
    if (timeline->ending == ENDING_MISMATCH || timeline->ending == ENDING_ASSERTION ||
        timeline->ending == ENDING_BREACH)
        return "a run that has failed a check cannot be changed";
    if (session->rtl && session->rtl->wave.stream && session->rtl->wave_has_begun)
        return "a write would restart the RTL in the middle of its waveform; start that later with "
               "--wave-cycles";
    if (session->engine != ENGINE_ISA && !engine_can_start_at(session, pc))
        return "a write restarts the pipeline, whose pc cannot hold that address";
    return NULL;
}

const char *timeline_write_register(timeline_t *timeline, unsigned number, uint64_t value) {
    const tandem_machine_t *machine = timeline->session->machine;
    uint64_t old;
    if (!register_read(machine, &timeline->session->options->machine.config, number, &old))
        return "there is no such register";
    if (value == old || !number) return NULL;
    const char *obstacle =
        why_unwritable(timeline, number == REGISTER_PC ? value : tandem_machine_pc(machine));
    if (obstacle) return obstacle;
    if (!make_new_write(timeline, (write_t){.place = number, .value = value}))
        return "that register cannot take that value";
    console_diverge(timeline->session->console);
    return NULL;
}

const char *timeline_write_memory(timeline_t *timeline, uint64_t addr, const uint8_t *bytes,
                                  size_t size) {
    tandem_machine_t *machine = timeline->session->machine;
    for (size_t piece; size; addr += piece, bytes += piece, size -= piece) {
        uint8_t old[PAGE_BYTES];
        uint64_t physical = addr;
        piece = earlier(size, PAGE_BYTES - addr % PAGE_BYTES);
        if (!tandem_machine_translate(machine, &physical) ||
            !tandem_machine_peek(machine, physical, old, piece))
            return "there is nothing at that address";
        if (tandem_machine_memory(machine, physical, piece) && !memcmp(old, bytes, piece)) continue;
        const char *obstacle = why_unwritable(timeline, tandem_machine_pc(machine));
        if (obstacle) return obstacle;
        console_diverge(timeline->session->console); // first, as the write may be to the UART
        // NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): a piece is never empty
        uint8_t *kept = memcpy(allocated(malloc(piece)), bytes, piece);
        if (!make_new_write(timeline, (write_t){.place = physical, .bytes = kept, .size = piece}))
            free(kept);
    }
    return NULL;
}

static uint64_t next_write_cycle(const timeline_t *timeline) {
    const size_t next = timeline->at.writes_made;
    return next < timeline->write_count ? timeline->writes[next].cycle : UINT64_MAX;
}

static bool make_writes_again(timeline_t *timeline) {
    const size_t before = timeline->at.writes_made;
    while (next_write_cycle(timeline) == now(timeline) &&
           make_write(timeline, &timeline->writes[timeline->at.writes_made]))
        continue;
    return timeline->at.writes_made != before;
}

bool timeline_will_restart(const timeline_t *timeline) {
    return timeline->at.needs_restart;
}

// ---- Moving ----

bool timeline_advance(timeline_t *timeline, uint64_t limit, tandem_pause_t *pause) {
    session_t *session = timeline->session;
    const bool is_new = now(timeline) == timeline->furthest;
    if (timeline->at.needs_restart) {
        engine_restart_model(session);
        if (is_new) engine_restart_rtl(session);
        timeline->at.needs_restart = false;
    }
    if (!is_new) limit = earlier(limit, earlier(timeline->furthest, next_write_cycle(timeline)));
    session_advance(session, limit);

    *pause = (tandem_pause_t){.watchpoint = -1};
    bool has_paused = tandem_machine_take_pause(session->machine, pause);
    has_paused |= make_writes_again(timeline);
    if (is_new) {
        timeline->furthest = now(timeline);
        timeline->ending = session->ending;
    } else if (now(timeline) == timeline->furthest && timeline->ending) {
        session->ending = timeline->ending;
    }
    if (timeline->checkpoints && !session->ending &&
        checkpoints_want_another(timeline->checkpoints))
        checkpoints_take(timeline->checkpoints, timeline->at);
    return has_paused;
}

uint64_t timeline_start(const timeline_t *timeline) {
    return checkpoints_start(timeline->checkpoints);
}

uint64_t timeline_nearest(const timeline_t *timeline, uint64_t cycle) {
    return checkpoints_nearest(timeline->checkpoints, cycle);
}

static void run_to(timeline_t *timeline, uint64_t cycle) {
    tandem_pause_t pause;
    tandem_machine_set_points(timeline->session->machine, &(tandem_points_t){0});
    while (now(timeline) < cycle && !timeline->session->ending)
        timeline_advance(timeline, cycle, &pause);
}

void timeline_go_back(timeline_t *timeline, uint64_t cycle) {
    timeline->at = checkpoints_restore(timeline->checkpoints, cycle);
    make_writes_again(timeline);
    // Checkpoints ever closer together on the way make it cheap to go back further.
    do {
        const uint64_t rest = cycle - now(timeline);
        run_to(timeline, rest > NEAR_CYCLES ? cycle - rest / 8 : cycle);
        if (timeline->session->ending) return;
        checkpoints_take(timeline->checkpoints, timeline->at);
    } while (now(timeline) < cycle);
}

bool timeline_report(timeline_t *timeline) {
    if (timeline->is_reported) return false;
    session_report(timeline->session);
    return timeline->is_reported = true;
}

void timeline_finish(timeline_t *timeline, bool runs_on) {
    session_t *session = timeline->session;
    if (timeline->ending || runs_on) run_to(timeline, UINT64_MAX);
    if (session->ending) return;
    session->ending = stop_signal() ? ENDING_SIGNAL : ENDING_KILLED;
    session->stop.pc = tandem_machine_pc(session->machine);
}
