#include "sim/view/replay.h"

#include "sim/support/process.h"
#include "tandem/debug.h"

enum { SLICE_CYCLES = 1 << 20 };

static int read_console(void *context) {
    return console_read(((replay_t *)context)->console);
}

void replay_open(replay_t *replay, const past_run_t *run,
                 bool (*retired)(void *, const tandem_retirement_t *, uint64_t cycle),
                 void (*console_write)(void *, uint8_t byte)) {
    replay->disk = disk_view_open(run->disk);
    const tandem_host_t host = {.context = replay,
                                .console_write = console_write,
                                .console_read = read_console,
                                .noise = run->noise,
                                .disk = replay->disk};
    replay->console = console_open(NULL, run->input);
    if (run->program->is_os) console_serve_os(replay->console, run->config->clock_hz, true);
    replay->machine = allocated(tandem_machine_new(run->config, &host));
    program_load(run->program, run->config, replay->machine);
    tandem_isa_run(replay->machine, run->skipped_cycles);
    tandem_machine_set_observer(replay->machine, retired);
    replay->timing = allocated(tandem_timing_new(replay->machine));
}

void replay_close(replay_t *replay) {
    tandem_timing_free(replay->timing);
    tandem_machine_free(replay->machine);
    disk_view_close(&replay->disk);
    console_close(replay->console);
}

void replay_run(replay_t *replay, uint64_t cycle_limit) {
    for (uint64_t now; (now = tandem_machine_cycles(replay->machine)) < cycle_limit;) {
        exit_if_signalled();
        const uint64_t next = cycle_limit - now < SLICE_CYCLES ? cycle_limit : now + SLICE_CYCLES;
        if (tandem_timing_run(replay->timing, next) != TANDEM_RUNNING) return;
    }
}
