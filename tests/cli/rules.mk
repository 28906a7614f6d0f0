# The command as a user meets it.
$(foreach file,$(filter-out %/common.sh,$(wildcard tests/cli/*.sh)),$(call shell_tests,$(file),all))
