#!/bin/bash
# shell-case.sh FILE CASE: runs the function test_CASE of FILE in an empty folder, where any failing
# command fails the test. `tandem` is on PATH, $ROOT is the checkout and $HERE is FILE's folder.
set -eEuo pipefail

ROOT=$PWD
HERE=$ROOT/$(dirname "$1")
export ROOT HERE PATH=$ROOT/build:$PATH

fail() {
    echo "$*" >&2
    exit 1
}

# expect_status N COMMAND...: runs COMMAND with its output in the files `stdout` and `stderr`.
expect_status() {
    local expected=$1 status=0
    shift
    "$@" >stdout 2>stderr || status=$?
    ((status == expected)) || fail "$(cat stdout stderr)"$'\n'"$*: status $status, not $expected"
}

# expect_in FILE PATTERN...: each extended regular expression matches some line of FILE.
expect_in() {
    local file=$1 pattern
    shift
    for pattern; do
        grep -qE -- "$pattern" "$file" || fail "$(cat "$file")"$'\n'"$file lacks: $pattern"
    done
}

# expect_equal ACTUAL EXPECTED
expect_equal() {
    [[ $1 == "$2" ]] || fail "got '$1', not '$2'"
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
# shellcheck source=/dev/null
source "$1"
cd "$scratch"
"test_$2"
