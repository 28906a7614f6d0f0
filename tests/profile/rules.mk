$(call shell_tests,tests/profile/profile.sh,all)
