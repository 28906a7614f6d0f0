# Lays out bench.sh's rows: name, cycles, instructions, then the rates of lockstep, rtl, timing, isa
# and Spike, which is 0 where it was not measured.

function mean(column) { return exp(logs[column] / NR) }

BEGIN {
    printf "%-18s %12s %6s  %-27s  %s\n", "", "", "", "   million cycles a second", "    MIPS"
    printf "%-18s %12s %6s  %9s %8s %8s  %8s%s\n", "program", "cycles", "CPI", "lockstep", "rtl",
        "timing", "isa", spike ? "    Spike" : ""
}

{
    printf "%-18s %12d %6.3f  %9.2f %8.2f %8.1f  %8.0f", $1, $2, $2 / $3, $4, $5, $6, $7
    print $8 ? sprintf(" %8.0f", $8) : spike ? "        -" : ""
    fflush()
    logs["cpi"] += log($2 / $3)
    for (column = 4; column <= 7; column++) logs[column] += log($column)
    if ($8) { compared++; lead += log($7 / $8) }
}

END {
    if (!NR) exit
    printf "%-18s %12s %6.3f  %9.2f %8.2f %8.1f  %8.0f\n\n", "geometric mean", "", mean("cpi"),
        mean(4), mean(5), mean(6), mean(7)
    printf "lockstep runs at %.2f times the speed of rtl, and timing at %.1f times.\n",
        mean(4) / mean(5), mean(6) / mean(5)
    if (compared) printf "isa runs at %.2f times the speed of Spike.\n", exp(lead / compared)
}
