# What coverage.sh and mutate.sh share. Both run in the top folder, after make has built the suite,
# and with $DIRECTED naming the directed tests of every preset.

export build=$PWD/build here=$PWD/tests/measure
export TANDEM_CACHE=$build/cache

# use_variant LINE: sets `options` and `programs` for a line of tests/fuzz/variants.txt. The directed
# tests are built for the presets, so a variant with settings gets only one, which suits them all.
use_variant() {
    local settings setting elf
    read -r config settings <<<"$1"
    options=(--config "$config") programs=()
    for setting in $settings; do
        options+=(--set "$setting")
    done
    for elf in $DIRECTED; do
        if [[ $settings && $elf == */tiny/*/branches.elf || ! $settings && $elf == */$config/* ]]; then
            programs+=("$PWD/$elf")
        fi
    done
}
