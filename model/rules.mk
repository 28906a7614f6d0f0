# libtandem: the ISA model, the timing models and the configuration table.

MODEL_SOURCES := $(wildcard model/*.c model/*/*.c)
MODEL_HEADERS := $(wildcard model/include/tandem/*.h) model/config.def

# One object that exports only tandem_*, so that the library's inner names cannot clash with a user's.
$(BUILD)/obj/libtandem.o: $(call objects,$(MODEL_SOURCES))
	$(call say,LD) $(LD) -r $^ -o $@ && objcopy --wildcard --keep-global-symbol='tandem_*' $@

$(LIBTANDEM): $(BUILD)/obj/libtandem.o
	$(call say,AR) rm -f $@; $(AR) rcs $@ $<

all: $(LIBTANDEM)

# Tracking variables through the interpreter's hundreds of labels doubles its time to compile.
$(call objects,model/isa/threaded.c) $(call sanitized_objects,model/isa/threaded.c): CFLAGS += -g1

# Under the sanitizers, inlining each operation into its label takes minutes.
$(call sanitized_objects,model/isa/threaded.c): CFLAGS += -DALWAYS_INLINE='static inline' -fno-inline
