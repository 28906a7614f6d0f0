// The decoder and disassembler against objdump.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "tandem/isa.h"
#include "tests/model/guest.h"

enum { MOST_ENCODINGS = 200000 };

static bool starts_with(const char *text, const char *prefix) {
    return !strncmp(text, prefix, strlen(prefix));
}

// Puts objdump's text in our form: one space, no comment, and a target as 0x and its address.
static void normalise(char *text, size_t size) {
    text[strcspn(text, "#\n")] = '\0';
    char *tab = strchr(text, '\t'), *symbol = strstr(text, " <");
    if (tab) *tab = ' ';
    if (symbol) *symbol = '\0';
    for (char *end = text + strlen(text); end > text && end[-1] == ' ';)
        *--end = '\0';
    if (!symbol) return;
    char *target = strrchr(text, strchr(text, ',') ? ',' : ' ') + 1;
    uint64_t addr = strtoull(target, NULL, 16);
    snprintf(target, size - (size_t)(target - text), "0x%" PRIx64, addr);
}

// Where the specification and this core, not objdump, decide.
static bool may_differ(uint32_t bits, const char *ours, const char *theirs) {
    tandem_config_t config = configure("ext_fd=1");
    bool we_refuse = ours[0] == '.', they_refuse = theirs[0] == '.';
    if (we_refuse && they_refuse) return true;
    // Fields that a fence must ignore; an exact conversion's rounding mode; Zicond, which
    // binutils 2.40 lacks.
    if (they_refuse)
        return starts_with(ours, "fence") || starts_with(ours, "fcvt.d.") ||
               starts_with(ours, "czero");
    // Other privilege modes' instructions; c.addi16sp by 0 and rounding modes 5 and 6, which are
    // reserved.
    if (we_refuse)
        return (bits & 0x7fff) == 0x73 || tandem_missing_extension(&config, bits) ||
               bits == 0x6101 || strstr(theirs, ",unknown") || starts_with(theirs, "sfence");
    // A CSR that we lack has only its number, and csrrw zero,cycle,zero has a name of its own.
    return (starts_with(ours, "csrr") && strstr(ours, ",0x") &&
            !strncmp(ours, theirs, strcspn(ours, ",") + 1)) ||
           bits == 0xc0001073;
}

static void compare_with_objdump(const uint32_t *encodings, size_t count) {
    char *source, line[256];
    size_t source_size, seen = 0, differences = 0;
    FILE *text = open_memstream(&source, &source_size);
    for (size_t i = 0; i < count; i++)
        fprintf(text, ".insn %d, %" PRIu32 "\n", (encodings[i] & 3) == 3 ? 4 : 2, encodings[i]);
    fclose(text);

    FILE *listing = run_on_source(source, "riscv64-unknown-elf-objdump -dz -M no-aliases source.o");
    while (fgets(line, sizeof line, listing)) {
        uint64_t pc;
        uint32_t bits;
        int start = 0;
        if (sscanf(line, " %" SCNx64 ":\t%" SCNx32 " %n", &pc, &bits, &start) != 2 || seen == count)
            continue;
        assert_int_equal(bits, encodings[seen++]);
        char *theirs = line + start;
        normalise(theirs, sizeof line - (size_t)start);
        tandem_text_t ours = tandem_disassemble(bits, pc);
        if (strcmp(ours.text, theirs) != 0 && !may_differ(bits, ours.text, theirs) &&
            differences++ < 20)
            print_error("%08" PRIx32 ": '%s', but objdump has '%s'\n", bits, ours.text, theirs);
    }
    assert_int_equal(pclose(listing), 0);
    free(source);
    assert_int_equal(seen, count);
    assert_int_equal(differences, 0);
}

static uint32_t encodings[MOST_ENCODINGS];

