# The virtio disk, and the file behind it.
source "$ROOT/tests/cli/common.sh"

DRIVER=$ROOT/build/elf/full/tests/os/driver.elf

sectors() {
    for letter; do printf '%512s' '' | tr ' ' "$letter"; done
}

test_image_changes_only_when_asked() {
    sectors {a..p} >before.img
    sectors {a..o} Z >after.img
    for engine in isa timing rtl lockstep; do
        cp before.img disk.img
        tandem run --config full --engine $engine --disk disk.img "$DRIVER"
        cmp disk.img before.img
        tandem run --config full --engine $engine --disk disk.img --save-disk "$DRIVER"
        cmp disk.img after.img
    done
}

test_no_disk() {
    expect_status 9 tandem run --config full "$DRIVER"
}

test_view_repeats_the_run_on_the_same_disk() {
    sectors {a..p} >disk.img
    tandem view --config full --engine timing --disk disk.img "$DRIVER" -o page.html
    expect_sentence 125 'leave out --save-disk' view --config full --disk disk.img --save-disk \
        "$DRIVER" -o page.html
}

test_bad_images() {
    local run=(run --config full --engine isa "$DRIVER")
    sectors a >disk.img
    expect_sentence 125 'cannot open the disk image none.img' "${run[@]}" --disk none.img
    expect_sentence 125 'empty or not a file' "${run[@]}" --disk .
    echo short >short.img
    expect_sentence 125 'not whole sectors' "${run[@]}" --disk short.img
    printf 'QFI\373%508s' '' >disk.qcow2
    expect_sentence 125 'qemu-img convert' "${run[@]}" --disk disk.qcow2
    expect_sentence 125 'add --disk' "${run[@]}" --save-disk
    expect_sentence 125 'only one disk' "${run[@]}" --disk disk.img --disk short.img
    expect_sentence 125 'would be overwritten' "${run[@]}" --disk disk.img --stats ./disk.img
    expect_sentence 125 'use --config full' run --disk disk.img "$DRIVER"
    expect_status 125 flock -s disk.img tandem "${run[@]}" --disk disk.img --save-disk
    expect_in stderr 'another run is using disk.img'
}
