// __tandem_enter_main(argc, argv, envp, main): calls main, and exits with its result.
// Programs written for RARS and Ripes count on registers that start at zero.

    .section .text.__tandem_enter_main, "ax"
    .globl __tandem_enter_main
    .type __tandem_enter_main, @function
__tandem_enter_main:
    mv ra, a3
    // Reading each of these tells --calls that it is no argument.
    .irp register, a3,a4,a5,a6,a7
    li \register, 0
    mv t0, \register
    .endr
    .irp register, t1,t2,t3,t4,t5,t6,s0,s1,s2,s3,s4,s5,s6,s7,s8,s9,s10,s11
    li \register, 0
    .endr
    jalr ra
    call exit
    .size __tandem_enter_main, . - __tandem_enter_main
