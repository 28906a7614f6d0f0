#!/bin/bash
# summarise.sh RESULTS NAME...: counts the tests. One that could not be built has failed.
set -eu
results=$1
shift

failed=0
for name; do
    if [[ ! -e $results/$name.passed ]]; then
        echo "failed: make test/$name"
        failed=$((failed + 1))
    fi
done
echo "$(($# - failed)) passed, $failed failed"
((failed == 0))
