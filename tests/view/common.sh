# What the viewer's tests share.

# shellcheck source=tests/cli/common.sh
source "$ROOT/tests/cli/common.sh"

# link CONFIG: makes hazards.elf.
link() {
    tandem cc --config "$1" -g "$HERE/hazards.s" -o hazards.elf
}

address_of() {
    riscv64-unknown-elf-nm hazards.elf | sed -n "s/^0*\(.*\) . $1\$/0x\1/p"
}

# query PAGE FILTER: runs jq on a page's data. `values` undoes a column's differences.
query() {
    sed -n '/id="data">$/,/^<\/script>/p' "$1" | sed '1d;$d' |
        jq -cr "def values: [foreach .[] as \$step (0; . + \$step)]; $2"
}
