// Checks its own image, prints TEXT and ends with STATUS, or hangs if that is negative. It has no
// runtime, because a simulated board takes a thousand cycles to receive a byte.
#include <tandem/platform.h>

#ifndef TEXT
#define TEXT "brief"
#endif
#ifndef STATUS
#define STATUS 0
#endif
#ifndef BALLAST
#define BALLAST 256
#endif

#define QUOTED(x) #x
#define NUMBER(x) QUOTED(x)
__asm__(".data; ballast: .rept " NUMBER(BALLAST) "; .byte (. - ballast) % 251; .endr; .text");

extern const uint8_t ballast[];
volatile uint8_t zeroed[301];

void _start(void) {
    int wrong = 0;
    for (int i = 0; i < BALLAST; i++)
        wrong |= ballast[i] != i % 251;
    for (unsigned i = 0; i < sizeof zeroed; i++)
        wrong |= zeroed[i];
    for (const char *text = wrong ? "wrong\n" : TEXT "\n"; *text; text++)
        TANDEM_REGISTER(uint8_t, TANDEM_UART) = *text;
    if (STATUS >= 0)
        TANDEM_REGISTER(uint32_t, TANDEM_FINISHER) =
            STATUS ? TANDEM_FINISHER_FAIL | (uint32_t)STATUS << 16 : TANDEM_FINISHER_PASS;
    for (;;) {
    }
}
