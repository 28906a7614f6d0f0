# The waveform's simulator is the one that tests/lockstep builds.
$(call shell_tests,tests/outputs/whole.sh,all $(PLANTED_RTL))
