$(foreach file,assembly grade labs,$(call shell_tests,tests/labs/$(file).sh,all))
