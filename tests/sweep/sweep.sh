# What-if settings, and `tandem sweep`. tests/fuzz runs many more settings in lockstep.

# shellcheck source=tests/cli/common.sh
source "$ROOT/tests/cli/common.sh"

workload=(-O2 "$HERE/workload.c")

# column NAME FILE: on one line.
column() {
    awk -F, -v name="$1" 'NR == 1 { while (++i < NF && $i != name); next } { print $i }' "$2" | xargs
}

shapes_in() {
    xmllint --xpath "count(//*[@class='series']/*[local-name()='$2'])" "$1"
}

# expect_slower CONFIG KEY=VALUES [OPTION...]: each value takes more cycles than the one before.
expect_slower() {
    tandem sweep --config "$1" --set "${@:2}" "$1.elf" -o out.csv 2>stderr
    column cycles out.csv | xargs -n1 | sort -c -n -u || fail "$(cat out.csv)"
}

test_each_setting_has_its_effect() {
    for config in fast tiny; do
        tandem cc --config $config "${workload[@]}" -o $config.elf
        expect_slower $config forwarding=on,off
        expect_slower $config predictor=static,none
        tandem sweep --config $config --set predictor=bimodal,gshare --set pht_entries=256,16K \
            $config.elf -o out.csv
        expect_equal "$(column cycles out.csv | xargs -n1 | sort -u | wc -l)" 4
    done
    expect_slower fast icache_bytes=8K,1K,512
    expect_slower fast dcache_bytes=8K,1K,512
    expect_slower fast cache_ways=4,2,1 --set dcache_bytes=512
    expect_slower fast memory_latency=1,2,64
    expect_slower fast btb_entries=1K,16
    expect_slower tiny multiplier_latency=1,2,32
    expect_slower tiny memory_ports=2,1
    tandem sweep --set cache_line_bytes=64,32,16 fast.elf -o out.csv
    column data_misses out.csv | xargs -n1 | sort -c -n -u
}

test_a_setting_without_effect_is_refused() {
    expect_sentence 125 'multiplier_latency has no effect on fast.*--config tiny' \
        run --set multiplier_latency=3 x.c
    expect_sentence 125 'memory_ports has no effect on fast' run --set memory_ports=2 x.c
    for setting in {i,d}cache_bytes=1K Cache-Ways=1 cache_line_bytes=16 btb_entries=16 \
        memory_latency=5 memory=sdram16; do
        expect_sentence 125 'no effect on tiny.*--config fast' run --config tiny --set "$setting" x.c
    done
    expect_sentence 125 'no effect with predictor=static' run --config tiny --set pht_entries=256 x.c
    expect_sentence 125 'no effect with predictor=none' config --set btb_entries=16 --set predictor=none
    expect_sentence 125 'no effect on SDRAM' run --board ulx3s-85f --set memory_latency=5 x.c
    expect_sentence 125 'no effect in the isa engine' run --engine isa --set forwarding=off x.c
    expect_sentence 125 'no effect on tiny' sweep --config tiny --set cache_ways=1,2 x.c
}

test_a_row_is_what_run_reports() {
    expect_status 0 tandem sweep --set dcache_bytes=512,1K --set 'Predictor=none, GSHARE' \
        --set btb_entries=16 "${workload[@]}"
    expect_in stdout '^config,dcache_bytes,predictor,btb_entries,stop_reason,exit_status,cycles,'
    expect_equal "$(column dcache_bytes stdout)" '512 512 1024 1024'
    expect_equal "$(column predictor stdout)" 'none gshare none gshare'
    tandem run --engine timing --set dcache_bytes=1K --set btb_entries=16 --stats stats.json \
        "${workload[@]}"
    for pair in cycles:.cycles cpi:.cpi lost_load_use:.lost_cycles.load_use data_misses:.events.data_misses; do
        expect_equal "$(column "${pair%:*}" stdout | cut -d' ' -f4)" "$(jq "${pair#*:}" stats.json)"
    done
}

test_each_point_is_compiled_for_its_machine() {
    tandem sweep --config fast,tiny --set forwarding=on,off "${workload[@]}" -o out.csv
    expect_equal "$(column stop_reason out.csv)" 'exit exit exit exit'
    expect_equal "$(awk -F, '{ print NF }' out.csv | uniq | wc -l)" 1
}

test_lockstep_agrees_with_the_timing_engine() {
    for engine in timing lockstep; do
        tandem sweep --engine $engine --config tiny --set forwarding=on,off "${workload[@]}" \
            -o $engine.csv
    done
    cmp timing.csv lockstep.csv
}

test_plots() {
    tandem cc "${workload[@]}" -o '<a&b>.elf'
    tandem sweep --set dcache_bytes=512,1K,2K --set cache_ways=1,2 ./*.elf --plot lines.svg
    expect_equal "$(shapes_in lines.svg circle) $(shapes_in lines.svg path)" '6 4'
    expect_equal "$(xmllint --xpath 'string(//*[@font-size=15])' lines.svg)" '<a&b>.elf: cycles'
    tandem sweep --set forwarding=on,off ./*.elf --plot bars.svg --plot-column cpi -o out.csv
    local heights
    heights=$(sed -n "s/^<rect x=.*height='\(.*\)'.*/\1/p" bars.svg | xargs)
    awk '{ exit ($1 / $2 - $3 / $4) ^ 2 > 1e-5 }' <<<"$heights $(column cpi out.csv)"
}

test_a_run_that_fails_has_a_row_and_no_point() {
    expect_status 124 tandem sweep --set memory_latency=1,64 --set dcache_bytes=512 \
        --max-cycles 150k "${workload[@]}" -o out.csv --plot plot.svg
    expect_equal "$(column stop_reason out.csv)" 'exit max_cycles'
    expect_equal "$(shapes_in plot.svg circle)" 1
}

test_bad_input() {
    echo good >out.csv
    echo 'int main(' >broken.c
    expect_status 125 tandem sweep --config fast,tiny broken.c -o out.csv
    expect_equal "$(cat out.csv)" good
    expect_sentence 125 'nothing to vary' sweep --set forwarding=off x.c
    expect_sentence 125 "cache_ways cannot be '3'" sweep --set cache_ways=1,2,3 x.c
    expect_sentence 125 "cache_ways cannot be ''" sweep --set cache_ways=1, x.c
    expect_sentence 125 'given twice' sweep --set cache_ways=1 --set cache-ways=2 x.c
    expect_sentence 125 '10,000 combinations' sweep --set "rom_bytes=$(seq -s, 101)" \
        --set "clock_hz=$(seq -s, 100)" x.c
    expect_sentence 125 'would have 9 series' sweep --set forwarding=on,off \
        --set "memory_latency=$(seq -s, 9)" --plot x.svg x.c
    expect_sentence 125 'would write the same file' sweep --set forwarding=on,off --stats s.json x.c
    expect_sentence 125 'would be overwritten' sweep --set forwarding=on,off -o broken.c x.c
}
