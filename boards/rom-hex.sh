#!/bin/bash
# rom-hex.sh BYTES IMAGE: prints the image as $readmemh reads it, padded to fill the ROM.
set -eu
rom_bytes=$1
image=$2

image_bytes=$(wc -c <"$image")
if ((image_bytes > rom_bytes)); then
    echo "The boot ROM's code has $image_bytes bytes, but rom_bytes is $rom_bytes; raise it." >&2
    exit 1
fi
{ cat "$image" && head -c $((rom_bytes - image_bytes)) /dev/zero | tr '\0' '\377'; } |
    od -v -A n -t x8 -w8 --endian=little | tr -d ' '
