# What goes wrong before a program can start, each with its cause and its cure.
# shellcheck source=/dev/null
source "$HERE/common.sh"

test_wrong_configuration() {
    brief any
    tandem cc --config fast "$PROGRAMS/copy.c" -o fast.elf
    plug_in
    expect_refusal 'fast.elf is built for another configuration: .* A extension.*its source' fast.elf
    expect_refusal 'is tiny at .*, and not fast; choose another --port' --config fast any.elf
    expect_refusal 'and not ulx3s-85f;' --board ulx3s-85f any.elf
    expect_refusal '--set and --ram cannot change' --ram 1M any.elf
    expect_status 0 load --board icebreaker any.elf
}

test_failed_sdram() {
    use_board ulx3s-85f
    brief stored
    tandem load --board ulx3s-85f --image stored.bin stored.elf
    power_on $'00000020\r\n' --stuck-bit 37 --app stored.bin
    expect_in console 'RAM FAILED at 0x80000[0-9a-f]{3}, bits 0x00000020'
    plug_in --stuck-bit 37
    expect_refusal 'RAM .* failed its test at 0x80000[0-9a-f]{3}, bits 0x00000020; check' stored.elf
}

# Without RAM, `tiny` can only print. A pseudo-terminal says here what it would.
test_failed_only_ram() {
    brief any
    # shellcheck disable=SC2016 # Tcl's variables
    expect -c '
        spawn -noecho -pty
        set run [open "|tandem load --timeout 1 --port $spawn_out(slave,name) any.elf 2>stderr"]
        log_user 0
        expect -re .{8}
        send "RAM FAILED at 0x80000008, bits 0x00000100\r\n"
        catch {close $run}'
    expect_in stderr 'failed its test at 0x80000008, bits 0x00000100; check'
}

test_silent_board() {
    brief any
    plug_in --drop 1
    expect_refusal 'the board on port is silent; .*make flash' --timeout 1 any.elf
}

test_wrong_speed() {
    brief any
    plug_in --baud-error 25
    expect_refusal "not as Tandem's boot ROM at 1,000,000 baud; .*--baud" --timeout 1 any.elf
}

test_missing_port() {
    brief any
    expect_refusal 'cannot find the port nowhere .*; plug the board in' --port nowhere any.elf
    expect_refusal 'any.elf is not a serial port' --port any.elf any.elf
    expect_refusal 'cannot read missing.c|missing.c does not exist' missing.c
}

test_no_permission() {
    brief any
    plug_in
    chmod 0 port
    as_user=()
    ((EUID)) || as_user=(setpriv '--bounding-set=-dac_override,-dac_read_search')
    expect_status 125 "${as_user[@]}" tandem load any.elf
    expect_in stderr 'no permission to use port; .*sudo'
}

test_port_in_use_and_interrupt() {
    brief hung -DSTATUS=-1
    plug_in
    tandem load --timeout 20 hung.elf >first 2>&1 &
    until grep -q '^hung' first; do
        kill -0 $!
        sleep 0.02
    done
    expect_refusal 'port is in use; close' hung.elf
    kill -INT $!
    expect_status 130 wait $!
    expect_in first 'goes on running'
}

test_discovery_never_guesses() {
    brief any
    unset TANDEM_PORT
    cp "$ROOT/build/tests/load/fake_usb.so" . # LD_PRELOAD takes no path with a space
    export LD_PRELOAD=./fake_usb.so
    FAKE_PORTS='native,0:0,0' expect_refusal 'no board is plugged in.*carries data' any.elf
    FAKE_PORTS='modem,1234:5678,2' expect_refusal 'name with --port one of: modem' any.elf
    FAKE_PORTS='a,0403:6015,2 b,0d28:0204,3' expect_refusal 'more than one .*: a .*, b .*--port' any.elf
    plug_in
    ln -s port usb10
    FAKE_PORTS='usb10,0403:6010,2 modem,1234:5678,3 usb9,0403:6010,2' expect_status 0 load any.elf
    expect_in stderr 'usb10 is tiny'
}

test_images_that_cannot_be_made() {
    unset TANDEM_PORT
    brief any
    cp any.elf before.elf
    expect_refusal 'add --board' --image out.bin any.elf
    expect_refusal 'any.elf is a program, and would be overwritten' --board icebreaker --image any.elf any.elf
    cmp any.elf before.elf
    brief long -DBALLAST=5000
    expect_refusal 'too large for the flash: .* room for 4 KiB' --board icebreaker \
        --set flash_bytes=256K --set flash_start=252K --image out.bin long.elf
    brief full -DBALLAST=130600 -Wl,--defsym=__stack_size=0
    expect_refusal "boot ROM's stack" --board icebreaker --image out.bin full.elf
    [[ ! -e out.bin ]]
}
