// arithmetic COUNT SEED: holds the RTL's unit and the model's arithmetic to MPFR.
#include "tests/fpu/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <tandem/float.h>

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    long count = strtol(argv[1], NULL, 0);
    srandom(strtoul(argv[2], NULL, 0));

    for (long i = 0; i < count; i++) {
        operation_t o = random_operation();
        outcome_t expected = reference(o);
        tandem_float_t model = tandem_float_compute(o.insn, o.a, o.b, o.c, o.frm);
        require("the model", o, (outcome_t){model.value, model.flags}, expected);

        bool division = kind_of(o.insn) == DIVIDE || kind_of(o.insn) == ROOT;
        if (division && random() % 16 == 0)
            unit_start_and_cancel(o, random() % unit_latency(o.insn));
        else
            unit_start(o, expected);
        if (random() % 32 == 0) unit_idle(random() % 10);
    }
    unit_idle(10);
    printf("%ld operations agree\n", count);
    return 0;
}
