// Logs of what a machine's memory held before it was written. The memory is write-protected, so the
// engines pay only for the first write to each chunk. A process can do this for one machine.
#ifndef SIM_GDB_UNDO_H
#define SIM_GDB_UNDO_H

#include "tandem/machine.h"

typedef struct undo_chunk undo_chunk_t;

// Starts as {0}.
typedef struct {
    undo_chunk_t *chunks;
    size_t count, bytes;
} undo_log_t;

void undo_open(const tandem_machine_t *machine);
void undo_close(void);

// Sends the writes that follow to an empty log, which must stay where it is meanwhile.
void undo_record_in(undo_log_t *log);

// Puts memory back as it was when a log began, and empties it. Later logs must be applied first.
void undo_apply(undo_log_t *log);

// Makes `earlier` cover the log that followed it too, and empties that. Neither may be recording.
void undo_merge(undo_log_t *earlier, undo_log_t *later);

void undo_free(undo_log_t *log);

#endif
