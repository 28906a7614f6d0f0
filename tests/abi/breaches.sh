# --check-abi finds each breach, and says where it is.

# shellcheck source=tests/abi/clang.sh
source "$HERE/clang.sh"

# breach FLAG...: breaches.S, built with these flags, is stopped.
breach() {
    expect_status 122 tandem run --engine isa --check-abi "$@" "$HERE/breaches.S"
}

lawful() {
    expect_status 0 tandem run --engine isa --check-abi "$@" "$HERE/breaches.S"
}

mistake() {
    expect_status 122 tandem run --engine isa --check-abi "$HERE/mistakes.c" -- "$1"
}

test_each_preserved_register() {
    for register in s{0..11} sp gp tp; do
        breach -DREGISTER="$register"
        expect_in stderr "culprit returns with $register not restored"
    done
    lawful
    lawful -DREGISTER=t4
    expect_status 0 tandem run --engine isa -DREGISTER=s5 "$HERE/breaches.S"
}

test_the_report_in_every_engine() {
    line=$(grep -n "the culprit's line" "$HERE/breaches.S" | cut -d: -f1)
    tandem cc -g -DREGISTER=s1 "$HERE/breaches.S" -o breach.elf
    for engine in isa timing rtl lockstep; do
        expect_status 122 tandem run --engine $engine --check-abi --stats stats.json breach.elf
        mv stderr $engine
        cmp isa $engine
        expect_equal "$(jq -c '[.stop_reason, .guest_status]' stats.json)" '["abi_breach",null]'
    done
    expect_in isa "s1 was 0x.* last written at culprit \(breaches.S:$line\)" "the culprit's line" \
        'called from middle\+0x[0-9a-f]+ \(breaches.S:[0-9]+\)' 'called from main\+'
}

test_a_stripped_program() {
    tandem cc -s -DREGISTER=s1 "$HERE/breaches.S" -o breach.elf
    expect_status 122 tandem run --engine isa --check-abi breach.elf
    expect_in stderr '0x8[0-9a-f]+ returns with s1 not restored' 'addi s1,-16'
}

test_several_registers() {
    breach -DTWO_REGISTERS
    expect_in stderr 's1 and s2 not restored'
}

test_sp_from_a_wrong_frame_pointer() {
    breach -DFRAME_POINTER
    expect_in stderr 'sp is 32 bytes too low'
}

test_indirect_and_tail_calls() {
    breach -DINDIRECT_CALL
    expect_in stderr 'culprit returns with s3' 'called from middle'
    for relaxation in -mrelax -mno-relax; do
        breach -DTAIL_CALL $relaxation
        expect_in stderr 'culprit returns with s3' 'after a tail call from middle'
    done
}

test_wrong_return() {
    breach -DUNSAVED_RA
    expect_in stderr 'culprit returns to the wrong address: to culprit\+.*, not to middle\+' \
        'A call overwrites ra'
    breach -DWRONG_SLOT
    expect_in stderr 'wrong address: to 0x0,' 'ld ra, 0\(sp\)'
    breach -DPOP_WITHOUT_PUSH
    expect_in stderr 'wrong address: to main\+' 'sp is 16 bytes too high'
    mistake overrun
    expect_in stderr 'overrun returns to the wrong address: to 0x7878787878787878'
}

test_misaligned_sp() {
    breach -DMISALIGNED
    expect_in stderr 'culprit calls helper with sp not 16-byte aligned' 'addi sp, sp, -8'
}

test_overwritten_temporary() {
    for use in 'add a0, a0, t0' 'beqz t0, .+4' 'sd zero, 0(t0)' 'mv a0, t0'; do
        breach -DUSE="$use"
        expect_in stderr 'culprit uses t0, a temporary that its call to helper overwrote' 'li t0, 77'
    done
    breach -DUSE='addi a0, a4, 1'
    expect_in stderr 'uses a4'
    breach -DUSE='mv t2, t0; addi a0, t2, 1'
    expect_in stderr 'uses t2, a copy of'
    mistake inline
    expect_in stderr 'call_in_inline_assembly uses t1'

    tandem cc -DUSE='add a0, a0, t0' "$HERE/breaches.S" -o no-lines.elf
    expect_status 122 tandem run --engine isa --check-abi no-lines.elf
}

test_registers_that_hold_no_result() {
    lawful -DUSE='li a0, 65; li a1, 0; call putchar; add a2, a0, a0'
    breach -DUSE='li a0, 65; li a1, 0; call putchar; add a2, a1, a1'
    expect_in stderr 'culprit uses a1, a temporary that its call to putchar overwrote'
    breach -mcmodel=medlow -DUSE='lui a0, %hi(main); li a1, 0; call putchar; add a2, a1, a1'
    expect_in stderr 'its call to putchar overwrote'
    lawful -DUSE='li a0, 7; li a1, 4; call ldiv; add a2, a0, a1'
}

