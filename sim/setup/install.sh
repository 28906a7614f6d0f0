#!/bin/bash
# install.sh BUILD PREFIX: copies what has been built, so that it needs the checkout no more.
# install.sh --remove PREFIX: takes it away again.
set -euo pipefail
umask 022
build=$1 prefix=$2

# All that is Tandem's in the prefix.
readonly parts=(
    lib/tandem bin/tandem lib/libtandem.a lib/pkgconfig/tandem.pc include/tandem share/tandem
    share/doc/tandem share/man/man1/tandem.1 share/bash-completion/completions/tandem
    share/zsh/site-functions/_tandem share/fish/vendor_completions.d/tandem.fish
)

gather() {
    local to=$1 version
    version=$("$build/tandem" --version | cut -d ' ' -f 2)
    mkdir "$to"/{lib/tandem,include/tandem,share/tandem,share/doc/tandem}

    cp -RL "$build"/{tandem,runtime,source} "$to/lib/tandem"
    chmod -R a-x,a+X "$to/lib/tandem/runtime"
    install -D -m 644 -t "$to/lib/tandem/simulators" "$build"/simulators/*.so
    ln -s ../lib/tandem/tandem "$to/bin/tandem"

    cp "$build/libtandem.a" "$to/lib"
    cp model/include/tandem/*.h model/config.def "$to/include/tandem"
    sed "s/@VERSION@/$version/" sim/rvfi/tandem.pc.in >"$to/lib/pkgconfig/tandem.pc"
    cp sim/rvfi/tandem_rvfi.sv "$to/share/tandem"

    cp -R README.md docs firmware/examples "$to/share/doc/tandem"
    "$build/tandem" --manual >"$to/share/man/man1/tandem.1"
    cp sim/cli/shells/tandem.bash "$to/share/bash-completion/completions/tandem"
    cp sim/cli/shells/tandem.zsh "$to/share/zsh/site-functions/_tandem"
    cp sim/cli/shells/tandem.fish "$to/share/fish/vendor_completions.d"
    chmod -R u+w,go=u,go-w "$to"
}

if [[ $build == --remove ]]; then
    if [[ ! -e $prefix/lib/tandem ]]; then
        echo "Tandem is not in $prefix; give the PREFIX that it was installed with." >&2
        exit 1
    fi
    rm -rf "${parts[@]/#/"$prefix"/}"
    echo "Removed Tandem from $prefix"
    exit
fi

for part in "${parts[@]}"; do
    folder=$prefix/${part%/*}
    if ! mkdir -p "$folder" 2>/dev/null || [[ ! -w $folder ]]; then
        echo "Cannot write to $folder: use sudo, or a folder of your own, as in PREFIX=~/.local" >&2
        exit 1
    fi
done

# Gathered aside, so that a copy that fails leaves an earlier installation as it was.
staged=$(mktemp -d "$prefix/lib/tandem.XXXXXX")
trap 'rm -rf "$staged"' EXIT
for part in "${parts[@]}"; do mkdir -p "$staged/${part%/*}"; done
gather "$staged"

trap '' INT TERM HUP
for part in "${parts[@]}"; do
    rm -rf "${prefix:?}/$part"
    mv "$staged/$part" "$prefix/$part"
done
echo "Installed $prefix/bin/tandem"
