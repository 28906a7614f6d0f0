#!/bin/bash
# deb.sh BUILD FOLDER: writes a package for this release of Debian into FOLDER.
set -euo pipefail
umask 022
build=$1 folder=$2
here=$(dirname "$0")

version=$("$build/tandem" --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
maintainer=${MAINTAINER:-$(git log -1 --format='%an <%ae>')}
package=$folder/tandem_${version}_$architecture.deb

work=$(mktemp -d)
trap 'rm -rf "$work" "$package.partial"' EXIT
root=$work/debian/tandem # where dpkg's tools expect it
usr=$root/usr

lay_out() {
    "$here/install.sh" "$build" "$usr" >/dev/null
    strip --strip-unneeded -R .comment "$usr"/lib/tandem/{tandem,simulators/*.so}
    strip --strip-debug -R .comment "$usr/lib/libtandem.a"
    mv "$usr"/share/zsh/{site-functions,vendor-completions}
    gzip -9n "$usr/share/man/man1/tandem.1"
    cp LICENSE "$usr/share/doc/tandem/copyright"
    printf 'tandem (%s) unstable; urgency=medium\n\n  * See NEWS.gz.\n\n -- %s  %s\n' "$version" \
        "$maintainer" "$(date -R -r CHANGELOG.md)" | gzip -9n >"$usr/share/doc/tandem/changelog.gz"
    gzip -9n <CHANGELOG.md >"$usr/share/doc/tandem/NEWS.gz"
    install -D -m 644 "$here/lintian-overrides" "$usr/share/lintian/overrides/tandem"
}

# The runtime is compiled against the C library's headers, so it needs that very library.
tools_needed() {
    local libc=picolibc-riscv64-unknown-elf
    awk '$1 == "use" { print $5 }' "$here/needs.txt" | sort -u |
        sed "s/^$libc\$/& (= $(dpkg-query -W -f '${Version}' $libc))/" | paste -sd , | sed 's/,/, /g'
}

libraries_needed() {
    touch "$work/debian/control"
    (cd "$work" && dpkg-shlibdeps -O --warnings=0 "$usr"/lib/tandem/{tandem,simulators/*.so}) |
        sed 's/^shlibs:Depends=//'
}

lay_out
size=$(du -sk "$usr" | cut -f 1)
mkdir "$root/DEBIAN"
libraries=$(libraries_needed)
tools=$(tools_needed)
cat >"$root/DEBIAN/control" <<END
Package: tandem
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $size
Depends: $libraries, $tools
Suggests: ccache, gdb-multiarch, gtkwave
Section: electronics
Priority: optional
Description: RV64 soft core with a cycle-exact C model
 Tandem runs RISC-V programs on the RTL of a pipelined core and on a C model
 that predicts it cycle by cycle, and stops at the first difference. It also
 draws the pipeline, profiles, grades coursework and loads programs on boards.
END
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$root" "$package.partial" >/dev/null
mv "$package.partial" "$package"
echo "Wrote $package"
