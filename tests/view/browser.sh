# The page, in Chromium. visitor.js presses the keys.

# shellcheck source=tests/view/common.sh
source "$HERE/common.sh"

# visit [STEP]: opens page.html, and puts what the visitor saw in the file `seen`.
visit() {
    { echo '<script>'; cat "$HERE/visitor.js"; echo "visit($*)</script>"; } >>page.html
    # Chromium's own sandbox cannot start as root, which CI jobs often are.
    timeout 120 chromium-headless-shell --no-sandbox --disable-gpu --user-data-dir=profile \
        --window-size=1440,860 --dump-dom "file://$PWD/page.html" >seen 2>chromium.log ||
        fail "$(cat chromium.log)"
    expect_in seen '^errors: 0' '^images: 0'
    expect_equal "$(grep -cE 'undefined|NaN|\[object' seen)" 0
}

seen_as() {
    sed -n "s/^$1: //p" seen
}

# visit_hazards CONFIG: checks what both pipelines show. The file is as Windows would save it.
visit_hazards() {
    local name='<b>a & b.s'
    { printf '\xef\xbb\xbf'; sed 's/$/\r/' "$HERE/hazards.s"; } >"$name"
    tandem view --config "$1" "$name" -o page.html --stats stats.json
    visit toTheLoad
    expect_equal "$(seen_as 'back again')" "$(seen_as 'stall cycle')"
    expect_equal "$(seen_as 'last cycle')" "$(jq '.cycles - 1' stats.json)"
    expect_in seen '^heading: &lt;b&gt;a &amp; b.s$' '^first cycle: 0$' \
        '^opening code: 4 main: addi sp, sp, -32 \| .* addi sp,sp,-32$' \
        '^stall story: .*slli a4,a5,0x1 waits for a5, loaded by the ld at 0x' \
        '^stall datapath: .* slli a4,a5,0x1 .* a5 is not ready' \
        '^shifted Registers: .* a4 42 a5 21 .* mstatus 0x1800' \
        '^shifted Stack: work called from .*, 0 bytes main .*, 32 bytes .* sp\+8 [^ ]+ saved s1 .* sp\+24 0x[0-9a-f]+ saved ra' \
        '^branch code: 10 branch: bnez s1, again' \
        "^last CPI: .*The whole run: [0-9,]+ cycles, .* CPI $(printf %.3f "$(jq .cpi stats.json)")"
}

test_fast() {
    visit_hazards fast
    expect_in seen '^branch Predictor: .* bne 1 of 1 T .*History [01]+ .*Return stack' \
        '^stall Caches: Data: [0-9]+ sets of .* bytes ld a5,0\(a1\) is next, at 0x[0-9a-f]+: tag'
}

test_tiny() {
    visit_hazards tiny
    expect_in seen '^branch Predictor: .* bne 0 of 1 T' '^stall Caches: This pipeline has no caches'
}

test_full() {
    tandem view --config full --engine timing "$HERE/paged.c" -o page.html
    visit toThePageFault
    expect_in seen '^fault Registers: .* CSRs, in S mode .* satp 0x80000000000' \
        '^fault datapath: .* 0xffffffc0[0-9a-f]{8} .*flush: tlb_miss' \
        '^fault TLBs: Data: .* 0xffffffc0[0-9a-f]{5}000 0x80[0-9a-f]{3}000 VRWXAD RWX' \
        '^fault Stack: .* 0xffffffc0[0-9a-f]{8} sp\+[0-9]+ 0xffffffc0[0-9a-f]{8} saved ra' \
        '^fault Caches: .* is at 0x80[0-9a-f]{6}: tag'
}

test_mismatch() {
    expect_status 121 tandem view --rtl "$ROOT/build/tests/planted-rtl" -DWRONG_RESULT \
        "$ROOT/tests/lockstep/planted.S" -o page.html
    visit
    expect_in stderr "mismatch in cycle $(seen_as 'opening cycle'):"
    expect_in seen '^open tab: What differs' '^opening story: differs' \
        '^opening Mismatch: .* model RTL value of a2 0x5eed0bad00000040 0x5eed0bad00000041 .* commit'
}