test_lawful_uses_of_temporaries() {
    for use in 'sd t0, 0(sp)' 'mv t2, t0' 'add a0, a0, t1' 'li t0, 1; add a0, a0, t0'; do
        lawful -DUSE="$use"
    done
}

test_saved_f_registers() {
    for register in fs{0,1,2,11}; do
        breach --config full -DCODE="fcvt.d.l $register, sp"
        expect_in stderr "culprit returns with $register not restored" 'with fsd'
    done
    lawful --config full -DCODE='fcvt.d.l ft8, sp; fcvt.d.l fa7, sp'
    lawful --config full -mabi=lp64 -DCODE='fcvt.d.l fs0, sp'
    breach --config full -DHANDLER='fcvt.d.l ft3, sp'
    expect_in stderr 'software interrupt returns with ft3 changed'
}

test_overwritten_f_temporary() {
    for use in 'fmadd.d fa0, fa1, fa1, ft0' 'fmv.d fa1, ft0' 'feq.d a0, fa2, fa1'; do
        breach --config full -DUSE="$use"
        expect_in stderr 'culprit uses f(t0|a2), a temporary that its call to helper' 'fs0-fs11'
    done
    lawful --config full -DUSE='fsd ft0, 0(sp); fmv.d ft1, ft0; fadd.d fa0, fa0, fa1'
    breach --config full -mabi=lp64 -DUSE='fadd.d fa0, fa0, fa1'
    expect_in stderr 'uses fa0' 'every f register'
}

# A long instruction retires before the RTL has its result.
test_f_registers_in_every_engine() {
    tandem cc --config full -g -DCODE='fcvt.d.l fs1, sp' "$HERE/breaches.S" -o breach.elf
    for engine in isa timing rtl lockstep; do
        expect_status 122 tandem run --config full --engine $engine --check-abi breach.elf
        mv stderr $engine
        cmp isa $engine
    done
    expect_in isa 'fs1 was 0x0 and is 0x41e'
}

test_load_below_sp() {
    breach -DBELOW_SP
    expect_in stderr 'culprit loads from the stack 8 bytes below sp'
    breach -DBELOW_SP_BY_POINTER
    expect_in stderr '64 bytes below sp'
    mistake dangling
    expect_in stderr 'main loads from the stack'
}

test_interrupt_handler() {
    lawful -DHANDLER=nop
    for register in ra sp t6 a0 s4; do
        breach -DHANDLER="addi $register, $register, 16"
        expect_in stderr "software interrupt returns with $register changed" \
            'for the software interrupt at culprit'
    done
    mistake interrupt
    expect_in stderr 'timer interrupt returns with a7 changed'
}

test_context_switch_that_loses_a_register() {
    expect_status 122 tandem run --engine isa --check-abi -O2 -DFORGET_S11 \
        "$HERE/threads.c" "$HERE/switch.S"
    expect_in stderr 'switch_context returns with s11 not restored' 'called from work'
}

test_stack_overflow() {
    breach -DENDLESS
    expect_in stderr 'stack overflow in culprit: sp is 16 bytes below __stack_limit' \
        'called from culprit.*, 65,5[0-9]+ times' 'called from main'
    breach -DSMALL_STACK
    expect_in stderr 'below thread_stack, and the stack has 256 bytes'
    mistake huge
    expect_in stderr 'stack overflow in huge_array'
    by_clang "$HERE/mistakes.c" -O1
    expect_status 122 tandem run --engine isa --check-abi clang.o -- huge
    expect_in stderr 'stack overflow in huge_array'
}

test_depth_costs_bounded_memory() {
    tandem cc -DENDLESS -Wl,--defsym=__stack_size=32M "$HERE/breaches.S" -o deep.elf
    ulimit -v 500000
    expect_status 122 tandem run --engine isa --check-abi deep.elf
    expect_in stderr 'the stack has 32 MiB'
}

test_in_a_loaded_object() {
    tandem cc -g -c -DUSE='add a0, a0, t0' "$HERE/breaches.S" -o breach.o
    expect_status 122 tandem run --engine isa --check-abi breach.o
    expect_in stderr 'culprit uses t0' 'called from middle\+0x[0-9a-f]+ \(breaches.S:[0-9]+\)'
    tandem cc -c -DUSE='add a0, a0, t0' "$HERE/breaches.S" -o no-lines.o
    expect_status 122 tandem run --engine isa --check-abi no-lines.o
    tandem cc -c -DSMALL_STACK "$HERE/breaches.S" -o overflow.o
    expect_status 122 tandem run --engine isa --check-abi overflow.o
    expect_in stderr 'below thread_stack'
}
