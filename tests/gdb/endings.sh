# How a run under GDB starts and ends.
# shellcheck disable=SC2016,SC2154 # `$` is GDB's, and debugging.sh sets variables

# shellcheck source=tests/gdb/debugging.sh
source "$HERE/debugging.sh"

test_trap_stops_at_its_instruction() {
    for machine in fast:lockstep tiny:isa; do
        on $machine "$HERE/fault.c"
        serve "${run[@]}"
        gdb_runs continue backtrace continue
        expect_lines 'status 123 \(trap\)' 'SIGSEGV' '^#0 .*fetch \(pointer=0x0\) at .*fault.c:5' '^#1 .* in main'
        expect_end 123
        expect_equal "$(grep -c 'load access fault' stderr)" 1
    done
    serve "${run[@]}"
    gdb_runs continue 'set $a5 = &spare' continue
    expect_end 14

    on fast:rtl "$HERE/fault.c"
    serve "${run[@]}"
    gdb_runs continue 'info line *$mepc' continue
    expect_lines SIGSEGV 'Line 5 of'
    expect_end 123
}

test_mismatch() {
    serve --rtl "$ROOT/build/tests/planted-rtl" -DWRONG_RESULT "$ROOT/tests/lockstep/planted.S"
    gdb_runs continue reverse-stepi 'x/i $pc' 'set $a1 = 0' 'reverse-stepi 3' continue kill
    expect_lines 'status 121 \(mismatch\)' SIGABRT 'addi?\s+a2,a1,64' 'cannot be changed' SIGABRT
    expect_end 121
    expect_equal "$(grep -c 'lockstep mismatch in' stderr)" 1
}

test_limits() {
    printf 'main:\n    j main\n    li a0, 3\n    ret\n' >spin.s
    serve spin.s
    gdb_runs continue 'set $pc += 2' continue
    expect_lines 'status 124 \(self_jump\)' SIGXCPU
    expect_end 3

    serve --max-cycles 500 "$HERE/sums.c"
    gdb_runs continue 'monitor cycles' 'set $t6 = 5' continue continue
    expect_lines 'status 124 \(max_cycles\)' '^500 cycles'
    expect_end 124
}

test_ways_to_leave() {
    on fast:lockstep "$HERE/sums.c"
    serve "${run[@]}"
    gdb_runs 'break add' continue disconnect
    gdb_runs backtrace 'break square' continue reverse-finish detach
    expect_lines '^#0 +add \(n=1\)' 'square \(n=1\)'
    expect_end 30

    serve --stats stats.json --skip-to add "${run[@]}"
    gdb_runs 'x/i $pc'
    expect_lines '<add>'
    expect_end 137
    expect_in stderr 'GDB ended the run at .* in add'
    expect_equal "$(jq -r .stop_reason stats.json)" killed

    serve "${run[@]}"
    kill -INT "$(pgrep -P "$server")"
    expect_end 130
}

test_only_the_program_can_be_read() {
    on fast:isa "$HERE/sums.c"
    echo secret >secret
    serve "${run[@]}"
    expect_in /proc/net/tcp "^ *[0-9]+: 0100007F:$(printf %04X "$port") "
    gdb_runs "remote get $PWD/secret taken" "remote put secret $PWD/given" "remote delete $PWD/secret" \
        'remote put secret /sums-fast.elf' 'remote get /sums-fast.elf copy' 'monitor nonsense'
    expect_lines 'No such file' 'No such file' 'Invalid argument' 'No such file' 'no .monitor nonsense' 'monitor cycles'
    [[ -e secret && ! -e given && ! -s taken ]]
    expect_equal "$(wc -c <copy)" "$(wc -c <sums-fast.elf)"
    expect_end 137
}

test_refusals() {
    on fast:lockstep "$HERE/sums.c"
    serve "${run[@]}"
    (mkdir other && cd other && expect_status 125 tandem run --gdb "$port" ../sums-fast.elf &&
        expect_in stderr "cannot listen on port $port")
    gdb_runs 'set $pc = 1l << 45' 'set $mhartid = 1' 'set $priv = 0' 'set *(char *)0 = 1' continue
    expect_lines 'pc cannot hold' 'cannot take that value' 'cannot take that value' 'Cannot access memory'
    expect_end 30

    expect_status 125 tandem run --gdb 65536 sums-fast.elf
    expect_status 125 tandem run --gdb sums-fast.elf
    expect_status 125 tandem run --gdb 0 sums-fast.elf sums-fast.elf
    expect_in stderr 'GDB debugs one program'
}
