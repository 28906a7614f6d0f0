# Stopping, looking and changing.
# shellcheck disable=SC2016,SC2154 # `$` is GDB's, and debugging.sh sets variables

# shellcheck source=tests/gdb/debugging.sh
source "$HERE/debugging.sh"

test_on_every_machine() {
    for machine in "${MACHINES[@]}"; do
        on "$machine" "$HERE/sums.c"
        serve "${run[@]}"
        gdb_runs 'break square if n == 2' continue backtrace finish delete 'x/i $pc' \
            'watch total' continue delete 'rwatch limit' continue delete 'awatch total' continue delete \
            'print square(12)' 'set var limit = 5' 'tbreak add' continue step 'info registers priv' \
            'set $mscratch = 0x1234' 'set var n = 10' next 'print/x $mscratch' 'monitor pipeline' continue
        expect_lines 'Breakpoint 1, square \(n=2\)' '^#1 .* in add \(n=2\) at .*sums.c:11' '^#2 .* in main' \
            'Value returned is \$1 = 4' '^=> .*<add\+[0-9]+>:\s+mv\s+a5,a0' \
            'Old value = 1' 'New value = 5' '^add \(n=2\) at .*sums.c:12' \
            'Value = 4' 'sums.c:15' 'Value = 5' 'sums.c:11' '^\$2 = 144' \
            '^square \(n=4\)' 'priv .*Machine' '^\$3 = 0x1234' '^  fetch  |has no pipeline' \
            'exited with code 0213'
        expect_end 139
        expect_equal "$(xargs <stdout)" '1 5 14 114 139'
    done
}

test_stopping_changes_no_cycle() {
    for machine in "${MACHINES[@]}"; do
        on "$machine" "$ROOT/firmware/examples/timer.c"
        tandem run -q --bus-noise 3 --stats alone.json --trace alone.log "${run[@]}" >alone.out
        serve --bus-noise 3 --stats stats.json --trace log "${run[@]}"
        gdb_runs 'stepi 40' 'break on_tick' continue 'next 2' 'x/8xb 0x10000000' 'x/gx 0x200bff8' \
            'info all-registers' 'watch ticks' continue continue 'set var ticks = ticks' 'monitor stats' \
            'break printf' continue finish delete continue
        expect_lines 'on_tick' 'New value = 2' '^main \(\)' 'exited normally'
        expect_end 0
        cmp alone.json stats.json
        cmp alone.log log
        cmp alone.out stdout
    done
}

test_source_is_debugged_as_it_was_saved() {
    printf '\xef\xbb\xbfint main(void) {\r\n    int answer = 42;\r\n    return answer;\r\n}\r\n' >'my answer.c'
    serve --engine timing 'my answer.c'
    gdb_runs 'break main' continue next 'print answer' continue
    expect_lines '^3\s+return answer;' '= 42'
    expect_end 42

    printf 'main:\n    li a0, 5\n    addi a0, a0, 1\n    ret\n' >six.s
    serve --engine timing six.s
    gdb_runs 'break main' continue step 'print $a0' continue
    expect_lines 'addi a0, a0, 1' '= 5'
    expect_end 6
}

test_load() {
    tandem cc -g "$HERE/sums.c" -o sums.elf
    for engine in lockstep rtl isa; do
        serve --engine $engine "$ROOT/firmware/examples/hello.c"
        gdb_runs 'tbreak exit' continue 'file sums.elf' load compare-sections continue
        expect_lines 'Section .text.*matched' 'exited with code 036'
        expect_end 30
        expect_in stdout '^Hello' '^30$'
    done
}

test_ctrl_c() {
    for machine in fast:lockstep fast:rtl fast:isa tiny:lockstep; do
        on $machine "$HERE/waits.c"
        serve "${run[@]}" -- loop
        gdb_runs 'tbreak puts' continue "$CTRL_C_SOON" continue 'set var released = 9' continue
        expect_lines 'received signal SIGINT' 'exited with code 011'
        expect_end 9
    done
    for machine in fast:lockstep fast:rtl fast:isa tiny:lockstep; do
        on $machine "$HERE/waits.c"
        serve "${run[@]}" -- wfi
        gdb_runs "$CTRL_C_SOON" continue 'x/i $pc' 'set var released = 9' 'set *(long *)0x2004000 = 0' continue
        expect_lines 'received signal SIGINT' 'wfi' 'exited with code 011'
        expect_end 9
    done
}

test_ctrl_c_while_a_pipe_is_empty() {
    mkfifo input
    exec 3<>input
    serve --engine isa "$HERE/waits.c" -- input
    gdb_runs "$CTRL_C_SOON" continue backtrace 'shell printf A >input' continue
    expect_lines 'received signal SIGINT' 'in main'
    expect_end 65
}

test_steps_pass_over_interrupts() {
    for machine in fast:lockstep fast:isa fast:rtl; do
        on $machine "$HERE/ticks.c"
        serve "${run[@]}"
        gdb_runs 'tbreak ticks.c:18' continue 'stepi 400' 'print ticks > 1' \
            'break on_tick' next delete 'tbreak ticks.c:20' continue 'print ticks >= 20' kill
        expect_lines '^\$1 = 1' 'Breakpoint 2, on_tick' '^20\s+return 0' '^\$2 = 1'
        expect_equal "$(grep -c 'trap_entry' gdb)" 0
        expect_end 137
    done
}

# Each write restarts the RTL, here between the steps of reading a byte.
test_writes_lose_no_input() {
    seq 1 12 >input
    printf 'tbreak on_input\ncontinue\nset $n = 0\nwhile $n++ < 12\nstepi 23\nset $mtval = $n\nend\n' >meddle
    for machine in fast:lockstep fast:rtl tiny:rtl full:rtl; do
        on $machine "$ROOT/firmware/examples/keys.c"
        serve "${run[@]}"
        gdb_runs 'source meddle' 'print $mtval' continue
        expect_lines '^\$1 = 12'
        expect_end 0
        expect_in stdout '^27 bytes in 12 lines$'
    done
}

test_paging_and_floats() {
    local high=0xffffffbf80000000
    for engine in lockstep rtl timing isa; do
        on full:$engine "$HERE/paged.c"
        serve "${run[@]}"
        gdb_runs "symbol-file -o $high paged-full.elf" 'break scaled' 'watch value' continue \
            backtrace 'info registers priv satp' 'print value' 'disable 2' 'set var value = 2' finish 'enable 2' 'print $fa0.double' \
            'set $fa0.double = 10' 'x/x 0x100000000' 'delete 1' continue delete 'set $priv = 3' 'print value' 'set $priv = 1' continue
        expect_lines 'Breakpoint 1, scaled \(by=3\)' '^#1 +0xffffffc0.* in supervise' 'Supervisor' \
            'satp +0x80000000000' '^\$1 = 1.5' 'Value returned is \$2 = 6' '^\$3 = 6' \
            'Cannot access memory at address 0x100000000' 'New value = 12' '^\$4 = 12'
        expect_end 12
    done
}
