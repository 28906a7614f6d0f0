# What `tandem view` records, read from its Konata log and from its page's data.

# shellcheck source=tests/view/common.sh
source "$HERE/common.sh"

# Checks the order of a log's commands, and prints the address of each instruction that retires.
retired_in() {
    awk -F '\t' '
        function need(condition) { if (!condition) { print "bad line: " $0 >"/dev/stderr"; exit 1 } }
        NR == 1 { need($0 == "Kanata\t0004") }
        $1 == "C" { need($2 > 0) }
        $1 == "I" { need($2 == started++); live[$2] = 1 }
        $1 ~ /^[LSRW]$/ { need($2 in live) }
        $1 == "L" && $3 == 0 { pc[$2] = substr($4, index($4, ":") - 8, 8) }
        $1 == "W" { need($3 < $2) }
        $1 == "R" { delete live[$2]; if (!$4) { need($3 == retired++); print pc[$2] } }
        END { for (id in live) need(0) }' "$1"
}

window_of() {
    query "$1" '.run.window | [.first, .end, .opening]'
}

# expect_faithful ARGUMENT...: the view has the run's instructions, lost cycles and flushes.
expect_faithful() {
    tandem view --cycles : -o page.html --konata log --trace trace --stats stats.json "$@" >stdout
    retired_in log >retired
    cmp retired <(sed 's/.*: . 0x........\(........\) (.*/\1/' trace)
    # shellcheck disable=SC2016
    expect_equal "$(query page.html '.texts as $texts | .cycles.cause | values | map($texts[.]) |
        group_by(.) | map(select(.[0] != "") | [.[0], length])')" \
        "$(jq -c '.lost_cycles | to_entries | map(select(.value > 0) | [.key, .value]) | sort' stats.json)"
    expect_equal "$(query page.html '.notes.kind | values | map(select(. == 1)) | length')" \
        "$(query page.html '.cycles.flush | values | map(select(. > 0)) | length')"
}

test_the_view_repeats_the_run_with_its_input_and_noise() {
    for config in fast tiny; do
        echo 'some input' | expect_faithful --config $config --bus-noise 3 "$EXAMPLES/echo.c"
        grep -qi 'some input' stdout
    done
}

test_traps_and_atomics_are_followed() {
    bare traps.elf 'lla t0, 1f; csrw mtvec, t0; li a0, 0x80001000; amoadd.d a1, a0, (a0); fence.i
        ld a1, 1(a0); .balign 4; 1: li t0, 0x5555; li t1, 0x100000; sw t0, 0(t1)' \
        -march=rv64ima_zicsr_zifencei -mabi=lp64
    expect_faithful traps.elf
    expect_in log 'ends one of its three passes' 'traps: .*misaligned' 'which is never cached' \
        'waiting for the CSR file' 'to write back its dirty lines'
}

test_sentences_of_fast() {
    link fast
    tandem view hazards.elf --konata log
    expect_in log "waits for a5, loaded by the ld at $(address_of load)\." \
        "takes a5, loaded by the ld at $(address_of load), straight from the late stage\." \
        "takes a3, computed by the add at $(address_of sum), straight from the execute stage" \
        "takes a6, loaded by the ld at $(address_of link), .* could leave issue without it" \
        "misses in the data cache at $(address_of cell); (.* and )?it is fetched again" \
        "waits behind the div at $(address_of divide), which must run alone" \
        'stays in late, waiting for the divider' \
        "was predicted to fall through, but is taken; .* fetch goes to $(address_of again)"
}

test_floating_point() {
    echo 'main: li a0, 2; 1: fcvt.d.l fa0, a0; fadd.d fa1, fa0, fa0; nop; nop; nop; nop
        fneg.d fa2, fa0; frflags a1; fsqrt.d fa3, fa1; addi a0, a0, -1; bnez a0, 1b; ret' >a.s
    tandem view --config full --engine timing a.s --function main --konata log -o page.html
    expect_in log 'waits for fa0, which the fcvt.d.l at' 'one write port' 'waits for the flags' \
        'waiting for the floating-point unit' 'fa1 = 4\.'
    expect_equal "$(query page.html '.states | has("fcsr")')" true
}

