// What the parts of the runtime share and programs do not see.
#ifndef RUNTIME_H
#define RUNTIME_H

#define FRAME_PC 256
#define FRAME_STATUS 264
#define FRAME_CAUSE 272
#define FRAME_VALUE 280
#ifdef __riscv_flen
#define FRAME_F 288
#define FRAME_FCSR 544
#define FRAME_BYTES 560
#else
#define FRAME_BYTES 288
#endif

#define MSTATUS_FS_INITIAL 0x2000
#define MSTATUS_FS_DIRTY 0x6000

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <tandem/trap.h>

_Static_assert(offsetof(struct tandem_frame, pc) == FRAME_PC &&
                   offsetof(struct tandem_frame, status) == FRAME_STATUS &&
                   offsetof(struct tandem_frame, cause) == FRAME_CAUSE &&
                   offsetof(struct tandem_frame, value) == FRAME_VALUE &&
                   (sizeof(struct tandem_frame) + 15) / 16 * 16 == FRAME_BYTES,
               "trap_entry.S builds this frame");

// A program that defines a function of this name gets its own, not a link error.
#define REPLACEABLE __attribute__((weak))

void __tandem_dispatch(struct tandem_frame *frame);

// Carries out a misaligned load or store. If that cannot be done, gives false and leaves in the
// frame the exception that the program should see.
bool __tandem_emulate_misaligned(struct tandem_frame *frame);

// The default handler of an ecall.
void __tandem_answer_ecall(struct tandem_frame *frame);

void __tandem_print_number(uint64_t value, unsigned base, int least_digits);

// What `read` and `write` do, whether or not the program has replaced those. Like a terminal's, a
// read returns at the end of a line.
size_t __tandem_read_console(char *bytes, size_t size);
size_t __tandem_write_console(const char *bytes, size_t size);

// Whether there is RAM at the address. Devices are left out: they do not behave as rows of bytes.
bool __tandem_is_memory(uintptr_t address);

// Whether a byte can be loaded from the address.
bool __tandem_is_readable(uintptr_t address);
#endif

#endif
