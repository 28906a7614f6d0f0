# A halt at any moment changes nothing that the program computes.

set ROUNDS 2000

put a0 $ROUNDS
run_from churn
set checksum [get a1]
set length [get a2]

put a0 $ROUNDS
step $at(churn)
poll off
put dcsr 0x8003
for {set i 0} {$i < 150} {incr i} {
    dm_write dmcontrol $RESUME
    runtest [expr {$i % 5}]
    dm_write dmcontrol $HALT
    expect allhalted [expr {[dm_read dmstatus] >> 9 & 1}] 1
}
dm_write dmcontrol 1
expect cause [cause] request
expect "whether it is under way" [expr {[get a0] > 0 && [get a0] < $ROUNDS - 150}] 1
poll on
resume
wait_halt 60000
expect_reg a1 $checksum
expect_reg a2 $length
foreach name {mepc mcause mtval} {
    expect_reg $name 0
}

expect_reg mcycle [get mcycle]

resume $at(sleeps)
expect state [tandem curstate] running
halt
expect_halt request sleeps 4

# A reset takes the debugger's settings with it, and without a halt the boot ROM runs.
bp 0x1000 2 hw
reset run
halt
expect cause [cause] request
expect "the pc's page" [expr {[get pc] >> 12 in {1 2}}] 1
expect_reg mtvec 0
