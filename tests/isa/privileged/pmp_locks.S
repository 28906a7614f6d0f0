// A locked TOR entry freezes the address before it, and the first entry has none before it.
#include "privileged.inc"

    begin
    csr_put pmpaddr0, 0x400
    csr_put pmpaddr1, 0x800
    csr_put pmpcfg0, (LOCKED|TOR|PMP_RWX)<<8
    keeps pmpaddr0, 0xc00, 0x400
    csr_set pmpcfg0, LOCKED|TOR|PMP_RWX
    keeps pmpaddr7, 0xc00, 0xc00
    pass
