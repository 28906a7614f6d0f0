// The first process. It runs a shell on the console, and ends the run with that shell's status.
#include "firmware/include/tandem/platform.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { STATUS_NOT_FOUND = 127, STATUS_SIGNAL = 128 };

// /dev/console cannot be a controlling terminal, and without one Ctrl-C does nothing.
static void take_terminal(void) {
    setsid();
    int terminal = open("/dev/ttyS0", O_RDWR | O_CLOEXEC);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(terminal, standard);
}

static int run_shell(void) {
    pid_t shell = fork();
    if (!shell) {
        execl("/bin/sh", "sh", NULL);
        perror("/bin/sh");
        _exit(STATUS_NOT_FOUND);
    }
    int status = 0;
    while (wait(&status) != shell) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_SIGNAL + WTERMSIG(status);
}

// Linux can only power off, which the firmware reports as a success.
static void report_failure(int status) {
    volatile uint32_t *finisher = mmap(NULL, sizeof *finisher, PROT_READ | PROT_WRITE, MAP_SHARED,
                                       open("/dev/mem", O_RDWR | O_SYNC), TANDEM_FINISHER);
    if (finisher == MAP_FAILED) abort();
    *finisher = (uint32_t)status << 16 | TANDEM_FINISHER_FAIL;
}

int main(void) {
    mount("proc", "/proc", "proc", 0, NULL);
    mount("dev", "/dev", "devtmpfs", 0, NULL);
    take_terminal();
    puts("This is BusyBox on Tandem. Try `pi`, or `ls /bin`; `exit` powers off.");
    int status = run_shell();

    signal(SIGTTOU, SIG_IGN); // a shell that was killed has not given the terminal back
    umount("/mnt");
    sync();
    tcdrain(STDOUT_FILENO);
    if (status) report_failure(status);
    return reboot(RB_POWER_OFF);
}
