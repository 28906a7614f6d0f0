// One call for each rule of the hard-float convention.
#define EIGHT_DOUBLES double a, double b, double c, double d, double e, double f, double g, double h
#define EIGHT_LONGS long a, long b, long c, long d, long e, long f, long g, long h
#define EIGHT 1, 2, 3, 4, 5, 6, 7, 8

struct two {
    float x, y;
};
struct mixed {
    short count;
    double mean;
};
struct nested {
    struct {
        float v[1];
    } inner[2];
};
struct bits {
    float x;
#ifndef __clang__ // Clang 14 counts it as a field, against the psABI
    int : 0;
#endif
    int small : 3;
};
struct spaced { // NOLINT(clang-analyzer-optin.performance.Padding)
    float x;
    _Alignas(32) float y;
};
struct three {
    float x, y, z;
};
struct pointing {
    float x;
    void *p;
};
union either {
    float x;
};

float scalars(int a, float b, long c, double d, long double e) {
    return e ? b : (float)((double)(a + c) + d);
}

struct two two(struct two t, struct nested n) {
    return (struct two){t.y, n.inner[1].v[0]};
}

struct mixed mixed(struct mixed m, int after, double last) {
    return (struct mixed){(short)(m.count + after), m.mean + last};
}

struct spaced odd(struct bits b, struct spaced s) {
    return (struct spaced){b.x + (float)b.small, s.y};
}

double _Complex conjugate(float _Complex z) {
    return ~z;
}

struct three in_words(struct three t, struct pointing p, union either u, float last) {
    return (struct three){t.z, p.x, u.x + last};
}

double floats_run_out(EIGHT_DOUBLES, double i, struct two t) {
    return a + b + c + d + e + f + g + h + i + t.y;
}

float one_float_left(struct two a, struct two b, struct two c, float d, struct two e, float f) {
    return a.x + b.x + c.x + d + e.y + f;
}

double words_run_out(EIGHT_LONGS, struct mixed m, double last) {
    return (double)(a + b + c + d + e + f + g + h) + m.mean + last;
}

int variadic(double named, ...) {
    return named > 0;
}

int main(void) {
    scalars(1, 2.5F, 3, -4.25, 5);
    two((struct two){1, 2}, (struct nested){{{{3}}, {{4}}}});
    mixed((struct mixed){-1, 0.5}, 3, 0.25);
    odd((struct bits){1.5F, -2}, (struct spaced){3, 4});
    conjugate(__builtin_complex(1.0F, 2.0F));
    in_words((struct three){1, 2, 3}, (struct pointing){4, 0}, (union either){5}, 6);
    floats_run_out(EIGHT, 9, (struct two){10, 11});
    one_float_left((struct two){1, 2}, (struct two){3, 4}, (struct two){5, 6}, 7,
                   (struct two){8, 9}, 10);
    words_run_out(EIGHT, (struct mixed){9, 0.5}, 0.25);
    variadic(1.5, 2.0);
    return 0;
}
