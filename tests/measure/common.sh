# What coverage.sh and mutate.sh share. Both run in the top folder, after make has built the suite.

export build=$PWD/build here=$PWD/tests/measure
export TANDEM_CACHE=$build/cache

# use_variant LINE: sets `options` for a line of tests/fuzz/variants.txt. The directed tests are
# built for the presets, so a variant with settings gets only one, which suits them all.
use_variant() {
    local settings setting
    read -r config settings <<<"$1"
    options=(--config "$config")
    for setting in $settings; do
        options+=(--set "$setting")
    done
    # shellcheck disable=SC2034
    if [[ $settings ]]; then
        programs=("$build/elf/tiny/tests/isa/branches.elf")
    else
        programs=("$build/elf/$config"/tests/isa/*.elf)
    fi
}
