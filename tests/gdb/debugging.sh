# What the tests of --gdb share.

# serve OPTION...: starts a run in the background, with the file `input` if there is one. It sets
# $server and $port, and writes `stdout` and `stderr`.
serve() {
    [[ -e input ]] || touch input
    : >stderr
    timeout -k 5 120 "${TANDEM:-tandem}" run --gdb 0 "$@" <input >stdout 2>stderr &
    server=$!
    until port=$(grep -oP 'localhost:\K[0-9]+' stderr); do
        kill -0 "$server" || fail "$(cat stderr)"
        sleep 0.02
    done
}

# gdb_runs COMMAND...: one GDB, which goes on after an error. Its output is in the file `gdb`.
gdb_runs() {
    local command options=()
    for command; do options+=(-ex "$command"); done
    gdb-multiarch -nx -batch -ex "target remote localhost:$port" "${options[@]}" >gdb 2>&1 || true
}

# expect_end STATUS: waits for the run.
expect_end() {
    local status=0
    wait "$server" || status=$?
    ((status == $1)) || fail "$(cat gdb stderr)"$'\n'"the run's status is $status, not $1"
}

# expect_lines PATTERN...: lines of GDB's output match these, in this order.
expect_lines() {
    local pattern found next=1
    for pattern; do
        found=$(tail -n "+$next" gdb | grep -m 1 -nE -- "$pattern") ||
            fail "$(cat gdb stderr)"$'\n'"GDB's output lacks, from line $next: $pattern"
        next=$((next + ${found%%:*}))
    done
}

# The cycle counts that `monitor cycles` has shown, one a line.
cycles_shown() {
    grep -oP '^[0-9]+(?= cycles)' gdb
}

# Every engine, and every configuration on both the RTL and the model.
# shellcheck disable=SC2034
MACHINES=(fast:lockstep fast:rtl fast:timing fast:isa tiny:lockstep tiny:rtl full:lockstep full:isa)
# shellcheck disable=SC2034
REVERSIBLE=(fast:lockstep fast:timing fast:isa tiny:lockstep full:lockstep full:isa)

# on CONFIG:ENGINE SOURCE: sets the array `run` to the options that run it, compiled once.
on() {
    local config=${1%:*} elf
    elf=$(basename "$2" .c)-$config.elf
    echo "on $1"
    [[ -e $elf ]] || tandem cc --config "$config" -g "$2" -o "$elf"
    # shellcheck disable=SC2034
    run=(--config "$config" --engine "${1#*:}" "$elf")
}

# A command for GDB: press Ctrl-C once the program has printed "waiting".
# shellcheck disable=SC2034,SC2016
CTRL_C_SOON='shell (timeout 60 sh -c "until grep -q waiting stdout; do sleep 0.02; done"; kill -INT $PPID) &'
