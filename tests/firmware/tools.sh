# What the firmware's shell tests share.

# Clang, with the headers that `tandem cc` uses.
clang_cc() {
    local libc
    libc=$(tandem cc -M -include picolibc.h -x c /dev/null | grep -o '[^ ]*/picolibc.h')
    clang --target=riscv64-unknown-elf -march=rv64imc -mabi=lp64 -isystem "${libc%/*}" "$@"
}

# assemble NAME: makes NAME.o of standard input, which may separate its statements with semicolons.
assemble() {
    tandem cc -c -x assembler - -o "$1.o"
}

qemu() {
    "$ROOT/tests/firmware/qemu.sh" "$@"
}

# The configurations that have a core.
configs() {
    basename -s .path "$ROOT"/build/simulators/*.path
}
