$(call shell_tests,tests/view/history.sh,all)
$(call shell_tests,tests/view/browser.sh,all $(PLANTED_RTL))
