# The `tandem` command. It finds the runtime, the RTL and the simulators beside itself.

SIM_SOURCES   := $(wildcard sim/*.c sim/*/*.c)
SIM_LIBRARIES := -ldw -lelf -ljansson

all: $(TANDEM)

# Linked under another name first, so that a `tandem` that is running meanwhile stays whole.
$(TANDEM): $(call objects,$(SIM_SOURCES)) $(LIBTANDEM)
	$(call say,LINK) $(CC) $(LDFLAGS) $^ $(SIM_LIBRARIES) -o $@.new && mv $@.new $@
