// picolibc's, and what C11 has added to it.
#pragma GCC system_header
#include_next <time.h>

#ifndef TIME_UTC
#define TIME_UTC 1
int timespec_get(struct timespec *time, int base);
#endif
