# Triggers halt before the instruction acts, and only on the path that is taken.

set byte [expr {$at(cells) + 12}]
put a0 0x1111111111111111

bp $at(not_taken) 4 hw
wp $byte 1 r
run_from accesses
expect_halt trigger loads_byte
resume
wait_halt 60000
expect_halt trigger swaps
rwp $byte

write_memory $byte 8 0x77
wp $byte 1 w
run_from accesses
expect_halt trigger stores_over
expect "the byte before the store" [read_memory $byte 8 1] 0x77
resume
wait_halt 60000
expect_halt trigger swaps
expect "the byte before the swap" [read_memory $byte 8 1] 0x11
resume
wait_halt 60000
expect_halt ebreak accesses_end
rwp $byte

foreach label {swaps stores_over loads_byte} {
    bp $at($label) 4 hw
}

# All four are in use.
expect_failure {bp $at(calls) 4 hw}
foreach label {loads_byte stores_over swaps} {
    run_from accesses
    expect_halt trigger $label
    rbp $at($label)
}
