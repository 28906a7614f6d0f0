#include "sim/os/device_tree.h"

#include "firmware/include/tandem/platform.h"
#include "sim/support/message.h"

#include <libfdt.h>
#include <stdlib.h>

enum { TREE_BYTES = 8192 }; // more than all of this with the longest command line

enum { HART_HANDLE = 1, PLIC_HANDLE, FINISHER_HANDLE };
enum { SOFTWARE_IRQ = 3, TIMER_IRQ = 7, SUPERVISOR_EXTERNAL_IRQ = 9, EXTERNAL_IRQ = 11 };

// A property that lists strings, from one literal with \0 between them.
#define STRINGS(tree, name, literal) fdt_property(tree, name, literal, sizeof(literal))

#define CELLS(tree, name, ...)                                                                     \
    add_cells(tree, name, (uint32_t[]){__VA_ARGS__}, COUNT(((uint32_t[]){__VA_ARGS__})))

static void add_cells(void *tree, const char *name, uint32_t *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        cells[i] = cpu_to_fdt32(cells[i]);
    fdt_property(tree, name, cells, (int)(count * sizeof *cells));
}

static void add_text(void *tree, const char *name, const char *text) {
    fdt_property(tree, name, text, (int)strlen(text) + 1);
}

static void add_flag(void *tree, const char *name) {
    add_cells(tree, name, (uint32_t[]){0}, 0);
}

static void add_cell_counts(void *tree, uint32_t address_cells, uint32_t size_cells) {
    CELLS(tree, "#address-cells", address_cells);
    CELLS(tree, "#size-cells", size_cells);
}

static void begin_region(void *tree, const char *name, uint32_t base, uint32_t bytes) {
    fdt_begin_node(tree, phrase("%s@%x", name, base).text);
    CELLS(tree, "reg", 0, base, 0, bytes);
}

static void add_controller_flags(void *tree, uint32_t handle) {
    add_flag(tree, "interrupt-controller");
    CELLS(tree, "#address-cells", 0);
    CELLS(tree, "#interrupt-cells", 1);
    CELLS(tree, "phandle", handle);
}

// As one string for OpenSBI 1.1, and as a list for what came later.
static void add_extensions(void *tree, const tandem_config_t *config) {
    const struct {
        const char *name;
        bool present;
    } extensions[] = {
        {"i", true},
        {"m", true},
        {"a", config->ext_a},
        {"f", config->ext_fd},
        {"d", config->ext_fd},
        {"c", true},
        {"zicntr", true},
        {"zicond", config->ext_zicond},
        {"zicsr", true},
        {"zifencei", true},
        {"zihpm", config->hpm_counters},
        {"zba", config->ext_b},
        {"zbb", config->ext_b},
        {"zbs", config->ext_b},
        {"sstc", config->ext_s},
        {"svadu", config->ext_s},
    };
    phrase_t isa = {"rv64"}, list = {""};
    char *list_end = list.text;
    for (size_t i = 0; i < COUNT(extensions); i++) {
        const char *name = extensions[i].name;
        if (!extensions[i].present) continue;
        isa = phrase("%s%s%s", isa.text, name[1] ? "_" : "", name);
        list_end = stpcpy(list_end, name) + 1;
    }
    add_text(tree, "riscv,isa", isa.text);
    add_text(tree, "riscv,isa-base", "rv64i");
    fdt_property(tree, "riscv,isa-extensions", list.text, (int)(list_end - list.text));
}

static void add_hart(void *tree, const tandem_config_t *config) {
    fdt_begin_node(tree, "cpus");
    add_cell_counts(tree, 1, 0);
    CELLS(tree, "timebase-frequency", TANDEM_MTIME_HZ);

    fdt_begin_node(tree, "cpu@0");
    add_text(tree, "device_type", "cpu");
    add_text(tree, "compatible", "riscv");
    CELLS(tree, "reg", 0);
    CELLS(tree, "clock-frequency", config->clock_hz);
    add_text(tree, "mmu-type", config->ext_s ? "riscv,sv39" : "riscv,none");
    add_extensions(tree, config);

    fdt_begin_node(tree, "interrupt-controller");
    add_text(tree, "compatible", "riscv,cpu-intc");
    add_controller_flags(tree, HART_HANDLE);
    fdt_end_node(tree);

    fdt_end_node(tree);
    fdt_end_node(tree);
}

