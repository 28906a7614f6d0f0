// Calls whose form an optimiser changes.
#define SEPARATE __attribute__((noinline))

static volatile int sink;

static SEPARATE int unused_first(int unused, int used) {
    (void)unused;
    return sink = used + 1;
}

SEPARATE int last(int x) {
    return sink = x * 2;
}

SEPARATE int first(int x) {
    return last(x + 1);
}

int main(void) {
    sink = unused_first(sink, sink + 41);
    sink = first(3);
    return 0;
}
