#include "sim/run/recording.h"

#include "sim/support/files.h"
#include "sim/support/message.h"
#include "tandem/machine.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char header[] = "tandem-input";
enum { VERSION = 1 };

void recording_add(recording_t *recording, recorded_t entry) {
    if (recording->count == recording->room) {
        recording->room = 2 * recording->room + 64;
        recording->entries =
            allocated(reallocarray(recording->entries, recording->room, sizeof entry));
    }
    recording->entries[recording->count++] = entry;
}

void recording_write(const recording_t *recording, FILE *out) {
    fprintf(out, "%s %d\n", header, VERSION);
    for (size_t i = 0; i < recording->count; i++)
        fprintf(out, "%" PRIu64 " %d\n", recording->entries[i].request,
                recording->entries[i].answer);
}

recording_t recording_read(const char *path) {
    contents_t file = read_file(path);
    char *next = file.bytes;
    if (strncmp(next, header, strlen(header)) != 0 ||
        strtol(next + strlen(header), &next, 10) != VERSION)
        refuse("%s is not a recording of version %d; make one with --record, or give plain input "
               "with `< %s`",
               path, VERSION, path);

    recording_t recording = {0};
    while (*(next += strspn(next, " \r\n"))) {
        char *between;
        uint64_t request = strtoull(next, &between, 10);
        long answer = strtol(between, &next, 10);
        if (next == between || (answer != TANDEM_INPUT_END && (answer < 0 || answer > UINT8_MAX)))
            refuse("line %zu of %s is damaged; record the input again", recording.count + 2, path);
        recording_add(&recording, (recorded_t){request, (int)answer});
    }
    free(file.bytes);
    return recording;
}
