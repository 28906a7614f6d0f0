# Random packets, to a server under the sanitizers.
# shellcheck disable=SC2016,SC2154 # `$` is the protocol's, and debugging.sh sets variables

# shellcheck source=tests/gdb/debugging.sh
source "$HERE/debugging.sh"

test_random_packets() {
    local seed=${GDB_FUZZ_SEED:-1}
    touch gdb
    for machine in fast:lockstep tiny:timing full:isa; do
        on $machine "$HERE/waits.c"
        TANDEM=tandem-sanitized serve --max-cycles 300k "${run[@]}"
        exec 3<>"/dev/tcp/127.0.0.1/$port"
        {
            "$ROOT/build/tests/gdb/packets" $((seed++)) "${GDB_FUZZ_PACKETS:-1000}"
            printf '$qSupported#37$k#6b'
        } >&3 &
        cat <&3 >replies || fail "$(tail -n 40 stderr)"
        wait "$server" || [[ $? =~ ^(123|124|137)$ ]] || fail "$(tail -n 40 stderr)"
        tail -c 40 replies | grep -qaF 'ReverseStep+#' || fail "it stopped answering: $(tail -n 40 stderr)"
        expect_equal "$(grep -caE 'Sanitizer|runtime error' stderr)" 0
        for reply in OK E01 E0e T05awatch 'O[0-9a-f]{40}' 'F[0-9a-f]+;'; do
            grep -qaE "[$]$reply" replies || fail "no packet was answered with $reply"
        done
    done
}
