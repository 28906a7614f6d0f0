# shellcheck shell=bash
# Completion for Bash. `tandem --complete` knows the commands, options and values.
_tandem() {
    local line=${COMP_LINE:0:COMP_POINT} words candidate
    # COMP_WORDS is split at each = as well.
    read -ra words <<<"$line"
    [[ $line != *' ' ]] || words+=('')
    local kept=${words[-1]%"$2"}
    COMPREPLY=()
    while IFS=$'\t' read -r candidate _; do
        case $candidate in
        '<file>') compopt -o default ;;
        '<folder>') compopt -o dirnames ;;
        *) COMPREPLY+=("${candidate#"$kept"}") ;;
        esac
        [[ $candidate != *= ]] || compopt -o nospace
    done < <("${1/#\~/$HOME}" --complete "${words[@]:1}")
}
complete -F _tandem tandem
