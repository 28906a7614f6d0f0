# `tiny` loses the cycles that docs/tiny.md says it does, and stays in lockstep when its parameters
# change. tests/isa runs it with its defaults.

PROGRAMS=$ROOT/build/elf/tiny/tests
TEXTBOOK=(--set memory_ports=2 --set predictor=none --set multiplier_latency=1)
UNFORWARDED=(--set forwarding=off --set predictor=gshare --set pht_entries=256 --set multiplier_latency=3)

run() {
    expect_status 0 tandem run --config tiny --max-cycles 20M "$@"
}

expect_costs() {
    local cost
    for cost; do expect_in stdout "^$cost\$"; done
}

test_default_costs() {
    run "$PROGRAMS/tiny/costs.elf"
    expect_costs use=0 load=1 load_use=2 store=1 device=2 csr_use=1 csr_write=3 jal=1 jalr=3 \
        taken=3 not_taken=0 mulw=2 mul=4 mulh=8 divw=35 rem=131
}

test_textbook() {
    run "${TEXTBOOK[@]}" "$PROGRAMS/tiny/costs.elf"
    expect_costs use=0 load=0 load_use=1 store=0 jal=3 taken=3 not_taken=0 mulw=0 mul=0 mulh=0
    run "${TEXTBOOK[@]}" "$PROGRAMS"/isa/*.elf
}

test_unforwarded() {
    run "${UNFORWARDED[@]}" "$PROGRAMS/tiny/costs.elf"
    expect_costs use=2 load=1 load_use=2 csr_use=2 jal=1 mulw=2 mul=2 mulh=2
    run "${UNFORWARDED[@]}" "$PROGRAMS"/isa/*.elf
}

test_extensions_are_refused() {
    expect_status 125 tandem config --config tiny --set ext_a=1
    expect_in stderr 'tiny pipeline has no ext_a'
}
