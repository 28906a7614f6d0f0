#!/bin/bash
# rom-hex.sh BYTES IMAGE: prints the image as $readmemh reads it, padded to fill the ROM.
set -eu
rom_bytes=$1
shift

image_bytes=$(cat "$@" /dev/null | wc -c)
if ((image_bytes > rom_bytes)); then
    echo "The boot ROM's code has $image_bytes bytes, but rom_bytes is $rom_bytes; raise it." >&2
    exit 1
fi
cat "$@" /dev/zero | od -v -A n -N "$rom_bytes" -t x8 -w8 --endian=little | tr -d ' '
