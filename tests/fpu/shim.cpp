// Joins the verilated unit to the C around it.
#include "Vfpu.h"

extern "C" {
#include "tests/fpu/unit.h"
}

unit_outputs_t unit_tick(const unit_inputs_t *inputs) {
    static Vfpu *const unit = (Verilated::randReset(2), Verilated::randSeed(1), new Vfpu);
    unit->rst = inputs->rst;
    unit->next_insn = inputs->next.insn;
    unit->frm = inputs->next.frm;
    unit->start = inputs->start;
    unit->cancel = inputs->cancel;
    unit->a = inputs->now.a;
    unit->b = inputs->now.b;
    unit->c = inputs->now.c;
    unit->clk = 0;
    unit->eval();
    unit->clk = 1;
    unit->eval();
    return {
        {unit->quick_result, unit->quick_flags}, {unit->result, unit->flags}, unit->divided != 0};
}
