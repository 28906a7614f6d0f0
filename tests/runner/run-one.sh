#!/bin/bash
# run-one.sh RESULTS NAME COMMAND: runs one test, and shows its output only if it fails.
set -u
result=$1/$2 name=$2 command=$3
readonly seconds_allowed=${TEST_TIMEOUT:-600}
export TANDEM_CACHE=$PWD/build/cache # tests leave the user's own alone

mkdir -p "$(dirname "$result")"
rm -f "$result.passed"
timeout "$seconds_allowed" bash -eo pipefail -c "$command" >"$result.log" 2>&1 </dev/null
status=$?
if ((status == 0)); then
    touch "$result.passed"
    echo "  pass      $name"
else
    echo "  FAIL      $name (status $status after $SECONDS s)"
    tail -n 100 "$result.log" | sed 's/^/    | /'
    echo "    The command was: $command"
    echo "    Repeat it with:  make test/$name"
    exit 1
fi
