# The report, from the reasons, the verdicts and the list of mutants. A mutant's last verdict counts.

FILENAME == ARGV[2] {
    verdict[$1] = $2
    next
}

{ mutants++ }

$1 in verdict { count[verdict[$1]]++ }

!($1 in verdict) {
    name = $0
    sub(/^[0-9]+ [0-9]+ /, "", name)
    print "\nsurvived: " name
    reason = reason_for(name)
    print "  " (reason ? reason : "NO REASON: add a test, or a paragraph to survivors.txt")
    survivors++
    unexplained += !reason
}

END {
    printf "\n%d mutants\n", mutants
    printf "%6d caught by the FPU's bench\n", count["bench"]
    printf "%6d caught on fast or tiny, %d of them only by comparing cycles\n",
        count["value"] + count["timing"], count["timing"]
    printf "%6d caught on full\n", count["full"]
    printf "%6d survived, %d of them with no reason\n", survivors, unexplained
    exit unexplained > 0
}
