# On `full`: halts in S and U mode with paging on, and the f registers.

set ROOT_TABLE 0x80200000
set MPRV 0x20000

# The last gigabyte of the address space is RAM again.
foreach label {code stop cell} {
    set at(virtual_$label) [format 0x%lx [expr {$at($label) - 0xc0000000}]]
}
proc map_for {mode} {
    write_memory [expr {$::ROOT_TABLE + 511 * 8}] 64 [expr {$mode == 0 ? 0x200000df : 0x200000cf}]
    put satp [expr {8 << 60 | $::ROOT_TABLE >> 12}]
    put priv $mode
}

put fa1 0x3ff8000000000000
expect_reg fa1 0x3ff8000000000000
expect "mstatus.FS" [expr {[get mstatus] >> 13 & 3}] 0

put pmpaddr0 0x3fffffff
put pmpcfg0 0x1f
put mtvec $at(handler)
put a1 $at(virtual_cell)

# The debugger's own accesses ignore MPRV, and a resume to S mode clears it.
put mstatus [expr {$MPRV | 0x2000}]
expect cell [read_memory $at(cell) 64 1] 0x5a5a
map_for 1
run_from virtual_code
expect_halt ebreak virtual_stop
expect_reg priv 1
expect_reg a0 0x5a5a
expect_reg fa0 0x4008000000000000
expect MPRV [expr {[get mstatus] & $MPRV}] 0
expect "the cell, by its virtual address" [read_memory $at(virtual_cell) 64 1] 0x5a5a

# Triggers match virtual addresses, before the TLB has them.
put satp [get satp]
wp $at(virtual_cell) 8 r
run_from virtual_code
expect_halt trigger virtual_code
rwp $at(virtual_cell)
step
expect_halt step virtual_code 4

put priv 3
map_for 0
bp [expr {$at(virtual_code) + 8}] 4 hw
run_from virtual_code
expect_halt trigger virtual_code 8
expect_reg priv 0
rbp all
step
expect_halt step handler
expect_reg priv 3
expect_reg mcause 2

# Without dcsr.ebreaku, an ebreak in U mode is the program's own.
riscv set_ebreaku off
put priv 0
run_from virtual_stop
expect_halt ebreak handler
expect_reg mcause 3
