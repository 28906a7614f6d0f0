# Each lab's starter fails its check; then its handout is followed, and ends with a check that passes.
source "$HERE/handout.sh"

# lab NAME SCORE: the starter earns SCORE.
lab() {
    mkdir labs
    cp -R "$ROOT/labs/$1" labs
    [[ -e rtl ]] || ln -s "$ROOT/rtl" rtl
    cd "labs/$1" || return
    rm -rf answer.s rtl # from following the handouts in the checkout
    expect_status 1 tandem grade
    expect_in stdout "^$1: $2 of 10$"
    follow_handout
}

test_1_return_values() {
    lab 1-return-values 0

    # The starter lacks answer.s; with the compiler's, each test fails on what it prints.
    cp "$ROOT/labs/1-return-values/functions.s" .
    tandem cc -O1 -S answer.c
    expect_status 1 tandem grade
    expect_equal "$(grep -c 'FAIL.*of the output' stdout)" 3
}

test_2_stack_frames() { lab 2-stack-frames 0; }
test_3_relocations() { lab 3-relocations 0; }
test_4_hazards() { lab 4-hazards 2; }
test_5_forwarding() { lab 5-forwarding 0; }
test_6_branch_prediction() { lab 6-branch-prediction 2; }
test_7_caches() { lab 7-caches 2; }

# It changes Tandem, so it gets a copy, with the objects that need no rebuilding.
test_8_new_instruction() {
    mkdir -p build/obj
    cp -a "$ROOT"/{Makefile,.ci,boards,firmware,model,rtl,sim,tests} .
    cp -a "$ROOT"/build/{tandem,libtandem.a,boot.elf,guest-include,runtime,simulators,source,view} build
    cp -a "$ROOT"/build/obj/{firmware,model,sim,libtandem.o,no-fpu,lp64,lp64d} build/obj
    export PATH=$PWD/build:$PATH CFLAGS=-O1 MAKEFLAGS=''
    lab 8-new-instruction 0
}

test_a_wrong_figure_is_noticed() {
    mkdir lab
    # shellcheck disable=SC2016
    printf '```console\n$ echo 12.5 cycles\n12.0 cycles\n```\n' >lab/README.md
    if (cd lab && follow_handout) 2>stderr; then fail 'it passed'; fi
    expect_in stderr 'does not print: 12.0 cycles'
}
