# The debugger's view of memory is the program's.

set base 0x80200000
foreach bits {8 16 32 64} {
    set values {}
    for {set i 1} {$i <= 12} {incr i} {
        set value [expr {($i * 0x0123456789abcdef) >> (64 - $bits)}]
        lappend values [format 0x%x $value]
    }
    write_memory $base $bits $values
    expect "$bits-bit memory" [read_memory $base $bits 12] $values
}

# Code that is in the instruction cache already.
run_from patched
expect_reg a0 1
write_memory $at(patched) 32 0x00200513
bp [expr {$at(patched) + 4}] 4
run_from patched
expect_reg a0 2
rbp all

write_memory 0x10010000 8 0xa5
expect LEDs [read_memory 0x10010000 8 1] 0xa5

# A fault ends the access, and leaves the program's trap registers alone.
put fp 0x1234
expect_failure {read_memory 0x40000000 32 1}
expect_failure {write_memory 0x1000 32 0}
expect_failure {get hstatus}
foreach name {mepc mcause mtval} {
    expect_reg $name 0
}
expect_reg fp 0x1234

for {set i 1} {$i < 32} {incr i} {
    reg $i [expr {$i * 0x0101010101010101}]
}
step $at(interrupted)
for {set i 1} {$i < 32} {incr i} {
    expect x$i [lindex [reg $i force] end] [expr {$i * 0x0101010101010101}]
}
