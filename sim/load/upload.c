#include "sim/load/upload.h"

#include "sim/support/process.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_STARTS = 8 };

typedef struct {
    link_t *link;
    const char *verb;
    bool quiet;
    uint64_t done, total;
    double start;
} progress_t;

static progress_t begin(link_t *link, const char *verb, uint64_t total, bool quiet) {
    link->repeats = 0;
    return (progress_t){link, verb, quiet, 0, total, seconds_now()};
}

static bool is_shown(const progress_t *progress) {
    return !progress->quiet && isatty(STDERR_FILENO);
}

// The cursor is left at the start of the line, so that any message replaces it.
static void advance(progress_t *progress, uint64_t bytes) {
    progress->done += bytes;
    if (is_shown(progress))
        fprintf(stderr, "%s %3d%% of %s bytes\033[K\r", progress->verb,
                (int)(100 * progress->done / progress->total), with_commas(progress->total).text);
}

static void finish(const progress_t *progress) {
    unsigned repeats = progress->link->repeats;
    if (progress->quiet) return;
    if (is_shown(progress)) fputs("\033[K", stderr);
    say("%s %s bytes in %.1f s%s", progress->verb, with_commas(progress->total).text,
        seconds_now() - progress->start,
        repeats ? phrase(", repeating %u request%s", repeats, repeats > 1 ? "s" : "").text : "");
}

static void send_step(progress_t *progress, step_t step) {
    while (step.request.size) {
        uint32_t done = link_send_block(progress->link, step.request, step.body);
        step.request.addr += done;
        step.request.size -= done;
        if (!step.body) continue;
        step.body = (const uint8_t *)step.body + done;
        advance(progress, done);
    }
}

// If a BOOT_RUN goes unanswered the program may be running, and would take a second for its input.
// So the whole load begins again.
void upload_and_start(link_t *link, const plan_t *plan, bool quiet) {
    progress_t progress = begin(link, "loaded", plan->body_bytes, quiet);
    const boot_header_t *run = &plan->steps[plan->count - 1].request;
    for (int starts = 1;; starts++) {
        for (size_t i = 0; i + 1 < plan->count; i++)
            send_step(&progress, plan->steps[i]);
        reply_t reply;
        if (link_try(link, *run, NULL, &reply)) {
            reply_check(&reply, run);
            break;
        }
        if (starts == MOST_STARTS)
            refuse("the board on %s never confirmed the program's start; try another cable",
                   link->port.path);
        link->repeats++;
        link_restart(link);
        progress.done = 0;
    }
    finish(&progress);
}

static void store_sector(void *context, uint32_t offset, const void *bytes, uint32_t size) {
    progress_t *progress = context;
    send_step(progress,
              (step_t){{.kind = BOOT_WRITE, .addr = TANDEM_RAM_BASE, .size = size}, bytes});
    link_ask(progress->link, (boot_header_t){.kind = BOOT_STORE, .addr = offset, .size = size});
}

void upload_to_flash(link_t *link, const plan_t *plan, const char *name, bool quiet) {
    boot_flash_t flash;
    const reply_t survey = link_ask(link, (boot_header_t){.kind = BOOT_SURVEY});
    memcpy(&flash, survey.body, sizeof flash);
    const image_t image = plan ? image_of(plan, name, flash.room) : (image_t){0};
    if (plan && !quiet && !image_spares_old(&image, &flash))
        say("the flash has no room for both programs, so the old one goes first");
    progress_t progress = begin(link, "stored", image.records.size + sizeof flash.label, quiet);
    image_store(&image, &flash, store_sector, &progress);
    if (plan) finish(&progress);
    free(image.records.bytes);
}
