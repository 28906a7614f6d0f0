$(call shell_tests,tests/peripheral/peripheral.sh,all)