test_sentences_of_tiny() {
    link tiny
    tandem view --config tiny hazards.elf --function main --konata log
    expect_equal "$(grep -c "waits for a5, loaded by the ld at $(address_of load)\." log)" 3
    expect_in log "takes a5, loaded by the ld at $(address_of load), straight from the writeback" \
        "takes a3, computed by the add at $(address_of sum), straight from the memory stage" \
        'stays in execute, waiting for the divider' 'was predicted taken, but falls through' \
        "dropped by the bne at $(address_of branch) \(mispredict\)"
}

test_translation() {
    expect_faithful --config full --engine timing "$HERE/paged.c"
    expect_in log 'whose page is not in the instruction TLB' 'empties both TLBs' \
        'misses in the data TLB at 0xffffffc0' 'traps: store page fault' \
        'waits for fa[0-9], which the fm[a-z.]+ at 0xffffffc0[0-9a-f]{8} has still to write'
    query page.html '.texts[]' >texts
    expect_in texts 'for 0xffffffc0.* reads 1 of .* finds the page at 0x80' 'for 0x40000000 .* a fault'
}

test_without_forwarding_nothing_is_bypassed() {
    for config in fast tiny; do
        link $config
        tandem view --config $config --engine timing --set forwarding=off hazards.elf --konata log
        expect_in log "waits for a3, computed by the add at $(address_of sum), .*forwarding is off"
        expect_equal "$(grep -c '^W' log)" 0
    done
}

test_a_call_can_be_chosen() {
    link fast
    tandem view --engine timing hazards.elf --function work --call 2 -o page.html --konata log
    expect_equal "$(grep -c 'a3 = 0x4\. ' log) $(grep -c 'a3 = 0x2\. ' log)" '1 0'
    expect_sentence 125 'no function named play' view hazards.elf --function play -o page.html
    expect_sentence 125 'use --call 3 or less' view -q hazards.elf --function work --call 4 -o page.html
    expect_equal "$(query page.html .run.program)" hazards.elf
}

test_a_long_run_says_what_is_left_out() {
    main_is 'for (volatile int i = 0; i < 50000; i++); return 3;'
    tandem cc main.c -o main.elf
    expect_status 3 tandem view --engine timing main.elf -o page.html
    expect_in stderr 'page.html shows cycles .* leaves out the [0-9,]+ before and the [0-9,]+ after'
    expect_equal "$(window_of page.html | jq '.[1] - .[0]')" 100000
    expect_status 3 tandem view --engine timing main.elf --cycles 200k:200099 -o page.html
    expect_equal "$(window_of page.html)" '[200000,200100,200000]'
    expect_sentence 125 'the run ended in cycle' view -q main.elf --engine timing --cycles 1G: -o x.html
}

test_a_run_that_traps_gets_its_page() {
    bare trap.elf 'li a0, 1; unimp'
    expect_status 123 tandem view trap.elf -o page.html --konata log
    expect_in log 'traps: illegal instruction'
    expect_equal "$(grep -c replay stderr)" 0
}

test_ctrl_c_still_gives_a_page() {
    main_is 'puts("started"); for (volatile int i = 0;; i = 0);'
    mkfifo output
    tandem view --engine timing main.c --cycles :999 -o page.html >output &
    read -r <output
    kill -INT $!
    expect_status 130 wait $!
    expect_equal "$(query page.html .run.stop_reason)" interrupted
}

test_bad_input() {
    main_is ''
    expect_sentence 125 'add -o page.html' view main.c
    expect_sentence 125 'would be overwritten' view main.c -o main.c
    expect_sentence 125 'would both write' view main.c -o x.html --konata x.html
    expect_sentence 125 'use --engine lockstep or timing' view main.c -o x.html --engine isa
    expect_sentence 125 'give only one' view main.c -o x.html --cycles 1:2 --function main
    expect_sentence 125 '500,000 cycles at most' view main.c -o x.html --cycles 0:1M
    expect_sentence 125 'add --function' view main.c -o x.html --call 2
    expect_equal "$(echo x.*)" 'x.*'
}
