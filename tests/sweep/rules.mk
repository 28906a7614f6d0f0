$(call shell_tests,tests/sweep/sweep.sh,all)
