// Prints the fibonacci of one argument, or the sum_of_squares of two.
#include <stdio.h>
#include <stdlib.h>

long sum_of_squares(long a, long b);
long fibonacci(long n);

int main(int argc, char **argv) {
    if (argc == 2) printf("%ld\n", fibonacci(strtol(argv[1], NULL, 0)));
    if (argc == 3)
        printf("%ld\n", sum_of_squares(strtol(argv[1], NULL, 0), strtol(argv[2], NULL, 0)));
    return 0;
}
