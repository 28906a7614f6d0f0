#!/bin/bash
# setup.sh JOB...: installs whatever needs.txt lists for those jobs and this machine lacks.
set -euo pipefail

here=$(dirname "$0")
tools=$here/../../.tools
PATH=$PATH:$tools/bin

is_present() {
    case $1 in
    command) command -v "${2%|*}" || command -v "${2#*|}" ;;
    file) [[ -e $2 ]] ;;
    header) cc -E -include "$2" -x c /dev/null ;;
    library) [[ $(riscv64-unknown-elf-gcc -print-file-name="$2") == /* ]] ;;
    module) "$tools/bin/python" -c "import $2" ;;
    esac >/dev/null 2>&1
}

install_from_apt() {
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-env}" >/dev/null; then
        echo "Set-up needs apt-get, as root or through sudo. Install these Debian packages, or" \
            "your system's equivalents, and try again: $*" >&2
        exit 1
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: $*"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get satisfy -qq -y --no-install-recommends "$@" </dev/null
}

install_from_pypi() {
    echo "Installing from PyPI into .tools/: $*"
    [[ -x $tools/bin/pip ]] || python3 -m venv "$tools"
    "$tools/bin/pip" install --quiet --disable-pip-version-check "$@"
}

[[ " $* " != *" build "* ]] || set -- use "$@"
apt=() pypi=()
while read -r job kind thing from package; do
    [[ -n $job && " $* " == *" $job "* ]] || continue
    is_present "$kind" "$thing" && continue
    if [[ $from == pypi ]]; then
        pypi+=("$package")
    elif [[ " ${apt[*]} " != *" $package "* ]]; then
        apt+=("$package")
    fi
done <"$here/needs.txt"

if ((${#pypi[@]})) && ! python3 -c 'import ensurepip' 2>/dev/null; then apt+=(python3-venv); fi
if ((${#apt[@]})); then install_from_apt "${apt[@]}"; fi
if ((${#pypi[@]})); then install_from_pypi "${pypi[@]}"; fi
