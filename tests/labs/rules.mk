$(foreach file,assembly,$(call shell_tests,tests/labs/$(file).sh,all))
