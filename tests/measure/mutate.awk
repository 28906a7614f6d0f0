# The report, from the reasons, the verdicts and the list of mutants.

FILENAME == ARGV[2] {
    verdict[$1] = $2
    count[$2]++
    next
}

{ mutants++ }

!($1 in verdict) {
    name = $0
    sub(/^[0-9]+ /, "", name)
    print "\nsurvived: " name
    sub(/:[0-9]+:/, ":", name)
    reason = reason_for(name)
    print "  " (reason ? reason : "NO REASON: add a test, or a paragraph to survivors.txt")
    unexplained += !reason
}

END {
    caught = count["value"] + count["timing"]
    printf "\n%d mutants: %d caught, %d of them only by comparing cycles; ", mutants, caught, count["timing"]
    printf "%d survived, %d of them with no reason\n", mutants - caught, unexplained
}
