// tandem run --config=tiny --interrupt-noise=556 --cflag=-nostdlib vector_of_a_passing_interrupt.S
// An interrupt whose line falls just after it is taken must still go to its own vector.
    .option norvc
    .globl _start
_start:
    lla t0,vectors+1
    csrw mtvec,t0
    li t0,0x888
    csrw mie,t0
    csrsi mstatus,8
    li t1,10000
1:  addi t1,t1,-1
    bnez t1,1b
    li t0,0x5555
    li t1,0x100000
    sw t0,0(t1)
vectors:
    .rept 12
    mret
    .endr
