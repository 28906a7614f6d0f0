#!/bin/bash
# debian-source.sh FOLDER PACKAGE...: unpacks each source package as FOLDER/PACKAGE, from the Debian
# mirror that apt is set to use. It needs no deb-src line and no root, and leaves apt's state alone.
set -euo pipefail

rm -rf "$1"
mkdir -p "$1"/apt/{lists,sources.list.d}
cd "$1/apt"

# shellcheck disable=SC2016 # apt expands these
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
    'Origin: Debian' 'Identifier: Packages' 'Component: main' | sort -u >sources.list
if [[ ! -s sources.list ]]; then
    echo "apt knows no Debian mirror to take ${*:2} from; run apt-get update as root." >&2
    exit 1
fi

private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Cache="$PWD" \
        -o APT::Sandbox::User="$(id -un)" \
        -o Dir::Etc::SourceParts="$PWD/sources.list.d" -o Dir::State::Lists="$PWD/lists" "$@"
}

private_apt update
private_apt source --download-only "${@:2}"
# apt has checked the files against the signed index.
for package in "${@:2}"; do dpkg-source -q --no-check -x "$package"_*.dsc "../$package"; done
cd ..
rm -rf apt ./*.tar.*
