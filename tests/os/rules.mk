# What an operating system needs, tried on small stand-ins; and Linux itself, which is slow to build.
$(call shell_tests,tests/os/disk.sh,all $(call elfs,full,tests/os/driver.c))
$(call shell_tests,tests/os/console.sh,all $(call elfs,full,tests/os/shell.c))
$(call shell_tests,tests/os/start.sh,all)

ifdef WITH_LINUX
$(call shell_tests,tests/os/linux.sh,$(TANDEM) $(LINUX_IMAGE))
endif

.PHONY: linux-test
linux-test: linux-image ## boot Linux and check what commands print: [ENGINE=lockstep]
	@LINUX_ENGINE=$(or $(ENGINE),timing) $(MAKE) run-tests ONLY=os/linux/$(ONLY) WITH_LINUX=1
