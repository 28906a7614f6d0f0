# The loader's bytes against GNU ld's and lld's, with relaxation off.
source "$HERE/tools.sh"

LOW=0x8000000
HIGH=0x80100000

# agree LINKER OBJECT BASE [NAME=ADDRESS]...: both give the same bytes.
agree() {
    "$ROOT/build/tests/firmware/relocate" "${@:2}"
    "$1" --no-relax -T same.ld -e 0 "$2" -o linked.elf
    riscv64-unknown-elf-objcopy -O binary linked.elf linker.bin
    # The linker's file stops before the zeroed data.
    [[ -s linker.bin ]]
    cmp -n "$(stat -c %s linker.bin)" loader.bin linker.bin || fail "they differ for $*"
}

# edge CODE FROM LEAST MOST STEP [INSIDE...]: with `target` at each distance from FROM, both linkers
# agree with the loader within the range, and the loader and lld refuse what is just outside it.
edge() {
    local code=$1 from=$2 least=$3 most=$4 step=$5 distance target
    assemble edge <<<"$code"
    for distance in "$least" "$most" "${@:6}"; do
        printf -v target 'target=%#x' $((from + distance))
        agree riscv64-unknown-elf-ld edge.o $HIGH "$target"
        agree ld.lld edge.o $HIGH "$target"
    done
    for distance in $((least - step)) $((most + step)); do
        printf -v target 'target=%#x' $((from + distance))
        expect_status 125 "$ROOT/build/tests/firmware/relocate" edge.o $HIGH "$target"
        expect_in stderr "\.text\+0x0: .* 'target': out of range"
        expect_status 1 ld.lld -T same.ld -e 0 edge.o
    done
}

# jump TYPE ENCODING BITS: each bit of the offset alone, and the ends of its range.
jump() {
    local bit offsets=()
    for ((bit = 1; bit < $3 - 1; bit++)); do offsets+=($((1 << bit))); done
    edge ".reloc ., R_RISCV_$1, target; $2" $HIGH $((-1 << $3 - 1)) $(((1 << $3 - 1) - 2)) 2 \
        -2 "${offsets[@]}"
}

test_jumps() {
    jump BRANCH '.4byte 0x00b50063' 13
    jump JAL '.4byte 0x000000ef' 21
    jump RVC_BRANCH '.2byte 0xc101' 9
    jump RVC_JUMP '.2byte 0xa001' 12
}

test_pairs() {
    local range=(-0x80000800 0x7ffff7ff 1) carries=(0x7ff 0x800 0xfff 0x1000 -1 -0x800 -0x801 0x55555aaa)
    edge 'lui a0, %hi(target); lw a1, %lo(target)(a0); sw a1, %lo(target)(a0)' 0 \
        "${range[@]}" "${carries[@]}"
    edge '1: auipc a0, %pcrel_hi(target); lw a1, %pcrel_lo(1b)(a0); sw a1, %pcrel_lo(1b)(a0)' $HIGH \
        "${range[@]}" "${carries[@]}"
    edge 'call target' $HIGH -0x80000800 0x7ffff7fe 2 0x7fe 0x800 -0x802
}

test_every_type() {
    local far
    tandem cc -c "$HERE/loader/every_type.s"
    for far in 0x123457f8 0x12345800; do
        agree riscv64-unknown-elf-ld every_type.o $LOW near=0x8004000 far=$far
    done
}

test_compiler_output() {
    local source flags exports
    for source in "$ROOT"/firmware/bench/{dispatch,sort}.c "$ROOT/firmware/examples/demo.c"; do
        for flags in '-O0 -mcmodel=medlow' '-O2 -mcmodel=medlow' '-O3 -mexplicit-relocs -falign-loops=16'; do
            # shellcheck disable=SC2086
            tandem cc -c $flags -fno-merge-constants "$source" -o a.o
            mapfile -t exports < <(riscv64-unknown-elf-nm -uj a.o |
                awk -v low=$((LOW)) '{ print $1 "=" low + 65536 + NR * 1000 }')
            agree riscv64-unknown-elf-ld a.o $LOW "${exports[@]}"
        done
    done
}
