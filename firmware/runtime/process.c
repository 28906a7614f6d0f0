// Ending the program, by exit or by a signal such as abort's.
#include "runtime.h"
#include <signal.h>
#include <unistd.h>

enum { SIGNAL_STATUS = 128 }; // plus the signal's number, as in a shell

REPLACEABLE void _exit(int status) {
    tandem_interrupts_off();
    TANDEM_REGISTER(uint32_t, TANDEM_FINISHER) =
        status ? TANDEM_FINISHER_FAIL | (uint32_t)status << 16 : TANDEM_FINISHER_PASS;
    for (;;)
        tandem_wait_for_interrupt();
}

REPLACEABLE pid_t getpid(void) {
    return 1;
}

REPLACEABLE int kill(pid_t process, int signal) {
    (void)process;
    if (signal) _exit(SIGNAL_STATUS + signal);
    return 0;
}
