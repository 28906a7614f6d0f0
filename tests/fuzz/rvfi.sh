# The checker for other cores, from an installed copy and outside the checkout.

test_example() {
    (cd "$ROOT" && sim/setup/install.sh build "$OLDPWD/prefix")
    export PKG_CONFIG_PATH=$PWD/prefix/lib/pkgconfig OBJCACHE=ccache MAKEFLAGS=
    cp "$ROOT"/sim/rvfi/example/* .
    expect_status 0 make PROGRAM="$ROOT/firmware/examples/hello.c"
    expect_in stdout 'Hello' 'tandem: [0-9]{3,} retirements agreed'
    expect_status 0 make PROGRAM="$ROOT/firmware/examples/timer.c"

    # Where the model has a ROM of zeros, the bench has its RAM again.
    echo 'int main(void) { *(volatile long *)0x80001000 = 7; return *(volatile long *)0x1000; }' >rom.c
    make PROGRAM=rom.c >stdout 2>&1 && fail 'the difference went unseen'
    expect_in stdout 'tandem: rvfi_rd_wdata is 0x7 and should be 0x0, in retirement [0-9]+: .*ld '

    obj_dir/Vbench +image=program.elf >stdout 2>&1 && fail 'an ELF file was taken for an image'
    expect_in stdout 'convert it with objcopy'
}
