# Abstract commands, as the specification has them, where OpenOCD does not go by itself.

poll off
set ERRORS {none busy unsupported exception not_halted}
set READ_A0 0x32100a
set READ_A0_LOW 0x22100a
set RUN 0x40000

proc expect_error {what expected} {
    while {[dm_read abstractcs] & 0x1000} {}
    expect "the error of $what" [lindex $::ERRORS [expr {[dm_read abstractcs] >> 8 & 7}]] $expected
    dm_write abstractcs 0x700
}

proc run_words {what first second expected} {
    dm_write progbuf0 $first
    dm_write progbuf1 $second
    dm_write command $::RUN
    expect_error $what $expected
}

put a0 0x1111111122222222
put pc $at(sleeps)
dm_write data1 7
dm_write command $READ_A0_LOW
expect "a narrow read" "[dm_read data1] [dm_read data0]" "0x7 0x22222222"

foreach command {0x42100a 0x3a100a 0x321020 0x01000000 0x02200000} {
    dm_write command $command
    expect_error $command unsupported
}

# No command starts while an error stands.
dm_write command 0x01000000
dm_write command $READ_A0
expect data1 [dm_read data1] 7
expect_error "the first" unsupported

run_words "four c.addi" 0x05050505 0x05050505 none
dm_write abstractauto 0x20000
dm_write progbuf1 0x00100073
dm_write abstractauto 0
dm_write command $READ_A0
expect a0 [dm_read data0] 0x22222228

run_words wfi 0x10500073 0x00100073 none
foreach {name word} {ecall 0x73 illegal 0 "an endless loop" 0x6f mret 0x30200073} {
    run_words $name $word 0x00100073 exception
}

# Two of fence.i outlast a scan.
dm_write progbuf0 0x100f
dm_write progbuf1 0x100f
dm_write command $RUN
dm_write data0 1
expect_error "an early write" busy
expect data0 [dm_read data0] 0x22222228

dm_write dmcontrol $RESUME
expect "resumeack, running and halted" [expr {[dm_read dmstatus] & 0x30f00}] 0x30c00
dm_write command $READ_A0
expect_error "a running hart" not_halted

dm_write dmcontrol 3
expect "havereset and unavailable" [expr {[dm_read dmstatus] & 0xc3f00}] 0xc3000
dm_write dmcontrol 0
expect dmcontrol [dm_read dmcontrol] 0
