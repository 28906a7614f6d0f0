#include "sim/gdb/undo.h"

#include "sim/support/message.h"
#include "tandem/debug.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

// Whole pages on any host, and few enough in 1 GiB for Linux's limit on mappings.
enum { CHUNK_BYTES = 64 << 10 };

struct undo_chunk {
    undo_chunk_t *next;
    uint8_t *place;
    size_t size, number;
    size_t kept; // of `bytes`: all, or none if they were zero
    uint8_t bytes[];
};

static tandem_store_t stores[TANDEM_STORES];
static size_t first_number[TANDEM_STORES + 1];
static bool *marks; // by number; all false between merges
static undo_log_t *recording;
static struct sigaction usual_action;

static void protect(uint8_t *place, size_t size, int rights) {
    if (size && mprotect(place, size, rights))
        refuse("cannot keep the run's history (%s); try a smaller --ram", strerror(errno));
}

static void add(undo_log_t *log, undo_chunk_t *chunk) {
    chunk->next = log->chunks;
    log->chunks = chunk;
    log->count++;
    log->bytes += sizeof *chunk + chunk->kept;
}

static void save(uint8_t *place, size_t size, size_t number) {
    const size_t kept = !*place && !memcmp(place, place + 1, size - 1) ? 0 : size;
    undo_chunk_t *chunk = allocated(malloc(sizeof *chunk + kept));
    *chunk = (undo_chunk_t){.place = place, .size = size, .number = number, .kept = kept};
    memcpy(chunk->bytes, place, kept);
    add(recording, chunk);
    protect(place, size, PROT_READ | PROT_WRITE);
}

// The write that faults is never inside malloc, so calling that is safe.
static void on_fault(int signal, siginfo_t *fault, void *context) {
    (void)context;
    for (size_t i = 0; i < TANDEM_STORES; i++) {
        const size_t offset = (uintptr_t)fault->si_addr - (uintptr_t)stores[i].bytes;
        if (offset >= stores[i].size) continue;
        const size_t start = offset - offset % CHUNK_BYTES, rest = stores[i].size - start;
        save(stores[i].bytes + start, rest < CHUNK_BYTES ? rest : CHUNK_BYTES,
             first_number[i] + start / CHUNK_BYTES);
        return;
    }
    sigaction(signal, &usual_action, NULL); // a real fault, which now comes again
}

void undo_open(const tandem_machine_t *machine) {
    tandem_machine_stores(machine, stores);
    for (size_t i = 0; i < TANDEM_STORES; i++) {
        first_number[i + 1] = first_number[i] + stores[i].size / CHUNK_BYTES + 1;
        protect(stores[i].bytes, stores[i].size, PROT_READ);
    }
    marks = allocated(calloc(first_number[TANDEM_STORES], sizeof *marks));
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO},
              &usual_action);
}

void undo_close(void) {
    for (size_t i = 0; i < TANDEM_STORES; i++)
        protect(stores[i].bytes, stores[i].size, PROT_READ | PROT_WRITE);
    sigaction(SIGSEGV, &usual_action, NULL);
    recording = NULL;
    free(marks);
}

void undo_record_in(undo_log_t *log) {
    for (undo_chunk_t *chunk = recording ? recording->chunks : NULL; chunk; chunk = chunk->next)
        protect(chunk->place, chunk->size, PROT_READ);
    recording = log;
}

void undo_apply(undo_log_t *log) {
    for (undo_chunk_t *chunk = log->chunks; chunk; chunk = chunk->next) {
        if (log != recording) protect(chunk->place, chunk->size, PROT_READ | PROT_WRITE);
        memcpy(chunk->place, chunk->bytes, chunk->kept);
        memset(chunk->place + chunk->kept, 0, chunk->size - chunk->kept);
        protect(chunk->place, chunk->size, PROT_READ);
    }
    undo_free(log);
    if (log == recording) recording = NULL;
}

static void mark(const undo_log_t *log, bool value) {
    for (const undo_chunk_t *chunk = log->chunks; chunk; chunk = chunk->next)
        marks[chunk->number] = value;
}

void undo_merge(undo_log_t *earlier, undo_log_t *later) {
    mark(earlier, true);
    for (undo_chunk_t *chunk = later->chunks, *next; chunk; chunk = next) {
        next = chunk->next;
        if (marks[chunk->number])
            free(chunk);
        else
            add(earlier, chunk);
    }
    mark(earlier, false);
    *later = (undo_log_t){0};
}

void undo_free(undo_log_t *log) {
    for (undo_chunk_t *chunk = log->chunks, *next; chunk; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
    *log = (undo_log_t){0};
}
