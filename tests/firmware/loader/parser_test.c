// The loader's own code on damaged files, and on the relocations that no tool here can write.
// LOADER_FUZZ_ROUNDS lengthens the fuzzing.
#include "firmware/loader/link.h"
#include "sim/support/files.h"
#include "tests/parsers/mutate.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { BASE = 0x08000000, LARGEST_FILLED = 1 << 20 };

static contents_t sample(const char *name) {
    char path[256];
    snprintf(path, sizeof path, "build/tests/firmware/samples/%s", name);
    return read_file(path);
}

// Every undefined symbol exists, so that the mutations reach beyond the first of them.
static struct tandem_exports export_all(const struct object *object) {
    struct tandem_export *list = calloc(object->symbols.count + 1, sizeof *list);
    assert_non_null(list);
    for (size_t i = 0; i < object->symbols.count; i++)
        list[i] = (struct tandem_export){loader_symbol_name(object, &object->symbols, i),
                                         BASE + 0x800 + 8 * i, 8, i % 3};
    return (struct tandem_exports){list, object->symbols.count, NULL};
}

// Gives the module's bytes, or NULL with the error set.
static uint8_t *load(const void *file, size_t size, struct tandem_load_error *error) {
    struct link link = {.error = error, .base = BASE, .thread_pointer = BASE};
    *error->text = '\0';
    if (!loader_open(&link.object, file, size, error)) return NULL;
    struct tandem_exports exports = export_all(&link.object);
    uint8_t *memory = NULL;
    if (loader_plan(&link, &exports) && loader_check(&link)) {
        for (size_t i = 1; i < link.object.labels.count; i++)
            loader_label_address(&link, i);
        loader_entry(&link);
        for (int i = 0; i < FUNCTION_ARRAYS; i++)
            assert_true(link.arrays[i].end <= link.bytes);
        if (link.bytes > LARGEST_FILLED)
            loader_refuse(error, "too large to be worth filling");
        else
            loader_fill(&link, memory = malloc(link.bytes));
    }
    loader_close(&link);
    free((void *)exports.list);
    return memory;
}

static void fuzz(void **name) {
    contents_t original = sample(*name);
    const char *setting = getenv("LOADER_FUZZ_ROUNDS");
    long rounds = setting ? strtol(setting, NULL, 10) : 4000, accepted = 0;
    unsigned short seed[3] = {1, 2, 3};
    for (long round = 0; round < rounds; round++) {
        // A block of the exact size, so that the sanitizer sees any read past the end.
        size_t size = round % 50 == 1 ? 1 + (size_t)nrand48(seed) % original.size : original.size;
        uint8_t *file = memcpy(malloc(size), original.bytes, size);
        for (long left = size == original.size ? round % 5 : 0; left; left--)
            mutate_binary(file, size, seed);
        struct tandem_load_error error;
        uint8_t *memory = load(file, size, &error);
        if (!memory && (!round || !*error.text)) fail_msg("round %ld: '%s'", round, error.text);
        accepted += memory != NULL;
        free(memory);
        free(file);
    }
    assert_in_range(accepted, rounds / 4, rounds * 9 / 10);
    free(original.bytes);
}

static void uleb128_keeps_its_length(void **state) {
    (void)state;
    contents_t file = sample("uleb128.o");
    struct object object;
    struct tandem_load_error error;
    assert_true(loader_open(&object, file.bytes, file.size, &error));
    size_t table = 1, count = 0;
    while (object.sections[table].sh_type != SHT_RELA)
        table++;
    Elf64_Rela *pair = (Elf64_Rela *)loader_relocations(&object, table, &count);
    pair[0].r_info = ELF64_R_INFO(ELF64_R_SYM(pair[0].r_info), TYPE_SET_ULEB128);
    pair[1].r_info = ELF64_R_INFO(ELF64_R_SYM(pair[1].r_info), TYPE_SUB_ULEB128);

    static const struct {
        int64_t difference;
        const char *bytes;
    } cases[] = {{300, "\xac\x82\x00\x55"},
                 {0, "\x80\x80\x00\x55"},
                 {0x1fffff, "\xff\xff\x7f\x55"},
                 {0x200000, NULL},
                 {-1, NULL}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        pair[0].r_addend = cases[i].difference - 300;
        uint8_t *memory = load(file.bytes, file.size, &error);
        if (cases[i].bytes)
            assert_memory_equal(memory + 304, cases[i].bytes, 4);
        else
            assert_non_null(strstr(error.text, "out of range"));
        free(memory);
    }

    pair[0].r_info = R_RISCV_NONE;
    free(load(file.bytes, file.size, &error));
    assert_non_null(strstr(error.text, "R_RISCV_SET_ULEB128, is missing"));
    free(file.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(fuzz, "every_type.o"),
        cmocka_unit_test_prestate(fuzz, "medlow.o"),
        cmocka_unit_test_prestate(fuzz, "pic.o"),
        cmocka_unit_test_prestate(fuzz, "shared.so"),
        cmocka_unit_test(uleb128_keeps_its_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
