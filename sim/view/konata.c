#include "sim/view/outputs.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

// The log runs in order of cycles; within one, in this order.
typedef enum { EVENT_END, EVENT_START, EVENT_STAGE, EVENT_NOTE } event_kind_t;

typedef struct {
    int64_t cycle, kind, passage;
    int64_t detail; // the stage, or the note's row
} event_t;

static int compare_events(const void *first, const void *second) {
    const int64_t *a = first, *b = second;
    for (size_t i = 0; i < sizeof(event_t) / sizeof *a; i++)
        if (a[i] != b[i]) return a[i] < b[i] ? -1 : 1;
    return 0;
}

static table_t sorted_events(const history_t *history) {
    table_t events = TABLE_OF(event_t, NULL, NULL);
    for (int64_t number = 0; number < (int64_t)history->passages.count; number++) {
        const passage_t *passage = passage_at(history, number);
        table_add(&events, &(event_t){passage->start, EVENT_START, number, 0});
        for (int64_t lane = 0; lane < LANES; lane++)
            if (passage->entered[lane] != NONE)
                table_add(&events, &(event_t){passage->entered[lane], EVENT_STAGE, number, lane});
        table_add(&events, &(event_t){passage->end, EVENT_END, number, 0});
    }
    for (int64_t row = 0; row < (int64_t)history->notes.count; row++) {
        const note_t *note = table_row(&history->notes, row);
        if (note->passage != NONE)
            table_add(&events, &(event_t){note->cycle, EVENT_NOTE, note->passage, row});
    }
    if (events.count) qsort(events.cells, events.count, sizeof(event_t), compare_events);
    return events;
}

// Label 0 stands beside the instruction, and label 1 shows under the mouse.
static void write_label(int64_t passage, int label, phrase_t text, FILE *out) {
    for (char *c = text.text; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = ' ';
    fprintf(out, "L\t%" PRId64 "\t%d\t%s\n", passage, label, text.text);
}

static void write_start(const history_t *history, int64_t number, FILE *out) {
    const site_t *site = site_of(history, number);
    const char *effect = texts_at(&history->texts, passage_at(history, number)->effect);
    fprintf(out, "I\t%" PRId64 "\t%" PRId64 "\t0\n", number, number);
    write_label(number, 0,
                phrase("%08" PRIx64 ": %s", site->pc, texts_at(&history->texts, site->text)), out);
    if (*effect) write_label(number, 1, phrase("%s. ", effect), out);
}

static void write_note(const history_t *history, const note_t *note, FILE *out) {
    const char *text = texts_at(&history->texts, note->text);
    write_label(note->passage, 1, phrase("Cycle %" PRId64 ": %s. ", note->cycle, text), out);
    if (note->kind == NOTE_BYPASS)
        fprintf(out, "W\t%" PRId64 "\t%" PRId64 "\t0\n", note->passage, note->other);
}

void write_konata(const history_t *history, FILE *out) {
    const char *const *stages = tandem_pipeline_names(history->run->config)->stages;
    table_t events = sorted_events(history);
    int64_t cycle = (int64_t)history->window.first, retired = 0;
    fprintf(out, "Kanata\t0004\nC=\t%" PRId64 "\n", cycle);
    for (size_t i = 0; i < events.count; i++) {
        const event_t *event = table_row(&events, (int64_t)i);
        if (event->cycle > cycle) fprintf(out, "C\t%" PRId64 "\n", event->cycle - cycle);
        cycle = event->cycle;
        if (event->kind == EVENT_START) {
            write_start(history, event->passage, out);
        } else if (event->kind == EVENT_STAGE) {
            const char *name = event->detail == TANDEM_QUEUE ? "queue" : stages[event->detail];
            // Konata draws a dependence between the stages that have an X in their names.
            const int letter = toupper(name[0]) == 'E' ? 'X' : toupper(name[0]);
            fprintf(out, "S\t%" PRId64 "\t0\t%c\n", event->passage, letter);
        } else if (event->kind == EVENT_NOTE) {
            write_note(history, table_row(&history->notes, event->detail), out);
        } else {
            const bool retires = passage_at(history, event->passage)->fate == FATE_RETIRED;
            fprintf(out, "R\t%" PRId64 "\t%" PRId64 "\t%d\n", event->passage, retired, !retires);
            retired += retires;
        }
    }
    free(events.cells);
}
