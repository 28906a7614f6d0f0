# Lays out bench.sh's rows: name, cycles, instructions, then the rates of lockstep, rtl, timing, isa
# and Spike, each 0 where it was not measured.

function cell(rate) { return sprintf(" %8s", rate ? sprintf(rate < 100 ? "%.2f" : "%.0f", rate) : "-") }

function note(key, value) { if (value) { counts[key]++; logs[key] += log(value) } }

function mean(key) { return counts[key] ? exp(logs[key] / counts[key]) : 0 }

function compare(key, sentence) {
    if (counts[key]) printf sentence " (%d of the programs).\n", mean(key), counts[key]
}

BEGIN {
    last = spike ? 8 : 7
    printf "%38s %26s %8s\n", "", "million cycles a second", "MIPS"
    printf "%-18s %12s %6s %8s %8s %8s %8s%s\n", "program", "cycles", "CPI", "lockstep", "rtl",
        "timing", "isa", spike ? "    Spike" : ""
}

{
    printf "%-18s %12d %6.3f", $1, $2, $2 / $3
    for (column = 4; column <= last; column++) printf "%s", cell($column)
    print ""
    fflush()
    note("cpi", $2 / $3)
    if ($5) { note("lockstep", $4 / $5); note("timing", $6 / $5) }
    if ($8) note("isa", $7 / $8)
}

END {
    print "\nAs geometric means:"
    compare("cpi", "  CPI is %.3f")
    compare("lockstep", "  lockstep runs at %.2f times the speed of rtl")
    compare("timing", "  timing runs at %.1f times the speed of rtl")
    compare("isa", "  isa runs at %.2f times the speed of Spike")
}
