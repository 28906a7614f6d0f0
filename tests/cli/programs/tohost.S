// Uses Spike's conventions alone: prints "Hi", leaves a signature and exits with 5.
    .globl _start
_start:
    la s0, tohost
    la s1, fromhost
    li a0, 'H'
    call put
    li a0, 64
    call system_call
    li t0, 1
    bne a0, t0, fail
    li a0, 1000
    call system_call
    li t0, -38
    bne a0, t0, fail
    la t0, begin_signature
    li t1, 0x0123456789abcdef
    sd t1, (t0)
    li t0, 5 << 1 | 1
    sd t0, (s0)
1:  j 1b

fail:
    unimp

// The store leaves the block dirty in a data cache.
system_call:
    la t1, block
    sd a0, (t1)
    sd t1, (s0)
1:  ld t0, (s1)
    beqz t0, 1b
    sd zero, (s1)
    ld a0, (t1)
    ret

put:
    li t0, 0x0101 << 48 // device 1, command 1
    or t0, t0, a0
    sd t0, (s0)
1:  ld t0, (s0)
    bnez t0, 1b
    sd zero, (s1)
    ret

    .data
    .globl tohost, fromhost, begin_signature, end_signature
    .balign 64
tohost: .dword 0
    .balign 64
fromhost: .dword 0
    .balign 64
block: .dword 0, 1, letter, 1
letter: .ascii "i"
    .balign 64
begin_signature:
    .dword 0
    .word 0xfeedf00d
end_signature:
