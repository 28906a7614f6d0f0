# What `tandem run` and `tandem cc` take as a program.
source "$HERE/common.sh"

test_arguments() {
    main_is 'while (*argv) printf("[%s]", *argv++);'
    expect_status 0 tandem run main.c -- 'two words' '' --engine -O2
    expect_equal "$(cat stdout)" '[main][two words][][--engine][-O2]'
}

test_source_and_elf_take_the_same_cycles() {
    tandem cc -g "$EXAMPLES/hello.c" -o hello.elf
    tandem run --stats source.json "$EXAMPLES/hello.c"
    tandem run --stats elf.json hello.elf
    cmp source.json elf.json
}

test_several_files_with_flags() {
    mkdir 'my headers'
    echo 'int twice(int), thrice(int);' >'my headers/numbers.h'
    printf '#include <numbers.h>\nint main(void) { return twice(thrice(N)) + __OPTIMIZE__; }' >main.c
    echo 'int thrice(int n) { return 3 * n; }' >thrice.c
    printf '.globl twice\ntwice: add a0, a0, a0\nret\n' >twice.s
    expect_status 43 tandem run -O2 main.c thrice.c twice.s -I 'my headers' -DN=7 -std=c11 -Wall -lm
}

test_assembly_that_the_compiler_wrote() {
    main_is 'printf("%d", 800 + 88);'
    tandem cc -S main.c
    sed -i s/888/1010/ main.s
    expect_equal "$(tandem run main.s)" 1010
    tandem cc -E main.c >expanded
    expect_in expanded '800 \+ 88'
}

test_assembly_with_its_own_start() {
    printf '.globl _start\n_start: la a0, text\njal puts\n1: j 1b\n.data\ntext: .asciz "spun"\n' >start.s
    expect_sentence 124 'spins for ever .*\(start.s:4\)' run start.s
    expect_equal "$(cat stdout)" spun
}

test_entry_needs_no_globl() {
    mkdir lab
    echo '#define STATUS 9' >lab/status.h
    printf '#include "status.h"\n# .globl main\nmain: li a0, STATUS\nret\n' >lab/main.S
    expect_status 9 tandem run lab/main.S
    printf '# a comment\n  _start:\n  nop\n  j .\n' >start.s
    expect_sentence 124 'in _start\+0x2 \(start.s:4\)' run start.s
}

test_files_as_windows_saves_them() {
    printf '\xef\xbb\xbfint main(void) {\r\n  int new = 3;\r\n  return new;\r\n}' >'MY PROGRAM.C'
    expect_status 3 tandem run 'MY PROGRAM.C'
    for name in 'lab one.s' 'lab one.S' 'lab one.ASM'; do
        printf '\xef\xbb\xbf.globl main\r\nmain:\r\n  ld a0, 8(zero)\r\n  ret' >"$name"
        expect_status 123 tandem run "$name"
        expect_in stderr "in main \($name:3\)"
    done
}

test_ram_size_reaches_runtime_and_rtl() {
    main_is 'extern char __heap_end[]; return __heap_end[-1] | *(volatile char *)0x8f000000;'
    expect_status 123 tandem run main.c
    expect_sentence 0 'exit status 0' run --ram 256M main.c
    expect_sentence 0 'exit status 0' run --config tiny --ram 256M main.c
    tandem cc --ram 256M main.c -o main.elf
    expect_sentence 123 'linked for 256 MiB of RAM, so run it with --ram 262144K' run main.elf
}

test_config() {
    expect_equal "$(tandem config --set ext_b=0 --config fast --format march)" rv64imac_zicsr_zifencei
    expect_equal "$(tandem cc --config=tiny -dM -E -x c /dev/null | grep -c __riscv_atomic)" 0
}
