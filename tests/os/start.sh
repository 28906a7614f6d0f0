# The device tree, and the way from the options to a kernel's first instruction.
source "$ROOT/tests/cli/common.sh"

make_kernel() {
    riscv64-unknown-elf-gcc -nostdlib -Wl,-Ttext=0x80200000 -I"$ROOT" "$HERE/kernel.S" -o kernel.elf
    riscv64-unknown-elf-objcopy -O binary kernel.elf kernel.bin
}

test_device_tree_follows_the_configuration() {
    tandem config --config full --format dtb | dtc -I dtb >full.dts 2>warnings
    expect_equal "$(cat warnings)" ""
    expect_in full.dts '"rv64imafdc_.*zbb.*sstc' sv39 'plic@c000000' 'virtio_mmio@10001000'
    tandem config --board ulx3s-85f --config full --set ext_fd=0 --set ext_b=0 --format dtb >board.dtb
    expect_equal "$(fdtget -t x board.dtb /memory reg)" '0 80000000 0 2000000'
    expect_equal "$(fdtget board.dtb /cpus/cpu@0 riscv,isa | grep -cE '^rv64imac_|zbb')" 1
    if dtc board.dtb | grep -E 'virtio|zbb'; then fail "the board has no such thing"; fi
}

test_opensbi_starts_a_kernel_in_each_form() {
    make_kernel
    gzip -k kernel.bin
    printf 'the initrd itself' >initrd
    for kernel in kernel.elf kernel.bin kernel.bin.gz; do
        tandem run --engine isa --ram 8M --kernel $kernel --initrd initrd --append 'a="b c"' >output
        expect_in output OpenSBI 'Next Mode +: S-mode'
        expect_equal "$(tail -c 16 output)" 'the initrd itsel'
        tail -c +"$(($(LC_ALL=C grep -abo $'\xd0\x0d\xfe\xed' output | cut -d : -f 1) + 1))" output >dtb
        expect_equal "$(fdtget dtb /chosen bootargs)" 'a="b c"'
        expect_equal "$(fdtget -t x dtb /chosen linux,initrd-start)" '0 807f7000'
    done
}

test_bad_files() {
    make_kernel
    expect_sentence 125 'cannot read none' run --kernel none
    expect_sentence 125 'cannot read none' run --kernel kernel.bin --bios none.bin
    expect_sentence 125 'cannot read none' run --kernel kernel.bin --initrd none
    : >empty
    expect_sentence 125 'empty' run --kernel empty
    gzip <kernel.elf | head -c 100 >cut.gz
    expect_sentence 125 'cut short' run --kernel cut.gz
    xz -k kernel.bin
    expect_sentence 125 'compressed with xz' run --kernel kernel.bin.xz
    expect_sentence 125 'is source' run --kernel "$HERE/kernel.S"
    expect_sentence 125 'and Tandem is RV64' run --kernel /bin/sh
    bare low.elf 'j _start'
    expect_sentence 125 'add --bios none' run --kernel low.elf
    truncate -s 5M initrd
    expect_sentence 125 'with its initrd takes .* --ram' run --ram 8M --kernel kernel.bin --initrd initrd
}

test_options_that_do_not_go_together() {
    make_kernel
    expect_sentence 125 'use --config full' run --config fast --kernel kernel.bin
    expect_sentence 125 'second program' run --kernel kernel.bin kernel.elf
    expect_sentence 125 'add --kernel' run --append quiet kernel.elf
    expect_sentence 125 'nothing to run' run --bios none
    expect_sentence 125 'put its command line in --append' run --kernel kernel.bin -- quiet
    expect_sentence 125 'shorten it' run --kernel kernel.bin --append "$(printf '%1024s' x)"
    expect_sentence 125 'would be overwritten' run --kernel kernel.bin --stats kernel.bin
}
