PLANTED_RTL := $(BUILD)/tests/planted-rtl/files.f

$(PLANTED_RTL): tests/lockstep/plant.sh $(RTL_SOURCES)
	$(call say,PLANT) $< rtl $(@D)

$(call shell_tests,tests/lockstep/faults.sh,all $(PLANTED_RTL))

$(call c_test,lockstep/differences,tests/lockstep/differences.c sim/lockstep/differences.c \
    sim/support/message.c $(MODEL_SOURCES))
