#include "sim/run/console.h"

#include "sim/os/keyboard.h"
#include "sim/os/typist.h"
#include "sim/run/recording.h"
#include "sim/support/files.h"
#include "sim/support/process.h"
#include "tandem/machine.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const double FIRST_PROGRESS_SECONDS = 1, PROGRESS_SECONDS = 0.25;

struct console {
    enum { PIPED, TYPED, REPLAYED } source;
    console_position_t at, furthest;
    uint64_t requests_at_refresh;
    int debugger;
    bool debugger_calls;
    uint8_t waiting[4096];
    size_t waiting_next, waiting_end;
    bool input_ended, input_given;

    recording_t recording;
    bool keeps_all_input;
    output_t record;
    const char *recording_path;
    phrase_t saved_path;

    typist_t typist;
    uint64_t cycles_at_refresh, instret_at_refresh;
    uint32_t os_clock_hz; // zero for any other guest
    bool has_keyboard;

    bool shares_stream; // the guest's output and Tandem's messages go to the same place
    bool mid_line;
    bool shows_progress, progress_visible;
    double start, next_progress;
};

console_t *console_open(const char *record, const char *replay) {
    console_t *console = allocated(calloc(1, sizeof *console));
    console->source = replay ? REPLAYED : isatty(STDIN_FILENO) ? TYPED : PIPED;
    if (replay) console->recording = recording_read(replay);
    if (record) console->record = output_open(record);
    console->keeps_all_input = record;
    console->debugger = -1;
    console->recording_path = replay ? replay : record;
    console->shares_stream = outputs_coincide();
    console->shows_progress = isatty(STDERR_FILENO);
    console->start = seconds_now();
    console->next_progress = console->start + FIRST_PROGRESS_SECONDS;
    return console;
}

void console_serve_os(console_t *console, uint32_t clock_hz, bool quiet) {
    console->os_clock_hz = clock_hz;
    console->typist.prompt_seconds = 0.001;
    console->has_keyboard = console->source == TYPED;
    if (console->has_keyboard) keyboard_take(quiet);
}

bool console_script_is_over(const console_t *console) {
    return console->at.script_is_over;
}

// The typist's clock runs only while the guest listens, and is the same on every host.
static double seconds_listened(const console_t *console) {
    enum { CYCLES_PER_REQUEST = 256 }; // as docs/soc.md says
    return (double)console->at.requests * CYCLES_PER_REQUEST / console->os_clock_hz;
}

void console_close(console_t *console) {
    if (console->record.stream) {
        recording_write(&console->recording, console->record.stream);
        output_close(&console->record);
    }
    free(console->recording.entries);
    free(console);
}

static void hide_progress(console_t *console) {
    if (console->progress_visible) fputs("\r\033[K", stderr);
    console->progress_visible = false;
}

static void flush_output(void) {
    if (fflush(stdout) != 0 && !stop_signal())
        refuse("cannot write the program's output (%s); check where it goes", strerror(errno));
}

void console_write(console_t *console, uint8_t byte) {
    if (console->at.written++ < console->furthest.written) return;
    console->furthest.written++;
    hide_progress(console);
    putchar_unlocked(byte);
    console->mid_line = byte != '\n';
    if (console->os_clock_hz) typist_sees(&console->typist, byte, seconds_listened(console));
}

static bool is_drained(const console_t *console) {
    return console->waiting_next == console->waiting_end && !console->input_ended;
}

static void take_input(console_t *console) {
    ssize_t size = read(STDIN_FILENO, console->waiting, sizeof console->waiting);
    console->waiting_next = 0;
    console->waiting_end = size > 0 ? (size_t)size : 0;
    console->input_ended = size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN);
}

static bool input_is_ready(int milliseconds) {
    return poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) > 0;
}

static void wait_for_pipe(console_t *console) {
    struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {console->debugger, POLLIN, 0}};
    if (poll(sources, COUNT(sources), -1) <= 0) return;
    if (sources[0].revents)
        take_input(console);
    else
        console->debugger_calls = true;
}

static int next_input(console_t *console) {
    while (console->source == PIPED && is_drained(console) && !stop_signal() &&
           !console->debugger_calls) {
        flush_output(); // the writer may be waiting for a prompt
        wait_for_pipe(console);
    }
    if (console->waiting_next < console->waiting_end)
        return console->waiting[console->waiting_next++];
    return console->input_ended ? TANDEM_INPUT_END : TANDEM_INPUT_NOT_YET;
}

static int next_answer(console_t *console) {
    if (!console->os_clock_hz || console->source != PIPED) return next_input(console);
    const double now = seconds_listened(console);
    return typist_is_ready(&console->typist, now)
               ? typist_types(&console->typist, next_input(console), now)
               : TANDEM_INPUT_NOT_YET;
}

