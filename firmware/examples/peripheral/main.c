// Widens the pulses on pin 0 step by step, and measures each width at the pin.
#include "pwm.h"
#include <stdio.h>

enum { PERIOD = 2000, STEP = 500 };

int main(void) {
    pwm_start(PERIOD);
    for (unsigned width = 0; width <= PERIOD; width += STEP) {
        PWM_WIDTH = width;
        pwm_sleep(3); // the pin lags, so only the third period is sure to be all new
        printf("asked for %4u cycles, measured %4u\n", width, (unsigned)PWM_MEASURED);
    }
    PWM_PERIOD = 0;
}
