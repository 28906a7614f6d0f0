set trust-readonly-sections on
monitor reset halt
maintenance flush register-cache
printf "seen: reset to %#lx\n", $pc
stepi
printf "seen: stepped in the ROM %d\n", $pc > 0x1000 && $pc <= 0x1004

load
set var total = 0
break work
continue
printf "seen: work, count %d\n", count
set var count = 5

step
printf "seen: square of %ld\n", n
backtrace 2
finish

watch total
continue
delete
awatch total
continue
delete

hbreak sleep_for_ever
continue
printf "seen: sleeps %d, total %ld\n", $_caller_is("sleep_for_ever", 0), total
delete

monitor resume
monitor halt
monitor reset halt
maintenance flush register-cache
printf "seen: reset to %#lx, total %ld\n", $pc, total
detach
