# Each way that a run can end, in every engine.
source "$HERE/common.sh"

test_guest_status() {
    main_is 'return atoi(argv[1]);'
    tandem cc main.c -o main.elf
    expect_ending 0 exit 'exit status 0 after' main.elf -- 0
    expect_ending 7 exit 'exit status 7 after' main.elf -- 7
    expect_ending 123 exit 'exit status 123 after' main.elf -- 123
    expect_equal "$(jq .guest_status isa.json)" 123
    expect_ending 1 exit 'exit status 512 after' main.elf -- 512
    expect_equal "$(jq .guest_status isa.json)" 512
}

test_failure_without_a_code() {
    bare fail.elf 'li a0, 0x3333; li a1, 0x100000; sw a0, (a1)'
    expect_ending 1 exit 'exit status' fail.elf
}

test_tohost() {
    expect_ending 5 exit 'exit status 5 after' "$PROGRAMS/tohost.S" -nostartfiles
    expect_equal "$(cat stdout)" Hi
}

test_trap_that_the_runtime_reports() {
    main_is 'return *(volatile int *)16;'
    expect_ending 123 trap 'load access fault on address 0x10 at .* in main\+0x[0-9a-f]+ \(main.c:4\)' main.c
    expect_equal "$(jq .guest_status lockstep.json)" null
}

test_trap_without_a_handler() {
    bare trap.elf 'nop; ecall'
    expect_ending 123 trap 'at 0x80000002 in _start\+0x2, and the program has no handler' trap.elf
}

test_trap_loop() {
    bare loop.elf 'la t0, 1f; csrw mtvec, t0; ebreak; .balign 4; 1: unimp'
    expect_ending 123 trap_loop 'handler then traps for ever' loop.elf
}

test_missing_extension() {
    bare double.elf 'fadd.d f0, f1, f2'
    expect_ending 123 trap 'illegal instruction 0x0220f053 .*needs the D extension' double.elf
    bare count.elf 'clz a0, a1' -march=rv64gc_zbb
    expect_sentence 123 'needs the Zbb extension' run --engine isa --set ext_b=0 count.elf
}

test_self_jump() {
    bare spin.elf 'nop; j .'
    expect_ending 124 self_jump 'spins for ever .* at 0x80000002' spin.elf
}

test_endless_wfi() {
    bare wait.elf 'nop; wfi'
    expect_ending 124 wfi 'waits for ever in the wfi at 0x80000002' wait.elf
}

# Longer than a core may otherwise go without retiring.
test_long_wfi_is_no_stall() {
    bare sleep.elf 'li t0, 0x2004000; li t1, 120000; sd t1, (t0); li t0, 0x80; csrw mie, t0; wfi
        li a0, 0x5555; li a1, 0x100000; sw a0, (a1)'
    expect_ending 0 exit 'exit status 0' sleep.elf
    (($(jq .cycles rtl.json) > 1200000))
}

test_max_cycles() {
    main_is 'for (volatile int i = 0;; i++) {}'
    expect_ending 124 max_cycles '--max-cycles stopped the program at .*main.c:4' main.c --max-cycles 70k
    expect_equal "$(jq .cycles ./*.json | uniq)" 70000
}

test_interrupt_keeps_the_statistics() {
    main_is 'puts("ready"); for (volatile int i = 0;; i++) {}'
    mkfifo console
    tandem run --stats stats.json main.c >console 2>stderr &
    read -r _ <console
    kill -INT $!
    local status=0
    wait $! || status=$?
    expect_equal $status 130
    expect_in stderr 'interrupted at .* after [0-9,]+ cycles'
    expect_equal "$(jq -c '[.stop_reason, .cycles > 0]' stats.json)" '["interrupted",true]'
}

test_reader_that_leaves() {
    main_is 'for (;;) puts("y");'
    mkdir scratch
    expect_status 141 bash -o pipefail -c 'TMPDIR=scratch tandem run main.c | head -n 1'
    [[ ! -s stderr ]]
    rmdir scratch
}

test_call_through_a_null_pointer() {
    main_is 'void (*hook)(void) = NULL; hook();'
    expect_ending 123 trap 'at 0x0, where there is no code; ra is .* in main.*main.c:[45]' main.c
}

test_return_address_that_was_not_saved() {
    printf 'main: call helper\nret\nhelper: ret\n' >lost.s
    expect_sentence 124 'lost.s:2.*a call has overwritten ra' run lost.s
}
