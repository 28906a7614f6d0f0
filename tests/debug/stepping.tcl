# A step runs one instruction or takes one trap, whatever the pipeline needs for it.

put a0 4
run_from churn
expect_halt ebreak churn_end
set checksum [get a1]
set length [expr {[get a2] + 1}]

put a0 4
step $at(churn)
expect_halt step churn 4
for {set i 0} {$i < $length} {incr i} {
    dm_write dmcontrol $RESUME
}
expect_halt step churn_end
expect_reg a1 $checksum
expect_reg minstret $length

step
expect_halt ebreak churn_end

step $at(calls)
expect_halt step skip
expect_reg mepc $at(calls)
expect_reg mcause 11

step $at(sleeps)
expect_halt step sleeps 4

# An interrupt waits while the hart is halted or steps, and comes when it runs.
write_memory 0x02004000 64 0
put mie 0x80
put mstatus 0x1808
step $at(interrupted)
expect_halt step interrupted 4
bp $at(skip) 4 hw
run_from interrupted
expect_halt trigger skip
expect_reg mepc $at(interrupted)
expect_reg mcause 0x8000000000000007
rbp all

# dpc cannot hold this address, so the step goes on to the fault.
put a0 0x100080000000
step $at(jumps_far)
expect_halt step skip
expect_reg mepc 0x100080000000
