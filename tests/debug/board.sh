# OpenOCD and GDB against a simulated board.
# shellcheck source=/dev/null
source "$HERE/common.sh"

test_gdb_session() {
    build session.c -O0 -mno-relax
    plug_in
    expect_status 0 gdb-multiarch -batch -nx program.elf \
        -ex 'set osabi none' -ex 'set remotetimeout 60' \
        -ex 'target extended-remote | openocd -f board.cfg -c "gdb_port pipe"' -x "$HERE/session.gdb"
    grep '^seen' stdout | diff - "$HERE/session.expected"
    expect_in stdout '^Old value = 0' '^New value = 25' '^#1 .* in work ' '^Value = 25'
    expect_in console 'done$'
}

test_stepping() { script stepping; }
test_halting() { script halting; }
test_triggers() { script triggers; }
test_memory() { script memory; }
test_commands() { script commands; }
test_privilege() { script privilege privilege.S; }
