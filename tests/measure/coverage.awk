# The report, from the reasons, the functional points and Verilator's counts.

function note(group, name, count) {
    if (!(group in total)) groups[++group_count] = group
    if (!((group, name) in reached)) names[group, ++total[group]] = name
    reached[group, name] += count
}

function field(key,    at) {
    at = index($0, "\001" key "\002")
    match(substr($0, at + length(key) + 2), /^[^\001']*/)
    return substr($0, at + length(key) + 2, RLENGTH)
}

function source_line(file, number,    line, count) {
    if (!((file, 1) in source))
        while ((getline line < file) > 0) {
            sub(/^ +/, "", line)
            source[file, ++count] = line
        }
    return source[file, number]
}

FILENAME == ARGV[2] {
    note($2 " " $3, substr($0, 3), $1)
    next
}

/^C / {
    file = field("f")
    sub(/^.*rtl\//, "rtl/", file)
    split(file, parts, "/")
    place = file ":" field("l") ":" field("n") ": "
    # A bit that is always 1 rises once, so what toggles up to the end of reset is taken off.
    if (field("page") ~ /^v_toggle/)
        note("rtl/" parts[2] " toggles", place "toggle " field("o"), FILENAME ~ /reset$/ ? -$NF : $NF)
    else if (FILENAME !~ /reset$/)
        note("rtl/" parts[2] " lines", place field("o") ": " source_line(file, field("l")), $NF)
}

END {
    printf "\n%-24s %8s %8s %10s %8s\n", "", "reached", "of", "explained", ""
    for (g = 1; g <= group_count; g++) {
        group = groups[g]
        hits = explained = 0
        for (i = 1; i <= total[group]; i++) {
            name = names[group, i]
            if (reached[group, name] > 0) {
                hits++
                if (group !~ /^rtl/ && reason_for(name)) complaints[++faults] = "reached after all: " name
            } else if (reason_for(name)) {
                explained++
            } else {
                complaints[++faults] = "not reached, and no reason: " name
            }
        }
        printf "%-24s %8d %8d %10d %7.1f%%\n", group, hits, total[group], explained, 100 * hits / total[group]
    }
    for (i = 1; i <= faults; i++) print complaints[i]
    exit faults > 0
}
