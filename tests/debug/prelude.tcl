# What the OpenOCD scripts share. It leaves the hart halted out of reset, with the program loaded.

set CAUSES {none ebreak trigger request step}

proc expect {what actual expected} {
    if {$actual != $expected} {
        error "$what is $actual, not $expected"
    }
}

proc expect_failure {command} {
    if {![catch {uplevel $command}]} {
        error "$command did not fail"
    }
}

proc get {name} {
    return [lindex [get_reg -force $name] 1]
}

proc put {name value} {
    set_reg [list $name [format 0x%lx $value]]
}

proc expect_reg {name expected} {
    expect $name [get $name] $expected
}

proc cause {} {
    return [lindex $::CAUSES [expr {[get dcsr] >> 6 & 7}]]
}

proc expect_halt {cause label {offset 0}} {
    expect "the pc for $label+$offset" [get pc] [expr {$::at($label) + $offset}]
    expect "the cause at $label" [cause] $cause
}

proc run_from {label} {
    resume $::at($label)
    wait_halt 60000
}

# The module's registers, for what OpenOCD's own commands are too slow or too careful to do.
array set DM {
    data0 0x04 data1 0x05 dmcontrol 0x10 dmstatus 0x11 abstractcs 0x16 command 0x17
    abstractauto 0x18 progbuf0 0x20 progbuf1 0x21
}
set HALT 0x80000001
set RESUME 0x40000001

proc dm_write {name value} {
    riscv dmi_write $::DM($name) $value
}

proc dm_read {name} {
    return [string trim [riscv dmi_read $::DM($name)]]
}

init
reset halt
expect_reg pc 0x1000
load_image program.elf
