# The boot ROM: one image for every board and configuration.

BOOT_ROM := $(BUILD)/runtime/boot.bin
all: $(BOOT_ROM)

BOOT_OBJECTS := $(patsubst %,$(BUILD)/obj/%.o,$(wildcard firmware/boot/*.[cS]))
BOOT_CFLAGS  := -march=rv64imc_zicsr_zifencei -mabi=lp64 -mcmodel=medany -Os -g -ffreestanding \
    -fno-tree-loop-distribute-patterns -malign-data=natural -I. $(FIRMWARE_WARNINGS)

BOOT_FILE_FLAGS := -flto
$(BUILD)/obj/firmware/boot/self_test.c.o: BOOT_FILE_FLAGS := -Wstack-usage=0

$(BOOT_OBJECTS): $(BUILD)/obj/%.o: %
	$(call say,CC) $(RISCV_CC) $(BOOT_CFLAGS) $(BOOT_FILE_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/boot.elf: firmware/boot/rom.ld $(BOOT_OBJECTS)
	$(call say,LINK) $(RISCV_CC) $(BOOT_CFLAGS) -flto -nostdlib -T $^ -o $@

$(BOOT_ROM): $(BUILD)/boot.elf
	$(call say,OBJCOPY) riscv64-unknown-elf-objcopy -O binary $< $@
