#!/bin/bash
# userland.sh STEP FOLDER: one step of building the root file system, in FOLDER.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
cd "$2"
cross=riscv64-linux-gnu-

# musl, because a static glibc would not leave BusyBox room in the flash.
build_musl() {
    cd debian/musl
    ./configure --quiet --prefix="$PWD/../../musl" --disable-shared --disable-optimize \
        --enable-wrapper=gcc CROSS_COMPILE=$cross CFLAGS=-Os
    make install
}

# BusyBox takes no fragment of a configuration, so the lines of a whole one are changed.
configure_busybox() {
    local setting
    make allnoconfig
    grep -v '^#' "$here/busybox.config" | xargs -n 1 | while read -r setting; do
        [[ $setting == *=* ]] || setting+='=y'
        sed -i -E "s/^(# )?CONFIG_${setting%=*}[ =].*/CONFIG_$setting/" .config
    done
    make oldconfig </dev/null
}

build_busybox() {
    local compiler=$PWD/musl/bin/musl-gcc
    cd debian/busybox
    export KCONFIG_NOTIMESTAMP=1
    configure_busybox
    make busybox busybox.links CROSS_COMPILE=$cross CC="$compiler" \
        CONFIG_EXTRA_CFLAGS="-idirafter /usr/riscv64-linux-gnu/include"
}

# In the format of the kernel's gen_init_cpio, which runs in FOLDER/kernel.
build_list() {
    printf 'dir /%s 755 0 0\n' bin dev mnt proc tmp
    echo 'nod /dev/console 600 0 0 c 5 1'
    printf 'file %s %s 755 0 0\n' /init ../init /bin/pi ../pi /bin/busybox ../debian/busybox/busybox
    sed 's|.*/\(.*\)|slink /bin/\1 busybox 777 0 0|' debian/busybox/busybox.links
}

"build_$1"
