// The plug-in that host.c loads.
#include <stdio.h>

int firmware_version(void);

__attribute__((constructor)) static void loaded(void) {
    puts("greeter: loaded");
}

__attribute__((destructor)) static void unloaded(void) {
    puts("greeter: unloaded");
}

void greet(const char *name) {
    printf("Hello, %s, from version %d.\n", name, firmware_version());
}
