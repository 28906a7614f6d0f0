# shellcheck source=tests/firmware/tools.sh
source "$ROOT/tests/firmware/tools.sh"

# by_clang SOURCE FLAG...: makes clang.o.
by_clang() {
    clang_cc -mcmodel=medany -mno-relax -I "$ROOT/firmware/include" -g -c "$@" -o clang.o
}
