#include "sim/grade/limits.h"

#include "sim/support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MESSAGE_BYTES = 8 << 10, FILE_BYTES = 128 << 20, NAP_MILLISECONDS = 100 };
static const rlim_t memory_bytes = 4ULL << 30;

_Noreturn static void become(const words_t *command, const char *input, int output, int messages) {
    int in = memfd_create("input", 0);
    dprintf(in, "%s", input);
    lseek(in, 0, SEEK_SET);
    dup2(in, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(messages, STDERR_FILENO);
    closefrom(STDERR_FILENO + 1);
    setrlimit(RLIMIT_AS, &(struct rlimit){memory_bytes, memory_bytes});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){FILE_BYTES, FILE_BYTES});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    execvp(command->items[0], command->items);
    dprintf(STDERR_FILENO, "cannot start %s: %s\n", command->items[0], strerror(errno));
    _exit(STATUS_REFUSED);
}

// Reads what is ready, and keeps it up to `most` bytes in all. True if any had to be dropped.
static bool drain(struct pollfd *stream, contents_t *kept, size_t most) {
    char block[1 << 16];
    if (stream->fd < 0 || !stream->revents) return false;
    ssize_t size = read(stream->fd, block, sizeof block);
    if (size <= 0) {
        close(stream->fd);
        stream->fd = -1;
        return false;
    }
    size_t room = most - kept->size, taken = (size_t)size < room ? (size_t)size : room;
    memcpy(kept->bytes + kept->size, block, taken);
    kept->size += taken;
    return taken < (size_t)size;
}

outcome_t run_within_limits(const words_t *command, const char *input, limits_t limits) {
    int output[2], messages[2];
    pid_t child = pipe(output) || pipe(messages) ? -1 : fork();
    if (child < 0) refuse("cannot start a process (%s); use fewer --jobs", strerror(errno));
    if (child == 0) become(command, input, output[1], messages[1]);
    close(output[1]);
    close(messages[1]);

    outcome_t outcome = {.output.bytes = allocated(calloc(1, (size_t)limits.output_bytes + 1)),
                         .messages.bytes = allocated(calloc(1, MESSAGE_BYTES + 1))};
    struct pollfd streams[] = {{output[0], POLLIN, 0}, {messages[0], POLLIN, 0}};
    double deadline = seconds_now() + limits.seconds;
    // bubblewrap holds both pipes open until it ends, and takes its children with it.
    while (streams[0].fd >= 0 || streams[1].fd >= 0) {
        outcome.out_of_time |= seconds_now() > deadline;
        if (outcome.out_of_time || outcome.too_much_output || stop_signal()) {
            kill(child, SIGKILL);
            break;
        }
        if (poll(streams, COUNT(streams), NAP_MILLISECONDS) <= 0) continue;
        outcome.too_much_output = drain(&streams[0], &outcome.output, (size_t)limits.output_bytes);
        drain(&streams[1], &outcome.messages, MESSAGE_BYTES);
    }
    for (size_t i = 0; i < COUNT(streams); i++)
        if (streams[i].fd >= 0) close(streams[i].fd);

    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    exit_if_signalled();
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_SIGNAL + WTERMSIG(status);
    return outcome;
}

void outcome_free(outcome_t *outcome) {
    free(outcome->output.bytes);
    free(outcome->messages.bytes);
}
