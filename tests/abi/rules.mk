$(foreach file,breaches lawful calls,$(call shell_tests,tests/abi/$(file).sh,all))
