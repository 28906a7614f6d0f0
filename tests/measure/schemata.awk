# awk -v folder=OUT -v one_in=N -v all_of=PATTERN -f schemata.awk FILE...: copies each SystemVerilog file to OUT, with
# faults that lie dormant until mutant_pkg wakes them. It prints a line for each: its number, that of
# its expression, its place and its text. With -v only=LIST, it plants just those of an earlier list.
#
# An expression E becomes (awake[1] ? (E with a fault) : (E)), so one build holds them all.
# Every operator and every plain term of a condition is a candidate. A hash of its text takes one in
# N, so that an edit elsewhere does not change the sample.

BEGIN {
    split("&& || || && == != != == + - - + & | | & ^ | << >> >> << < <= <= < > >= >= >", pairs)
    for (i = 1; i in pairs; i += 2) swapped[pairs[i]] = pairs[i + 1]
    for (i = 32; i < 127; i++) code[sprintf("%c", i)] = i
    while (only && (getline < only) > 0) wanted[$1]
    TERM = "!?[a-z_][a-z_0-9.]*"
}

FNR == 1 && NR > 1 { rewrite() }
{
    sub(/ *\/\/.*/, "")
    text = text $0 "\n"
    file = FILENAME
}
END { rewrite() }

function hash(string,    i, h) {
    for (i = 1; i <= length(string); i++) h = (h * 131 + code[substr(string, i, 1)]) % 1000003
    return h
}

function one_line(string) {
    gsub(/[ \n]+/, " ", string)
    sub(/^ /, "", string)
    sub(/ $/, "", string)
    return string
}

# The first of the characters `stops`, from `at` on, that is outside any brackets opened since.
function find(at, stops,    depth, c) {
    for (; (c = substr(text, at, 1)) != ""; at++) {
        if (!depth && index(stops, c)) break
        depth += (index("([{", c) > 0) - (index(")]}", c) > 0)
    }
    return at
}

# The choice of E with `size` characters at `at` replaced, if the sample has it.
function choice(e, at, size, replacement, line,    before, after, shown) {
    before = substr(e, 1, at - 1)
    after = substr(e, at + size)
    shown = before "<<" substr(e, at, size) " => " replacement ">>" after
    if (hash(file shown) % one_in && file !~ all_of) return ""
    print ++mutants, expressions, file ":" line ":", (before after == "" ? target " " : "") shown
    if (only && !(mutants in wanted)) return ""
    return "mutant_pkg::awake[" mutants "] ? (" before replacement after ") : "
}

function choices_at(e, at, line,    before, rest, out, operator, size) {
    before = substr(e, 1, at - 1)
    rest = substr(e, at)
    if (before ~ / $/ && match(rest, /^[-+&|^<>=!]+ /) && (operator = substr(rest, 1, RLENGTH - 1)) in swapped)
        return choice(e, at, length(operator), swapped[operator], line)
    if (rest ~ /^[!~][a-z(]/) out = choice(e, at, 1, "", line)
    if (rest ~ /^1'b[01]/) return choice(e, at, 4, rest ~ /^1'b0/ ? "1'b1" : "1'b0", line)

    # A term that is left out of a condition.
    if (before !~ /(^|\(|&& |\|\| )$/ || !match(rest, "^" TERM)) return out
    size = RLENGTH
    rest = substr(rest, size + 1)
    if (rest !~ /^($|\)| &&| \|\|| \?)/) return out
    if (before ~ /&& $/ || rest ~ /^ &&/) return out choice(e, at, size, "1'b1", line)
    if (before ~ /\|\| $/ || rest ~ /^ \|\|/) return out choice(e, at, size, "1'b0", line)
    return out
}

# Copies the text up to `from`, and then the expression from there to before `to`.
function mutate(from, to,    e, at, depth, choices, line, head) {
    e = one_line(substr(text, from, to - from))
    if (e ~ /'\{/) return
    expressions++
    head = substr(text, 1, from)
    match(head, /[^\n]*.$/)
    target = one_line(substr(head, RSTART, RLENGTH - 1))  # says more than a bare constant does
    line = gsub(/\n/, "", head) + 1
    for (at = 1; at <= length(e); at++) {
        depth += (substr(e, at, 1) == "[") - (substr(e, at, 1) == "]")
        if (!depth) choices = choices choices_at(e, at, line)
    }
    if (!choices) return
    printf "%s (%s(%s))", substr(text, copied, from - copied), choices, e > output
    copied = to
}

function mutate_value(from, to,    stop) {
    if (substr(text, from, to - from) !~ /^[ \n]*'\{[ \n]*[a-z_]+:/) return mutate(from, to)
    for (from = find(from, "{"); substr(text, from, 1) != "}"; from = stop) {
        stop = find(from + 1, ",}")
        mutate(find(from + 1, ":") + 1, stop)
    }
}

function rewrite(    at, rest, to, found) {
    output = folder "/" file
    copied = 1
    for (at = 1; match(rest = substr(text, at), /(localparam|parameter|typedef|initial) |for \(|if \(|return |\.[a-z_]+\(| [<|]?=[ \n]/); at = to) {
        found = substr(rest, RSTART, RLENGTH)
        at += RSTART + RLENGTH - 1
        to = find(at, found ~ /\($/ ? ")" : found ~ /^localparam/ ? ";" : ",;)")
        if (found ~ /^(localparam|parameter|typedef|initial|for)/) continue
        if (substr(text, to) ~ /^\) begin :/) continue  # a generate block
        mutate_value(at, to)
    }
    printf "%s", substr(text, copied) > output
    close(output)
    text = ""
}
