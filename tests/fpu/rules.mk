FPU_TEST         := $(BUILD)/tests/fpu/arithmetic
FPU_TEST_SOURCES := $(wildcard tests/fpu/*.c)
FPU_TEST_RTL     := rtl/lint.vlt $(filter rtl/fpu/%,$(RTL_SOURCES)) tests/fpu/shim.cpp

HOST_TEST_SOURCES += $(FPU_TEST_SOURCES)

# Verilator's makefile links with these last.
$(FPU_TEST) $(FPU_TEST)-sanitized: export LIBS := -lmpfr

$(FPU_TEST): $(FPU_TEST_RTL) $(call objects,$(FPU_TEST_SOURCES)) $(LIBTANDEM)
	$(call verilate,fpu,-Wall,-O1)

$(FPU_TEST)-sanitized: $(FPU_TEST_RTL) \
        $(call sanitized_objects,$(FPU_TEST_SOURCES) $(MODEL_SOURCES))
	$(call verilate,fpu,-Wall -LDFLAGS '$(SANITIZE)',-O1)

$(call test,fpu/arithmetic,$(FPU_TEST),$(FPU_TEST) 1000000 1)
$(call test,fpu/arithmetic-sanitized,$(FPU_TEST)-sanitized,$(FPU_TEST)-sanitized 200000 2)

.PHONY: fpu-campaign
fpu-campaign: $(FPU_TEST) ## check 100 million floating-point operations against MPFR; takes SEED
	$< 100000000 $(or $(SEED),1)
