// One call for each rule on how arguments and results are passed.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum colour { RED, GREEN, NO_COLOUR = -1 };
struct small {
    short x;
    unsigned flag : 1;
    int delta : 5;
};
struct pair {
    long key;
    double weight;
};
struct large {
    char name[8];
    int list[3];
    struct small inner;
};

int counter;

int narrow(signed char a, unsigned short b, unsigned c, bool d, char e) {
    return a + b + (c > 1) + d + (e == '\n');
}

double reals(float a, double b, long double c) {
    return a + b + (double)c;
}

__int128 wide(int a, __int128 b) {
    return a * b;
}

long many(int a, int b, int c, int d, int e, int f, int g, struct pair split, int h,
          __int128 aligned) {
    return a + b + c + d + e + f + g + split.key + h + (long)aligned;
}

struct pair swap(struct small s) {
    return (struct pair){s.x, s.delta};
}

struct large grow(int by, struct large l) {
    l.list[0] += by;
    return l;
}

enum colour pointers(const char *text, int *variable, void (*function)(int), void *none) {
    return text && variable && function && !none ? NO_COLOUR : RED;
}

int factorial(int n) {
    return n < 2 ? 1 : n * factorial(n - 1);
}

int compare(const void *a, const void *b) {
    return *(const char *)a - *(const char *)b;
}

int main(void) {
    narrow(-3, 65535, 4000000000U, true, '\n');
    reals(1.5F, -0.25, 1e10L);
    wide(-1, (__int128)1 << 100);
    many(1, 2, 3, 4, 5, 6, 7, (struct pair){8, 0.5}, 9, 10);
    swap((struct small){-7, 1, -2});
    grow(10, (struct large){"ab", {1, 2, 3}, {4, 0, 5}});
    pointers("say \"hi\"\033", &counter, exit, NULL);
    factorial(3);
    char letters[] = "ba";
    qsort(letters, 2, 1, compare);
    printf("%d %d\n", 1, -2);
    return 0;
}
