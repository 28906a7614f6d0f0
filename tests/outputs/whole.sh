# A command that fails or is stopped never leaves half a file in the place of a good one.

EXAMPLES=$ROOT/firmware/examples

# on_small_disk FREE FILE ARGUMENT...: runs tandem with FREE bytes left on the disk that holds
# disk/FILE. The folder `after` is that disk at the end.
on_small_disk() {
    rm -rf after
    mkdir -p disk
    # shellcheck disable=SC2016
    bwrap --dev-bind / / --size $((8192 + $1)) --tmpfs "$PWD/disk" bash -c '
        echo earlier >"disk/$1"
        echo filler >disk/filler
        tandem "${@:2}"
        status=$?
        rm disk/filler
        cp -R disk after
        exit $status' - "${@:2}"
}

# survives_full_disk FREE FILE ARGUMENT...
survives_full_disk() {
    expect_status 125 on_small_disk "$@"
    expect_in stderr "^tandem: cannot write .*disk/$2 \(No space left"
    expect_equal "$(ls -A after)" "$2"
    expect_equal "$(cat "after/$2")" earlier
}

# stop_with SIGNAL ARGUMENT...: signals tandem once its program has begun to read its input.
stop_with() {
    rm -f input
    mkfifo input
    tandem "${@:2}" <input >stdout 2>stderr &
    exec 3>input
    head -c 70000 /dev/zero >&3 # more than a pipe holds
    kill -s "$1" $!
    expect_status $((128 + $(kill -l "$1"))) wait $!
    exec 3>&-
}

# stop_batch_with SIGNAL ARGUMENT...: signals tandem once it has a job running.
stop_batch_with() {
    mkdir -p tmp
    TMPDIR=$PWD/tmp tandem "${@:2}" >stdout 2>stderr &
    until compgen -G 'tmp/*/job-0.err' >/dev/null; do kill -0 $! && sleep 0.05; done
    kill -s "$1" $!
    expect_status $((128 + $(kill -l "$1"))) wait $!
    expect_equal "$(find . -name '*.partial' -o -path './tmp/*')" ''
}

make_class() {
    cp -R "$ROOT/labs/4-hazards" assignment
    mkdir -p class/first
    cp assignment/add_twice.s class/first
}

test_full_disk_under_run() {
    tandem cc "$EXAMPLES/hello.c" -o hello.elf
    for option in stats trace profile callgrind calls record junit; do
        survives_full_disk 0 out run --engine timing --$option=disk/out hello.elf
    done
    survives_full_disk 4096 out run --engine isa --trace disk/out hello.elf
    survives_full_disk 0 out run --engine isa --signature disk/out -nostartfiles \
        "$ROOT/tests/cli/programs/tohost.S"
}

test_full_disk_under_other_commands() {
    tandem cc "$EXAMPLES/hello.c" -o hello.elf
    survives_full_disk 4096 out view hello.elf -o disk/out
    survives_full_disk 4096 out view hello.elf --konata disk/out
    survives_full_disk 0 out sweep --set predictor=none,gshare hello.elf -o disk/out
    survives_full_disk 0 out sweep --set predictor=none,gshare hello.elf --plot disk/out
    survives_full_disk 0 out fuzz --count 1 --junit disk/out
    survives_full_disk 0 out load --board ulx3s-85f --image disk/out hello.elf
    make_class
    survives_full_disk 0 out grade assignment class --csv disk/out
    survives_full_disk 0 results.json grade assignment --gradescope disk
}

# GCC removes what it could not finish.
test_full_disk_under_the_compiler() {
    for step in -O0 -c -S; do
        expect_status 125 on_small_disk 0 out cc $step -g "$EXAMPLES/demo.c" -o disk/out
        [[ ! -e after/out ]] || expect_equal "$(cat after/out)" earlier
    done
}

test_waveform() {
    local run=(run --engine rtl --rtl "$ROOT/build/tests/planted-rtl" --max-cycles 1000 "$EXAMPLES/hello.c")
    install -m 600 /dev/null private
    expect_status 124 tandem "${run[@]}" --wave private
    expect_equal "$(stat -c %a private)" 600
    for free in 0 8192 $(($(stat -c %s private) / 4096 * 4096)); do
        survives_full_disk $free out "${run[@]}" --wave disk/out
    done
    mkfifo pipe
    expect_status 125 tandem "${run[@]}" --wave pipe
    expect_in stderr 'pipe is .*a pipe'
    [[ -p pipe ]]
}

test_limit_on_file_size() {
    tandem cc "$EXAMPLES/hello.c" -o hello.elf
    echo earlier >trace
    expect_status 125 bash -c 'ulimit -f 1; tandem run --engine isa --trace trace hello.elf'
    expect_in stderr 'cannot write .*trace \(File too large'
    expect_equal "$(cat trace*)" earlier
}

# What it writes is whole, and tells of the run so far.
test_stopped_run() {
    echo 'int getchar(void); int main(void) { for (;;) getchar(); }' >reader.c
    tandem cc -O2 reader.c -o reader.elf
    for signal in INT TERM; do
        rm -f stats callgrind recording
        stop_with $signal run --engine timing --stats stats --callgrind callgrind --record recording reader.elf
        expect_equal "$(jq -r .stop_reason stats)" interrupted
        callgrind_annotate callgrind >/dev/null
        expect_status 124 tandem run --engine isa --replay recording --max-cycles 1k reader.elf
    done
    echo earlier | tee page konata >stats
    stop_with TERM view --engine timing -o page --konata konata reader.elf
    expect_equal "$(cat page konata)" $'earlier\nearlier'
    expect_equal "$(find . -name '*.partial')" ''
    stop_with INT view --engine timing -o page --cycles :100 reader.elf
    expect_equal "$(tail -n 1 page)" '</html>'
    stop_with KILL run --engine timing --stats stats reader.elf
    expect_equal "$(cat stats)" earlier
}

test_stopped_batch() {
    echo 'int main(void) { for (volatile int i = 0;; i++) {} }' >endless.c
    tandem cc endless.c -o endless.elf
    make_class
    printf '.globl add_twice\nadd_twice: addi a0, a0, 1; j add_twice\n' >class/first/add_twice.s
    for signal in INT TERM; do
        echo earlier | tee csv plot >marks
        stop_batch_with $signal sweep --set predictor=none,gshare endless.elf -o csv --plot plot
        stop_batch_with $signal grade assignment class --csv marks --gradescope results
        expect_equal "$(sort -u csv plot marks)$(ls results)" earlier
        stop_batch_with $signal fuzz --count 1M --junit junit
        xmllint --noout junit
    done
}
