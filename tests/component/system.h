// The system that bench.py puts around a bus top.
#ifndef TESTS_COMPONENT_SYSTEM_H
#define TESTS_COMPONENT_SYSTEM_H

#ifndef ROM
#define ROM 0x1000
#define LOW_RAM 0x08000000
#endif

#define LAST_SET 0x7fe0 // an offset that each cache keeps in its last set
#define RAM 0x80000000
#define FLAKY_RAM 0x80010000    // RAM again: each word of a line fails once, and every write
#define UNCACHED_RAM 0x30000000 // RAM again, outside the windows
#define NOWHERE 0x00200000
#define INTERRUPT_LINES 0x10000100 // written: software, timer and external
#define WRITE_BACK_FAILED 0x10000108
#define FLUSH 0x10000110 // written: a device adds one to the first word of low RAM
#define MTIME_INPUT 0x123456789abcdef0

#endif
