# What only shows from outside: arguments, input, statuses and reports.
source "$HERE/tools.sh"

# build BODY [OPTION...]: makes a.elf from the body of main.
build() {
    printf '#include <%s.h>\n' assert stdio stdlib string unistd >a.c
    echo "int main(int argc, char **argv) { $1 }" >>a.c
    tandem cc -g "${@:2}" a.c -o a.elf
}

test_arguments() {
    build 'while (*argv) printf("[%s]", *argv++); return argc;'
    expect_status 4 tandem run a.elf -- one '' 'two words'
    expect_equal "$(<stdout)" '[a][one][][two words]'
    expect_status 1 qemu a.elf
    expect_equal "$(<stdout)" '[]'
}

test_input_and_its_end() {
    build 'double x, sum = 0; while (scanf("%lf", &x) == 1) sum += x;
           printf("%g", sum); return !feof(stdin) || getchar() != EOF;'
    printf '1.5 2\r\n-0.25' | expect_status 0 tandem run a.elf
    expect_equal "$(<stdout)" 3.25
}

test_descriptors() {
    build 'char line[9]; ssize_t count;
           while ((count = read(0, line, sizeof line)) > 0) write(1, line, count), write(2, "|", 1);
           return write(3, line, 1) != -1;'
    printf 'ab\n0123456789' | expect_status 0 tandem run a.elf
    expect_equal "$(<stdout)" $'ab\n|012345678|9|'
}

test_failed_assertion() {
    build 'assert(argc == 2);'
    expect_status 134 tandem run a.elf
    expect_in stdout 'argc == 2'
}

test_unhandled_trap() {
    build '*(volatile int *)8 = 1;'
    expect_status 123 tandem run a.elf
    expect_in stdout 'store access fault at pc 0x8.*mtval 0x8,'
    expect_in stderr 'main.*a\.c:6'
    expect_status 123 qemu a.elf
}

test_trap_with_a_wild_stack_pointer() {
    build '__asm__("li sp, 0; li gp, 0; li tp, 0; unimp");'
    expect_status 123 tandem run a.elf
    expect_in stdout 'illegal instruction.*sp 0x0'
}

test_stack_overflow() {
    build 'volatile char large[3 << 20]; large[0] = 1; return large[0] - 1;'
    expect_status 123 tandem run a.elf
    expect_in stdout 'stack overflow.*--defsym=__stack_size='
    expect_status 0 tandem run -Wl,--defsym=__stack_size=4M a.c

    build 'return main(argc, argv) + 1;' --config tiny
    expect_status 123 tandem run --engine isa --config tiny a.elf
    expect_in stdout 'stack overflow'
}

test_less_ram_than_it_was_linked_for() {
    build 'int blocks = 0; while (malloc(1 << 20)) blocks++; return blocks;'
    expect_status 6 tandem run --ram 8M a.elf
    # And no time goes on clearing the blocks.
    expect_status 126 tandem run --max-cycles 200k a.elf
}

test_misaligned_atomic_is_fatal() {
    build '__atomic_fetch_add((int *)(*argv + 1), 1, 0);'
    expect_status 123 tandem run a.elf
    expect_in stdout 'misaligned store or atomic'
}

test_own_definitions_win() {
    echo 'int strlen(void) { return 3; } int write(void) { return 4; } int usleep(int);
          int sleep(void) { return 5; }
          int main(void) { return usleep(1) + strlen() + write() + sleep(); }' >a.c
    expect_status 12 tandem run -fno-builtin a.c
}

test_position_independent_code_links() {
    expect_status 0 tandem run -O2 -fPIC "$HERE/runtime/libc.c"
}

test_link_time_optimisation() {
    expect_status 0 tandem run -O2 -flto "$HERE/runtime/libc.c"
}

test_formats_agree_with_the_host() {
    cc -w "$HERE/formats.c" -o formats
    ./formats >expected
    tandem run --engine isa -O2 -w -fno-builtin "$HERE/formats.c" >actual
    diff expected actual
}

test_wide_streams_and_quick_exit() {
    cat >wide.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
static void last(void) { putwchar(L'!'); }
int main(void) {
    wchar_t word[9], line[9];
    long double x;
    at_quick_exit(last);
    if (wscanf(L"%ls %Lf ", word, &x) != 2 || ungetwc(getwchar(), stdin) != L'a') return 1;
    wprintf(L"%ls %.1Lf %s ", word, x, "narrow");
    while (fgetws(line, 9, stdin)) fputws(line, stdout);
    quick_exit(fputwc(0x20ac, stdout) == WEOF ? 3 : 1);
}
END
    printf 'wide 2.5 a longer line\nend' | expect_status 3 tandem run --engine isa wide.c
    expect_equal "$(<stdout)" $'wide 2.5 narrow a longer line\nend!'
}

# The host's headers give the names. picolibc has no <uchar.h>.
test_every_standard_function_links() {
    local names
    printf '#include <%s.h>\n' complex ctype fenv inttypes locale math signal stdio stdlib string time \
        wchar wctype >all.c
    CCACHE_DISABLE=1 gcc -std=c11 -fsyntax-only -aux-info declared all.c
    sed -n 's/^[^(]*[ *]\([a-z][a-z_0-9]*\) (.*/-Wl,--require-defined=\1/p' declared >options
    mapfile -t names <options
    ((${#names[@]} > 400))
    build '' "${names[@]}"
}

test_getline() {
    cat >lines.c <<'END'
#include <stdio.h>
int main(void) {
    char *line = NULL;
    size_t room = 0;
    for (int length; (length = getline(&line, &room, stdin)) >= 0;)
        printf("%d %s", length, line);
}
END
    printf 'a\n\n%1000s\nend' x >input
    tandem run --engine isa -w lines.c <input >output
    printf '2 a\n1 \n1001 %1000s\n3 end' x | cmp - output
}
