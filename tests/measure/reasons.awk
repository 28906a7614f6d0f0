# Reads a file of reasons, which comes first on the command line. Each of its paragraphs is a reason
# in lines that start with "# ", and then a line for each thing that it explains. There, * stands
# for any text, and a|b in braces for either. Line numbers are left out, so that a reason outlasts
# an edit.

FILENAME == ARGV[1] {
    if (/^# /) {
        reason = (in_reason ? reason " " : "") substr($0, 3)
    } else if (NF) {
        patterns[++pattern_count] = as_expression($0)
        reasons[pattern_count] = reason
    }
    in_reason = /^# /
    next
}

function as_expression(text,    out, i, c, depth) {
    for (i = 1; i <= length(text); i++) {
        c = substr(text, i, 1)
        if (c == "*") out = out ".*"
        else if (c == "{") { out = out "("; depth++ }
        else if (c == "}") { out = out ")"; depth-- }
        else if (c == "|" && depth) out = out c
        else out = out (index("\\^$.[]|()+?", c) ? "\\" : "") c
    }
    return "^" out "$"
}

function reason_for(text,    i) {
    sub(/\.sv(:[0-9]+)+:/, ".sv:", text)
    for (i = 1; i <= pattern_count; i++)
        if (text ~ patterns[i]) return reasons[i]
    return ""
}
