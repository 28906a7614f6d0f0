# What the tests of the Debug Module share.

BOARD=${DEBUG_BOARD:-ulx3s-85f}
CONFIG=${DEBUG_CONFIG:-fast}
BENCH=${DEBUG_BENCH:-$ROOT/build/boards/$BOARD-$CONFIG/bench}

# Starts the board, with its output in the file `console`, and writes board.cfg for OpenOCD.
plug_in() {
    "$BENCH" --jtag 0 >console 2>bench.log &
    board_pid=$!
    # shellcheck disable=SC2154 # the runner's folder
    trap 'kill "$board_pid"; wait "$board_pid" || true; rm -rf "$scratch"' EXIT
    until grep -qs remote_bitbang bench.log; do
        kill -0 "$board_pid"
        sleep 0.02
    done
    PORT=$(grep -oE '[0-9]+' bench.log)
    cat >board.cfg <<END
set JTAG_PORT $PORT
source {$ROOT/boards/sim/openocd.cfg}
gdb_port disabled
tcl_port disabled
telnet_port disabled
riscv set_command_timeout_sec 60
END
}

# build SOURCE [FLAG...]: makes program.elf, without the runtime, which is slow to load.
build() {
    tandem cc --board "$BOARD" --config "$CONFIG" -g -nostartfiles -Wl,--no-relax,--no-gc-sections "$HERE/$1" \
        "${@:2}" -o program.elf
}

# script NAME [SOURCE]: runs NAME.tcl in OpenOCD, with the program loaded and its labels in `at`.
script() {
    build "${2:-subject.S}"
    riscv64-unknown-elf-nm program.elf | awk '{ print "set at(" $3 ") 0x" $1 }' >labels.tcl
    plug_in
    expect_status 0 openocd -f board.cfg -f labels.tcl -f "$HERE/prelude.tcl" -f "$HERE/$1.tcl" \
        -c shutdown
}
