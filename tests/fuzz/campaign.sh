#!/bin/bash
# campaign.sh FUZZ-OPTION...: runs `tandem fuzz` on each line of variants.txt, which is a
# configuration and its settings. The presets get four times as many programs as $COUNT.
set -euo pipefail

status=0
while read -r config settings; do
    options=(--config "$config" --count $((${#settings} ? COUNT : 4 * COUNT)))
    for setting in $settings; do
        options+=(--set "$setting")
    done
    echo "$config $settings"
    tandem fuzz "${options[@]}" "$@" </dev/null 2>&1 | grep -v '^pass ' || status=1
done <"$(dirname "$0")/variants.txt"
exit $status
