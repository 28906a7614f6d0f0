#include <stdint.h>
#include <string.h>
#include <tandem/start.h>

enum { ARGUMENT_BYTES = 1024 };

// The host writes this into the image before the run, so it must not be among the zeroed variables.
struct {
    uint32_t count;
    char strings[ARGUMENT_BYTES - sizeof(uint32_t)];
} __tandem_arguments __attribute__((section(".data.__tandem_arguments")));

void __libc_init_array(void);
_Noreturn void __tandem_enter_main(int argc, char **argv, char **envp, tandem_main *function);

void tandem_run_main(tandem_main *function) {
    int argc = __tandem_arguments.count ? (int)__tandem_arguments.count : 1;
    char *argv[argc + 1], *next = __tandem_arguments.strings;
    for (int i = 0; i < argc; i++, next += strlen(next) + 1)
        argv[i] = next;
    argv[argc] = NULL;
    __libc_init_array();
    __tandem_enter_main(argc, argv, &argv[argc], function);
}
