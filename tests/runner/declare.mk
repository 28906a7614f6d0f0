# How an area declares its tests. Each becomes the target test/NAME.

TESTS :=
RESULTS := $(BUILD)/results

# $(call test,NAME,PREREQUISITES,COMMAND): passes if COMMAND, run in the top folder, exits with 0.
test = $(eval $(call test_rule,$(strip $1),$2,$3))
define test_rule
TESTS += $1
.PHONY: test/$1
test/$1: $2
	@tests/runner/run-one.sh $(RESULTS) $1 '$(subst ','\'',$(subst $$,$$$$,$(strip $3)))'
endef

# $(call c_test,NAME,SOURCES[,LIBRARIES]): a cmocka program, run plain and under the sanitizers.
c_test = $(eval $(call c_test_rules,$(strip $1),$2,$3))
define c_test_rules
HOST_TEST_SOURCES += $2
$(BUILD)/tests/$1: $(call objects,$2)
	$$(call say,LINK) $$(CC) $$(LDFLAGS) $$^ $3 -lcmocka -o $$@
$(BUILD)/tests/$1-sanitized: $(call sanitized_objects,$2)
	$$(call say,LINK) $$(CC) $$(LDFLAGS) $$(SANITIZE) $$^ $3 -lcmocka -o $$@
$(foreach name,$1 $1-sanitized,$(call test,$(name),$(BUILD)/tests/$(name),$(BUILD)/tests/$(name)))
endef

# $(call shell_tests,tests/AREA/FILE.sh,PREREQUISITES): each function test_CASE in the file becomes
# the test AREA/FILE/CASE. See shell-case.sh for what it can use.
shell_tests = $(foreach case,$(shell sed -n 's/^test_\([a-z0-9_]*\)().*/\1/p' $1), \
    $(call test,$(patsubst tests/%.sh,%,$(strip $1))/$(case),$2, \
        tests/runner/shell-case.sh $1 $(case)))
