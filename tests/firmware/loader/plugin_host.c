// Loads, refuses and unloads plug-ins. plugins.sh builds it around the files that it names.
#include <assert.h>
#include <malloc.h>
#include <string.h>
#include <tandem/board.h>
#include <tandem/loader.h>

TANDEM_EMBED(plugin, "plugin.o");
TANDEM_EMBED(broken, "broken.o");

TANDEM_LOW_DATA int shared_count = 10;
static const char greeting[] = "hello";
static int events;

static void note_event(void) {
    events++;
}

static const struct tandem_export own[] = {
    TANDEM_EXPORT_VARIABLE(shared_count),
    TANDEM_EXPORT_CONSTANT(greeting),
    TANDEM_EXPORT_FUNCTION(note_event),
};

static struct tandem_load_error error;

static struct tandem_module *load(const char *start, const char *end) {
    struct tandem_exports exports = {own, sizeof own / sizeof *own, tandem_library_exports()};
    return tandem_load(start, (size_t)(end - start), &exports, &error);
}

static int step(struct tandem_module *module) {
    assert(module);
    int (*function)(void) = tandem_module_symbol(module, "step");
    return function();
}

int main(void) {
    size_t heap_in_use = mallinfo().uordblks;
    struct tandem_module *first = load(plugin, plugin_end), *second = load(plugin, plugin_end);
    assert(step(first) == 1);
    assert(step(first) == 2 && step(second) == 1);
    assert(events == 2 && shared_count == 13);
    assert(!tandem_module_symbol(first, "steps") && !tandem_module_symbol(first, "note_event"));

    // The next load would reuse this memory, but a refused one leaves it and the rest alone.
    const char *freed = tandem_module_symbol(first, "step");
    tandem_unload(first);
    char before[32];
    memcpy(before, freed, sizeof before);
    size_t heap_before = mallinfo().uordblks;
    assert(!load(broken, broken_end) && strstr(error.text, "'missing': undefined symbol"));
    assert(!load(plugin, plugin_end - 1) && strstr(error.text, "cut short"));
    assert(!load(greeting + 1, greeting + 5) && strstr(error.text, "not an ELF file"));
    assert(events == 3 && mallinfo().uordblks == heap_before && step(second) == 2);
    if ((uintptr_t)freed < TANDEM_RAM && !tandem_low_ram_is_alias())
        assert(!memcmp(before, freed, sizeof before));

    // More than the low RAM could hold if nothing were reused.
    for (int i = 0; i < 10; i++) {
        first = load(plugin, plugin_end);
        assert(step(first) == 1);
        tandem_unload(first);
    }
    tandem_unload(second);
    assert(events == 24 && mallinfo().uordblks == heap_in_use);
    return 0;
}
