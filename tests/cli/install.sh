# An installed copy stands on its own.
source "$HERE/common.sh"

test_installed_copy() {
    (cd "$ROOT" && sim/setup/install.sh build "$OLDPWD/first place")
    mv 'first place' 'second place'
    expect_equal "$(find 'second place' -type l -printf '%l')" ../lib/tandem/tandem
    local installed="$PWD/second place/bin/tandem"
    unset TANDEM_CACHE
    CCACHE_DIR=$(ccache --get-config cache_dir)
    export CCACHE_DIR XDG_CACHE_HOME="$PWD/my cache"

    "$installed" run --stats usual.json "$EXAMPLES/hello.c"
    [[ ! -e $XDG_CACHE_HOME ]]

    # Of two runs that need the same variant, one builds it and the other waits.
    local variant=("$installed" run --set memory_latency=9 "$EXAMPLES/hello.c")
    "${variant[@]}" --stats slow.json 2>first &
    "${variant[@]}" 2>second
    wait $!
    expect_equal "$(cat first second | grep -c 'building the RTL')" 1
    expect_equal "$(find "$XDG_CACHE_HOME" -type f | wc -l)" 1
    (($(jq .cycles slow.json) > $(jq .cycles usual.json)))

    printf '#include <tandem/timing.h>\nint main(void) { tandem_machine_free(0); }\n' >user.c
    cc -I 'second place/include' user.c -L 'second place/lib' -ltandem -o user
    ./user
}

test_documents_and_removal() {
    mkdir -p prefix/bin
    touch prefix/bin/other
    (cd "$ROOT" && sim/setup/install.sh build "$OLDPWD/prefix")
    expect_in prefix/share/man/man1/tandem.1 '^\.SS tandem run'
    expect_equal "tandem $(PKG_CONFIG_PATH=prefix/lib/pkgconfig pkg-config --modversion tandem)" \
        "$(tandem --version)"
    prefix/bin/tandem run prefix/share/doc/tandem/examples/hello.c
    "$ROOT/sim/setup/install.sh" --remove prefix
    expect_equal "$(find prefix ! -type d)" prefix/bin/other
}

test_debian_package() {
    (cd "$ROOT" && MAINTAINER='Tester <tester@example.org>' DPKG_DEB_COMPRESSOR_TYPE=none \
        sim/setup/deb.sh build "$OLDPWD")
    dpkg-deb --field tandem_*.deb Depends >depends
    expect_in depends '\blibdw1' '\bverilator\b' 'picolibc-riscv64-unknown-elf \(= [0-9]'
    dpkg-deb --extract tandem_*.deb root
    export TANDEM_CACHE=$PWD/cache
    root/usr/bin/tandem view "$EXAMPLES/hello.c" -o hello.html
    root/usr/bin/tandem fuzz --count 1
    [[ ! -e cache ]]
}