static void every_16_bit_encoding(void **state) {
    (void)state;
    size_t count = 0;
    for (uint32_t bits = 0; bits < 1 << 16; bits++)
        if ((bits & 3) != 3) encodings[count++] = bits;
    compare_with_objdump(encodings, count);
}

// Every funct7 and funct3 of each opcode, and every 12-bit function of the opcodes that have them.
static void a_sample_of_32_bit_encodings(void **state) {
    (void)state;
    const uint32_t registers = 0x01ff8f80, rd_and_rs1 = 0x000f8f80;
    uint64_t seed = 1;
    size_t count = 0;
    for (uint32_t opcode = 3; opcode < 0x80; opcode += 4) {
        if ((opcode & 0x1f) == 0x1f) continue; // longer than 32 bits
        for (uint32_t funct = 0; funct < 2 << 10; funct++) {
            uint32_t random = next_random(&seed) & (funct >> 10 ? rd_and_rs1 : registers);
            encodings[count++] = (funct >> 3 & 0x7f) << 25 | (funct & 7) << 12 | opcode | random;
        }
    }
    const uint32_t with_function[] = {0x1013, 0x5013, 0x101b, 0x501b, 0x403b,
                                      0x2073, 0x0053, 0x1053, 0x7053};
    for (uint32_t function = 0; function < 1 << 12; function++) {
        for (size_t i = 0; i < sizeof with_function / sizeof *with_function; i++)
            encodings[count++] =
                function << 20 | with_function[i] | (next_random(&seed) & rd_and_rs1);
        encodings[count++] = function << 20 | 0x0073;
        encodings[count++] = function << 20 | 0x000f;
    }
    encodings[count++] = 0x100f;
    while (count < MOST_ENCODINGS) {
        uint32_t bits = (uint32_t)next_random(&seed) | 3;
        if ((bits & 0x1f) != 0x1f) encodings[count++] = bits;
    }
    compare_with_objdump(encodings, count);
}

static void zicond_has_its_names(void **state) {
    (void)state;
    assert_string_equal(tandem_disassemble(0x0ec5d533, 0).text, "czero.eqz a0,a1,a2");
    assert_string_equal(tandem_disassemble(0x0ec5f533, 0).text, "czero.nez a0,a1,a2");
}

static void missing_extensions_are_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"amoadd.w a0, a1, (a2)", "A"},
        {"sh1add a0, a1, a2", "Zba"},
        {"cpop a0, a1", "Zbb"},
        {"bset a0, a1, a2", "Zbs"},
        {".insn 0x0ec5d533", "Zicond"},
        {"clmul a0, a1, a2", "Zbc"},
        {"fadd.s f0, f1, f2", "F"},
        {"flw f0, 4(a0)", "F"},
        {"frcsr a0", "F"},
        {"fmadd.d f0, f1, f2, f3", "D"},
        {"c.fldsp f1, 8(sp)", "D"},
        {"fsd f1, 1(a0)", "D"},
        {"vsetvli a0, a1, e8", "V"},
        {"vle32.v v1, (a0)", "V"},
        {"sret", "S"},
        {"csrr a0, satp", "S"},
        {"csrr a0, hpmcounter3", "Zihpm"},
        {"mul a0, a1, a2", NULL},
        {".insn 0x0000007b", NULL},
    };
    tandem_config_t bare = configure("ext_a=0 ext_b=0 ext_zicond=0 hpm_counters=0");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char source[128];
        snprintf(source, sizeof source, ".option arch, +d, +v, +zbc; %s; .word 0", cases[i][0]);
        uint32_t bits;
        memcpy(&bits, assemble(source)->bytes, sizeof bits);
        const char *missing = tandem_missing_extension(&bare, bits);
        assert_string_equal(missing ? missing : "none", cases[i][1] ? cases[i][1] : "none");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_16_bit_encoding),
        cmocka_unit_test(a_sample_of_32_bit_encodings),
        cmocka_unit_test(zicond_has_its_names),
        cmocka_unit_test(missing_extensions_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