static int answer_request(console_t *console) {
    uint64_t request = console->at.requests++;
    const recording_t *recording = &console->recording;
    if (console->at.replayed < recording->count) {
        const recorded_t *next = &recording->entries[console->at.replayed];
        if (next->request > request) return TANDEM_INPUT_NOT_YET;
        console->at.replayed++;
        return next->answer;
    }
    if (console->source == REPLAYED || request < console->furthest.requests)
        return TANDEM_INPUT_NOT_YET;
    console->furthest.requests = console->at.requests;
    int answer = next_answer(console);
    if (answer == TANDEM_INPUT_NOT_YET) return answer;
    console->input_given = true;
    if (console->source == TYPED || console->keeps_all_input)
        recording_add(&console->recording, (recorded_t){request, answer});
    console->at.replayed = recording->count;
    return answer;
}

int console_read(console_t *console) {
    if (console->at.script_is_over) return TANDEM_INPUT_NOT_YET;
    const int answer = answer_request(console);
    console->at.script_is_over = console->os_clock_hz && answer == TANDEM_INPUT_END;
    return console->at.script_is_over ? TANDEM_INPUT_NOT_YET : answer;
}

// Once the buffer is full keys are dropped, so that the way out still works.
static void take_keys(console_t *console) {
    console->waiting_end -= console->waiting_next;
    memmove(console->waiting, console->waiting + console->waiting_next, console->waiting_end);
    console->waiting_next = 0;
    const size_t room = sizeof console->waiting - console->waiting_end;
    uint8_t dropped[1];
    const int count = room ? keyboard_read(console->waiting + console->waiting_end, room)
                           : keyboard_read(dropped, sizeof dropped);
    if (count > 0 && room) console->waiting_end += (size_t)count;
    console->input_ended = count < 0;
}

// An idle guest is held to the wall's clock, or it would take a whole core to wait for a key.
static void await_keys(console_t *console, uint64_t cycles, uint64_t instret) {
    enum { IDLE_CPI = 16 };
    const uint64_t passed = cycles - console->cycles_at_refresh;
    const bool is_new =
        cycles > console->cycles_at_refresh && console->at.requests >= console->furthest.requests;
    const bool is_idle = is_new && passed > IDLE_CPI * (instret - console->instret_at_refresh);
    console->cycles_at_refresh = cycles;
    console->instret_at_refresh = instret;
    if (input_is_ready(is_idle ? (int)(1000 * passed / console->os_clock_hz) : 0))
        take_keys(console);
}

static void show_progress(console_t *console, uint64_t cycles, uint64_t instret) {
    double now = seconds_now();
    if (now < console->next_progress) return;
    console->next_progress = now + PROGRESS_SECONDS;
    fprintf(stderr, "\r%s cycles, %s instructions, %.1f M cycles/s; %s stops\033[K",
            with_commas(cycles).text, with_commas(instret).text,
            (double)cycles / (now - console->start) / 1e6,
            console->has_keyboard ? "Ctrl-A X" : "Ctrl-C");
    console->progress_visible = true;
}

void console_refresh(console_t *console, uint64_t cycles, uint64_t instret) {
    flush_output();
    // The terminal is read only for a guest that asks, so typing meant for the shell stays there.
    bool wants_typing =
        console->source == TYPED && console->at.requests != console->requests_at_refresh;
    console->requests_at_refresh = console->at.requests;
    if (console->has_keyboard) await_keys(console, cycles, instret);
    if (wants_typing) {
        hide_progress(console);
        if (!console->has_keyboard && is_drained(console) && input_is_ready(0)) take_input(console);
    } else if (console->shows_progress && !(console->shares_stream && console->mid_line)) {
        show_progress(console, cycles, instret);
    }
    console->debugger_calls = false;
}

void console_end_line(console_t *console) {
    flush_output();
    hide_progress(console);
    if (console->shares_stream && console->mid_line) fputc('\n', stderr);
    console->mid_line = false;
}

bool console_took_piped_input(const console_t *console) {
    return console->source == PIPED && console->input_given;
}

void console_keep_input(console_t *console) {
    console->keeps_all_input = true;
}

void console_save_input(const console_t *console, const char *path) {
    output_t saved = output_open(path);
    fchmod(fileno(saved.stream), 0600);
    recording_write(&console->recording, saved.stream);
    output_close(&saved);
}

const char *console_recording(console_t *console) {
    if (console->recording_path || console->source != TYPED || !console->at.requests)
        return console->recording_path;
    console->saved_path =
        phrase("%s/typed-%lld-%d.txt", cache_folder(), (long long)time(NULL), getpid());
    console_save_input(console, console->saved_path.text);
    return console->recording_path = console->saved_path.text;
}

void console_serve_debugger(console_t *console, int descriptor) {
    console->debugger = descriptor;
    console->shows_progress = false;
}

void console_await_debugger(console_t *console) {
    struct pollfd sources[] = {{console->debugger, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
    while (!sources[0].revents && !stop_signal()) {
        const bool has_keys = console->has_keyboard && !console->input_ended;
        if (poll(sources, 1 + has_keys, -1) > 0 && has_keys && sources[1].revents)
            take_keys(console);
    }
}

console_position_t console_position(const console_t *console) {
    return console->at;
}

void console_go_back(console_t *console, console_position_t position) {
    console->at = position;
}

void console_diverge(console_t *console) {
    console->furthest = console->at;
}
