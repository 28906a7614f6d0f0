// An ordinary program, with whatever hazards the compiler and the C library leave in it.
#include <stdbool.h>
#include <stdio.h>

int main(void) {
    static bool crossed_out[500];
    int count = 0;
    for (int n = 2; n < 500; n++) {
        if (crossed_out[n]) continue;
        count++;
        for (int multiple = n * n; multiple < 500; multiple += n)
            crossed_out[multiple] = true;
    }
    printf("%d primes\n", count);
    return 0;
}
