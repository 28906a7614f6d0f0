# What the tests of `tandem load` share. $LOAD_BOARD names the simulated board.

# use_board BOARD [CONFIG]
use_board() {
    LOAD_BOARD=$1
    local benches=("$ROOT/build/boards/$1-${2:-}"*/bench)
    BENCH=${benches[0]}
}

use_board "${LOAD_BOARD:-icebreaker}"
PROGRAMS=$HERE/programs
board_pid=

# No test may look for real ports.
export TANDEM_PORT=port

setting() {
    tandem config --board "$LOAD_BOARD" --format make | sed -n "s/^CFG_$1 := //p"
}

# brief NAME [FLAG...]: builds NAME.elf, which prints its name.
brief() {
    tandem cc --board "$LOAD_BOARD" -Os -nostartfiles -Wl,--no-relax "$PROGRAMS/brief.c" \
        -DTEXT="\"$1\"" "${@:2}" -o "$1.elf"
}

# plug_in [OPTION...]: starts the board, on the port `port`. Its flash is the file `flash`.
plug_in() {
    "$BENCH" --port port --flash flash "$@" &
    board_pid=$!
    # shellcheck disable=SC2154 # the runner's folder
    trap 'unplug; rm -rf "$scratch"' EXIT
    until [[ -e port ]]; do
        kill -0 "$board_pid"
        sleep 0.02
    done
}

unplug() {
    [[ $board_pid ]] || return 0
    kill "$board_pid"
    wait "$board_pid" || true
    board_pid=
}

# power_on TEXT [OPTION...]: with no host, the board must come to print TEXT. Keeps the file `console`.
power_on() {
    "$BENCH" --flash flash --until "$1" --max-cycles 5M "${@:2}" >console ||
        fail "$(cat console)"$'\n'"the board never printed: $1"
}

# A busy machine slows a simulated board further.
load() {
    tandem load --timeout 20 "$@"
}

# expect_refusal PATTERN ARGUMENT...: the last thing that `tandem load` says matches.
expect_refusal() {
    expect_status 125 load "${@:2}"
    tail -n 1 stderr >last
    expect_in last "^tandem: .*$1"
    expect_equal "$(cat stdout)" ""
}
