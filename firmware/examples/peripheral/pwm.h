// The driver of peripheral.sv. Its registers have 32 bits, of which 16 count, and times are cycles.
#ifndef PWM_H
#define PWM_H

#include <tandem/trap.h>

#define PWM_PERIOD TANDEM_REGISTER(uint32_t, TANDEM_PERIPHERAL) // 0 stops it and frees the pin
#define PWM_WIDTH TANDEM_REGISTER(uint32_t, TANDEM_PERIPHERAL + 4)
#define PWM_ENDED TANDEM_REGISTER(uint32_t, TANDEM_PERIPHERAL + 8) // interrupts until it is written
#define PWM_MEASURED TANDEM_REGISTER(uint32_t, TANDEM_PERIPHERAL + 12) // in the last period

static volatile unsigned pwm_periods;

static void pwm_count_period(struct tandem_frame *frame) {
    (void)frame;
    if (!PWM_ENDED) return; // the UART has the same interrupt
    PWM_ENDED = 0;
    pwm_periods++;
}

static inline void pwm_start(uint16_t period) {
    tandem_on_interrupt(TANDEM_EXTERNAL_INTERRUPT, pwm_count_period);
    PWM_PERIOD = period;
}

static inline void pwm_sleep(unsigned periods) {
    const bool were_on = tandem_interrupts_off();
    PWM_ENDED = 0;
    for (pwm_periods = 0; pwm_periods < periods;)
        tandem_sleep_and_handle();
    tandem_interrupts_restore(were_on);
}

#endif
