# The calling convention, between assembly and each pair of compilers, in lockstep.
source "$HERE/tools.sh"

gcc_cc() {
    tandem cc --config tiny "$@"
}

conforms() {
    local caller=$1 callee=$2 level config
    for level in -O0 -O2; do
        "${caller}_cc" $level -mcmodel=medany -mno-relax -c "$HERE/convention/caller.c"
        "${callee}_cc" $level -mcmodel=medany -mno-relax -c "$HERE/convention/callee.c"
        for config in $(configs); do
            expect_status 0 tandem run --config "$config" "$HERE"/convention/{main.c,assembly.S} \
                caller.o callee.o
            expect_equal "$(<stdout)" '11 cases conform'
        done
    done
}

test_gcc_calls_gcc() {
    conforms gcc gcc
}

test_gcc_calls_clang() {
    conforms gcc clang
}

test_clang_calls_gcc() {
    conforms clang gcc
}
