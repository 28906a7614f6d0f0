#!/bin/bash
# install.sh BUILD PREFIX: copies what has been built, so that it needs the checkout no more.
set -euo pipefail
umask 022
build=$1 prefix=$2
home=$prefix/lib/tandem

if ! mkdir -p "$prefix"/{bin,lib,include/tandem} || [[ ! -w $prefix/lib ]]; then
    echo "Cannot write to $prefix: use sudo, or a folder of your own, as in PREFIX=~/.local" >&2
    exit 1
fi

# Gathered aside, so that a copy that fails leaves an earlier installation as it was.
staged=$(mktemp -d "$home.XXXXXX")
trap 'rm -rf "$staged"' EXIT
cp -RL "$build"/{tandem,runtime,source} "$staged"
install -D -t "$staged/simulators" "$build"/simulators/*.so
chmod -R a+rX "$staged"
rm -rf "$home"
mv "$staged" "$home"

ln -sfn ../lib/tandem/tandem "$prefix/bin/tandem"
install -m 644 "$build/libtandem.a" "$prefix/lib"
install -m 644 model/include/tandem/*.h model/config.def "$prefix/include/tandem"
install -D -m 644 -t "$prefix/lib/pkgconfig" sim/rvfi/tandem.pc
install -D -m 644 -t "$prefix/share/tandem" sim/rvfi/tandem_rvfi.sv
echo "Installed $prefix/bin/tandem"
