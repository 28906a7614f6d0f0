# One of each thing that the viewer explains. The tests look its labels up.
        .option norvc
        .globl  main
main:   addi    sp, sp, -32
        sd      ra, 24(sp)
        sd      s1, 8(sp)
        li      s1, 3
again:  call    work
        addi    s1, s1, -1
branch: bnez    s1, again
        ld      s1, 8(sp)
        ld      ra, 24(sp)
        addi    sp, sp, 32
        li      a0, 0
        ret

        .type   work, @function
work:   lla     a1, cell
load:   ld      a5, 0(a1)       # </script><!--<script> <img src=x onerror="document.title='run'">
        slli    a4, a5, 1
sum:    add     a3, s1, s1
        add     a2, a3, a3
divide: div     a2, a4, s1
        addi    a2, a2, 1
link:   ld      a6, 8(a1)
        ld      a6, 0(a6)
        ret

        .data
        .balign 64
        .skip   64
cell:   .dword  21              # in a line of its own
        .dword  cell
        .skip   48
