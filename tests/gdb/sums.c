// The tests name its lines by number.
#include <stdio.h>

int total, limit = 4;

int square(int n) {
    return n * n;
}

void add(int n) {
    total += square(n);
}

int main(void) {
    for (int i = 1; i <= limit; i++) {
        add(i);
        printf("%d\n", total);
    }
    return total;
}
