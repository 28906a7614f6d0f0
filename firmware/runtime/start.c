// The default `_start`: constructors, main with its arguments, exit.
#include <stdlib.h>
#include <tandem/arguments.h>

int main(int argc, char **argv, char **environment);
void __libc_init_array(void);

_Noreturn void _start(void) {
    int argc = tandem_argument_count();
    char *argv[argc + 1];
    tandem_arguments(argv);
    __libc_init_array();
    exit(main(argc, argv, &argv[argc]));
}
