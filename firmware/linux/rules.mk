# Linux for `full`: one Image that holds the kernel and, as its root file system, BusyBox.

LINUX         := $(BUILD)/linux
LINUX_IMAGE   := $(LINUX)/Image
LINUX_TARBALL := /usr/src/linux-source-6.12.tar.xz
LINUX_SOURCES := $(wildcard firmware/linux/*.c)

HOST_TEST_SOURCES += $(LINUX_SOURCES) # linted against Linux's headers, not picolibc's

.PHONY: linux linux-image linux-files
linux: linux-image ## build Linux and boot it to a shell: [ENGINE=e] [SET="k=v ..."]
	$(TANDEM) run --config full --engine $(or $(ENGINE),isa) $(addprefix --set=,$(SET)) \
	    --kernel $(LINUX_IMAGE)

linux-image: ## only build it, as build/linux/Image
	$(if $(word 2,$(CURDIR)),$(error Linux cannot be built in a folder with a space in its path; \
	    move or rename it))
	$(call set_up,build linux)
	@$(MAKE) $(PARALLEL) linux-files

linux-files: $(TANDEM) $(LINUX_IMAGE)

# $(call logged,COMMAND): runs another project's build, which is heard only if it fails. Our
# variables, such as V and CONFIG, mean something else to it.
logged = ($1) >$@.log 2>&1 || { tail -n 30 $@.log >&2; exit 1; }
$(LINUX)/%: MAKEOVERRIDES :=

$(LINUX)/debian/unpacked: firmware/linux/debian-source.sh
	$(call say,FETCH) $< $(@D) musl busybox && touch $@

$(LINUX)/musl/built: $(LINUX)/debian/unpacked firmware/linux/userland.sh
	+$(call say,MAKE) $(call logged,firmware/linux/userland.sh musl $(LINUX)) && touch $@

$(LINUX)/busybox-built: $(LINUX)/musl/built firmware/linux/busybox.config
	+$(call say,MAKE) $(call logged,firmware/linux/userland.sh busybox $(LINUX)) && touch $@

LINUX_PROGRAMS := $(LINUX_SOURCES:firmware/linux/%.c=$(LINUX)/%)
$(LINUX_PROGRAMS): $(LINUX)/%: firmware/linux/%.c $(LINUX)/musl/built
	$(call say,CC) $(LINUX)/musl/bin/musl-gcc -O2 -static -s -Wl,--gc-sections -I. \
	    $(FIRMWARE_WARNINGS) $< -o $@

$(LINUX)/root.list: $(LINUX)/busybox-built $(LINUX_PROGRAMS)
	$(call say,GEN) firmware/linux/userland.sh list $(LINUX) >$@

# The folder that is left out is a third of the whole.
$(LINUX)/kernel-source/unpacked: $(LINUX_TARBALL)
	$(call say,UNPACK) rm -rf $(@D) $(LINUX)/kernel && mkdir $(@D) && tar -xf $< -C $(@D) \
	    --strip-components=1 --exclude='*/drivers/gpu/drm/amd/include' && touch $@

# With nothing of this machine or this moment in it, the same packages give the same cycle counts.
KERNEL_MAKE = -C $(LINUX)/kernel-source O=../kernel ARCH=riscv CROSS_COMPILE=riscv64-linux-gnu- \
    KBUILD_BUILD_USER=tandem KBUILD_BUILD_HOST=tandem KBUILD_BUILD_VERSION=1 \
    KBUILD_BUILD_TIMESTAMP="$$(LC_ALL=C date -ur $(LINUX_TARBALL))"

$(LINUX)/kernel/.config: firmware/linux/kernel.config $(LINUX)/kernel-source/unpacked
	+$(call say,CONFIG) $(call logged,$(MAKE) $(KERNEL_MAKE) KCONFIG_ALLCONFIG="$(CURDIR)/$<" \
	    allnoconfig) && touch $@

$(LINUX_IMAGE): $(LINUX)/kernel/.config $(LINUX)/root.list
	+$(call say,MAKE) $(call logged,$(MAKE) $(KERNEL_MAKE) Image)
	@cp $(LINUX)/kernel/arch/riscv/boot/Image $@.new && mv $@.new $@
