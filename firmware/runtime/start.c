// Alone in its file, so that a program with its own `_start` needs no `main`.
#include <tandem/start.h>

tandem_main main;

_Noreturn void _start(void) {
    tandem_run_main(main);
}
