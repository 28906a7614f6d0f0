// Floating point: planets in double precision, and a filter in single. Products are never fused
// with sums, so that every machine rounds alike.
#pragma GCC optimize("fp-contract=off", "no-math-errno")
#include "bench.h"
#include <math.h>
#include <string.h>

enum { BODIES = 5, AXES = 3, STEPS = 20, TAPS = 16, SAMPLES = 128 };

typedef struct {
    double place[AXES], speed[AXES], mass;
} body_t;

static double random_fraction(void) {
    return next_random() * 0x1p-32;
}

static uint64_t bits_of(double real) {
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    return bits;
}

static void attract(body_t *a, body_t *b, double time) {
    double apart[AXES], square = 0;
    for (int axis = 0; axis < AXES; axis++) {
        apart[axis] = b->place[axis] - a->place[axis];
        square += apart[axis] * apart[axis];
    }
    const double pull = time / (square * sqrt(square));
    for (int axis = 0; axis < AXES; axis++) {
        a->speed[axis] += apart[axis] * (b->mass * pull);
        b->speed[axis] -= apart[axis] * (a->mass * pull);
    }
}

static uint64_t move_planets(void) {
    const double time = 0.01;
    body_t bodies[BODIES] = {0};
    for (body_t *body = bodies; body < bodies + BODIES; body++) {
        body->mass = random_fraction();
        for (int axis = 0; axis < AXES; axis++)
            body->place[axis] = random_fraction();
    }
    uint64_t checksum = 0;
    for (int step = 0; step < STEPS; step++)
        for (body_t *body = bodies; body < bodies + BODIES; body++) {
            for (body_t *other = body + 1; other < bodies + BODIES; other++)
                attract(body, other, time);
            for (int axis = 0; axis < AXES; axis++)
                checksum = mix(checksum, bits_of(body->place[axis] += body->speed[axis] * time));
        }
    return checksum;
}

static uint64_t filter(uint64_t checksum) {
    float signal[TAPS + SAMPLES], weights[TAPS];
    for (int i = 0; i < TAPS + SAMPLES; i++)
        signal[i] = weights[i % TAPS] = (float)random_fraction() - 0.5F;
    for (int i = 0; i < SAMPLES; i++) {
        float sum = 0;
        for (int tap = 0; tap < TAPS; tap++)
            sum += weights[tap] * signal[i + tap];
        checksum = mix(checksum, bits_of(sum));
    }
    return checksum;
}

int main(void) {
    return report("orbit", filter(move_planets()), 0xc8ddfde5c76109e1U);
}
