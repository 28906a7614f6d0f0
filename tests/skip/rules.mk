# tests/lockstep makes the RTL with the planted faults.
$(call shell_tests,tests/skip/skip.sh,all $(PLANTED_RTL))
