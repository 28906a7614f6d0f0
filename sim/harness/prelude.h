// Read before Verilator's own sources. Standard output belongs to the guest, so $display and the
// messages of assertions go to standard error.
#include <stdio.h>
#define VL_PRINTF(...) fprintf(stderr, __VA_ARGS__)
#define VL_VPRINTF(format, arguments) vfprintf(stderr, format, arguments)
