# Linux, from reset to a shell, in as much RAM as a ULX3S has. $LINUX_ENGINE runs it.

linux() {
    tandem run --engine "$LINUX_ENGINE" --ram 32M --max-cycles 1G "$ROOT/build/linux/Image" "$@" |
        tr -d '\r'
}

test_commands_floating_point_and_disk() {
    mkdir files
    echo 'from the host' >files/note
    /usr/sbin/mkfs.ext2 -q -d files disk.img 1M
    # The two at once have their f registers saved and restored.
    expect_status 42 linux --disk disk.img --save-disk <<'END'
uname -sm
pi 40000 >/tmp/first & pi 50000; wait; cat /tmp/first
mount /dev/vda /mnt && tr a-z A-Z </mnt/note | tee /mnt/reply
exit $((6 * 7))
END
    expect_in stdout '^Linux riscv64$' '^3.14159265358979 by means$' '^FROM THE HOST$' \
        '^3.141593 by area, in 40000 steps, inexact$' '^3.141593 by area, in 50000 steps'
    expect_equal "$(/usr/sbin/debugfs -R 'cat reply' disk.img 2>/dev/null)" 'FROM THE HOST'
    /usr/sbin/e2fsck -fn disk.img
    cat stderr
}

test_the_end_of_input_powers_off() {
    echo 'seq 42 | wc -l' | LINUX_ENGINE=isa expect_status 0 linux
    expect_in stdout '^42$' 'Power down'
}

test_a_panic_is_a_failure() {
    LINUX_ENGINE=isa expect_status 124 linux --append rdinit=/none </dev/null
    expect_in stdout 'Kernel panic'
}