static void add_chosen(void *tree, const tree_choices_t *choices) {
    fdt_begin_node(tree, "chosen");
    add_text(tree, "stdout-path", phrase("/soc/serial@%x", TANDEM_UART).text);
    if (choices->command_line) add_text(tree, "bootargs", choices->command_line);
    if (choices->initrd_start != choices->initrd_end) {
        fdt_property_u64(tree, "linux,initrd-start", choices->initrd_start);
        fdt_property_u64(tree, "linux,initrd-end", choices->initrd_end);
    }
    fdt_end_node(tree);
}

// OpenSBI 1.1 knows the finisher by its first name, and later ones only through this node.
static void add_power_off(void *tree) {
    fdt_begin_node(tree, "poweroff");
    add_text(tree, "compatible", "syscon-poweroff");
    CELLS(tree, "regmap", FINISHER_HANDLE);
    CELLS(tree, "offset", 0);
    CELLS(tree, "value", TANDEM_FINISHER_PASS);
    fdt_end_node(tree);
}

static void add_finisher(void *tree) {
    begin_region(tree, "test", TANDEM_FINISHER, 0x1000);
    STRINGS(tree, "compatible", "sifive,test1\0sifive,test0\0syscon");
    CELLS(tree, "phandle", FINISHER_HANDLE);
    fdt_end_node(tree);
}

static void add_clint(void *tree) {
    begin_region(tree, "clint", TANDEM_MSIP, 0x10000);
    STRINGS(tree, "compatible", "sifive,clint0\0riscv,clint0");
    CELLS(tree, "interrupts-extended", HART_HANDLE, SOFTWARE_IRQ, HART_HANDLE, TIMER_IRQ);
    fdt_end_node(tree);
}

static void add_plic(void *tree) {
    begin_region(tree, "plic", TANDEM_PLIC, 4 << 20);
    STRINGS(tree, "compatible", "sifive,plic-1.0.0\0riscv,plic0");
    add_controller_flags(tree, PLIC_HANDLE);
    CELLS(tree, "interrupts-extended", HART_HANDLE, EXTERNAL_IRQ, HART_HANDLE,
          SUPERVISOR_EXTERNAL_IRQ);
    CELLS(tree, "riscv,ndev", 15);
    fdt_end_node(tree);
}

static void add_uart(void *tree, const tandem_config_t *config) {
    begin_region(tree, "serial", TANDEM_UART, 8);
    add_text(tree, "compatible", "ns16550a");
    CELLS(tree, "clock-frequency", 3686400); // drivers want one, for a divisor that is ignored
    CELLS(tree, "interrupts-extended", config->ext_s ? PLIC_HANDLE : HART_HANDLE,
          config->ext_s ? TANDEM_UART_SOURCE : EXTERNAL_IRQ);
    fdt_end_node(tree);
}

static void add_disk(void *tree) {
    begin_region(tree, "virtio_mmio", TANDEM_DISK, 0x1000);
    add_text(tree, "compatible", "virtio,mmio");
    CELLS(tree, "interrupts-extended", PLIC_HANDLE, TANDEM_DISK_SOURCE);
    fdt_end_node(tree);
}

static void add_devices(void *tree, const tandem_config_t *config, bool has_disk) {
    fdt_begin_node(tree, "soc");
    add_text(tree, "compatible", "simple-bus");
    add_cell_counts(tree, 2, 2);
    add_flag(tree, "ranges");
    add_finisher(tree);
    add_clint(tree);
    if (config->ext_s) add_plic(tree);
    add_uart(tree, config);
    if (has_disk) add_disk(tree);
    fdt_end_node(tree);
}

contents_t device_tree(const tandem_config_t *config, const tree_choices_t *choices) {
    char *tree = allocated(calloc(TREE_BYTES, 1));
    fdt_create(tree, TREE_BYTES);
    fdt_finish_reservemap(tree);
    fdt_begin_node(tree, "");
    add_cell_counts(tree, 2, 2);
    add_text(tree, "compatible", "tandem");
    add_text(tree, "model", phrase("Tandem %s", config->name).text);

    add_chosen(tree, choices);
    add_hart(tree, config);
    begin_region(tree, "memory", TANDEM_RAM, config->ram_bytes);
    add_text(tree, "device_type", "memory");
    fdt_end_node(tree);
    add_power_off(tree);
    add_devices(tree, config, choices->has_disk);

    fdt_end_node(tree);
    fdt_finish(tree);
    return (contents_t){tree, fdt_totalsize(tree)};
}
