$(call shell_tests,tests/tiny/parameters.sh,all $(call elfs,tiny,tests/tiny/costs.c $(ISA_TESTS_tiny)))
