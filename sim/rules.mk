# The `tandem` command. It finds the runtime, the RTL and the simulators beside itself.

SIM_SOURCES   := $(wildcard sim/*.c sim/*/*.c) $(LOADER_SOURCES) firmware/boot/protocol.c
SIM_LIBRARIES := -ldw -lelf -ljansson -lserialport -lfdt -lz

# Each holds the path of a configuration's simulator, whose name is a hash of its sources.
SIMULATORS := $(CONFIGS:%=$(BUILD)/simulators/%.path)

all: $(TANDEM) $(SIMULATORS)

# Linked under another name first, so that a `tandem` that is running meanwhile stays whole.
$(TANDEM): $(call objects,$(SIM_SOURCES)) $(LIBTANDEM) | $(BUILD)/source
	$(call say,LINK) $(CC) $(LDFLAGS) $^ $(SIM_LIBRARIES) -o $@.new && mv $@.new $@

$(BUILD)/source:
	@mkdir -p $@ && ln -sr rtl sim/harness $@

$(SIMULATORS): $(BUILD)/simulators/%.path: $(TANDEM) $(RTL_SOURCES) $(wildcard sim/harness/*)
	$(call say,VERILATE) TANDEM_CACHE=$(@D) $(TANDEM) verilate --config $* >$@
	@find $(@D) -name '$*-*.so' ! -samefile "$$(cat $@)" -delete
