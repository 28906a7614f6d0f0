#include "sim/support/process.h"

#include "sim/support/message.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static volatile sig_atomic_t caught;

static void note_signal(int number) {
    if (!caught) caught = number;
}

static void ignore_signal(int number) {
    (void)number;
}

void catch_stop_signals(void) {
    // A write past `ulimit -f` then fails as on a full disk. SIG_IGN would pass to other programs.
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = ignore_signal}, NULL);
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < COUNT(numbers); i++) {
        struct sigaction before;
        sigaction(numbers[i], NULL, &before);
        if (numbers[i] == SIGHUP && before.sa_handler == SIG_IGN) continue; // under nohup
        sigaction(numbers[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
}

void hold_standard_descriptors(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDONLY);
}

int stop_signal(void) {
    return caught;
}

void exit_if_signalled(void) {
    if (caught) exit(STATUS_SIGNAL + caught);
}

void forget_interrupt(void) {
    if (caught == SIGINT) caught = 0;
}

bool run_tool(const words_t *command, const char *log) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (log) {
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC,
                                         0666);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    }
    pid_t child;
    int error = posix_spawnp(&child, command->items[0], &actions, NULL, command->items, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        refuse("cannot start %s (%s); install it, as `make setup` does, or add it to PATH",
               command->items[0], strerror(error));

    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        kill(child, caught);
    exit_if_signalled();
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

int process_status(uint64_t guest_status) {
    int low_byte = (int)(guest_status & 0xff);
    return low_byte ? low_byte : guest_status != 0;
}

bool outputs_coincide(void) {
    struct stat out, error;
    return !fstat(STDOUT_FILENO, &out) && !fstat(STDERR_FILENO, &error) &&
           out.st_dev == error.st_dev && out.st_ino == error.st_ino;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
