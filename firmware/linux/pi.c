// pi [STEPS]: works out pi in two ways. Between them they use both precisions, fused multiply-add,
// division, square root, conversions and a flag.
#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// Gauss and Legendre's iteration, which doubles the number of right digits each time.
static double by_means(void) {
    double arithmetic = 1, geometric = sqrt(0.5), rest = 0.25;
    for (int weight = 1; weight <= 4; weight *= 2) {
        double half_gap = (arithmetic - geometric) / 2;
        geometric = sqrt(arithmetic * geometric);
        arithmetic -= half_gap;
        rest -= weight * half_gap * half_gap;
    }
    return (arithmetic + geometric) * (arithmetic + geometric) / (4 * rest);
}

// The area under 4 / (1 + x * x) from 0 to 1. Single precision will do for each height.
static double by_area(long steps) {
    double sum = 0;
    for (long i = 0; i < steps; i++) {
        float x = ((float)i + 0.5F) / (float)steps;
        sum += 4 / fmaf(x, x, 1);
    }
    return sum / (double)steps;
}

int main(int argc, char **argv) {
    char *end = "";
    long steps = argc > 1 ? strtol(argv[1], &end, 10) : 1000;
    if (steps < 1 || *end) {
        fputs("usage: pi [STEPS]\n", stderr);
        return 2;
    }
    double area = by_area(steps);
    const char *exactness = fetestexcept(FE_INEXACT) ? "inexact" : "exact";
    printf("%.14f by means\n%.6f by area, in %ld steps, %s\n", by_means(), area, steps, exactness);
    return 0;
}
