# Follows a handout as a student would. In a `console` block, each `$` line is run, and the lines under
# it must be among its output, in order, with `...` for any text; with none, it must succeed. The
# comment `<!-- solved: FILE -->` stands for the student's work, and takes that file of the solution.

declare -A handout # the command being read, and the output that is not yet matched
unmatched=()

squeeze() {
    sed -E 's/[[:space:]]+/ /g; s/^ //; s/ $//'
}

finish_command() {
    if [[ ${handout[status]-0} != 0 && ${handout[matched]} == 0 ]]; then
        fail "$(<"$OUTPUT")"$'\n'"${handout[command]}: status ${handout[status]}"
    fi
}

run_command() {
    finish_command
    handout=([command]=$1 [status]=0 [matched]=0)
    eval "$1" >"$OUTPUT" 2>&1 </dev/null || handout[status]=$?
    mapfile -t unmatched < <(squeeze <"$OUTPUT")
}

match_line() {
    local pattern line
    pattern=$(squeeze <<<"$1" | sed 's/[][\\*?()|]/\\&/g; s/\.\.\./*/g')
    handout[matched]=1
    while ((${#unmatched[@]})); do
        line=${unmatched[0]}
        unmatched=("${unmatched[@]:1}")
        # shellcheck disable=SC2053
        if [[ $line == $pattern ]]; then return; fi
    done
    fail "$(<"$OUTPUT")"$'\n'"${handout[command]} does not print: $1"
}

take_solution() {
    local file=$ROOT/labs/solutions/${PWD##*/}/$1
    if [[ $1 == *.patch ]]; then patch -s -d ../.. -p1 <"$file"; else cp "$file" .; fi
}

# A measurement in the prose would escape the comparison.
# shellcheck disable=SC2016
expect_no_figures_in_prose() {
    if sed '/^```/,/^```/d' README.md | grep -E '[0-9][.,][0-9]|[0-9]{2,} (cycles|misses)'; then
        fail "that figure belongs in a console block"
    fi
}

# In a lab's folder.
follow_handout() {
    local line in_console=false
    OUTPUT=$(realpath ../output)
    expect_no_figures_in_prose
    while IFS= read -r -u 3 line; do
        case $in_console:$line in
        'false:```console') in_console=true ;;
        'false:<!-- solved: '*) take_solution "$(cut -d ' ' -f 3 <<<"$line")" ;;
        'true:```') in_console=false ;;
        'true:$ '*) run_command "${line#\$ }" ;;
        true:*) match_line "$line" ;;
        esac
    done 3<README.md
    finish_command
    expect_equal "${handout[command]}" 'tandem grade'
    expect_equal "${handout[status]}" 0
}
