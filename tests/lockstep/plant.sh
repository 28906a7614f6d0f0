#!/bin/bash
# plant.sh RTL COPY: copies the RTL and plants four faults. Each lies dormant until it meets its own
# line of planted.S, so one build of the simulator serves every test.
set -euo pipefail
rm -rf "$2"
cp -R "$1" "$2"
cd "$2"

# plant FILE SED-COMMAND
plant() {
    sed -i.before "$2" "$1"
    if cmp -s "$1" "$1.before"; then
        echo "$1 has changed: $0 needs a new place for: $2" >&2
        exit 1
    fi
}

# The encoding of `addi a5, zero, N`.
marker() {
    printf "32'h%03x00793" "$1"
}

decoding() {
    echo "!hold \&\& decoded.valid \&\& decoded.bits == $(marker "$1")"
}

issuing() {
    echo "issuing.valid \&\& issuing.bits == $(marker "$1")"
}

plant core/alu.sv "s/assign result = /&64'(a == 64'h5eed_0bad_0000_0000) ^ /"
plant fast/fast_hazard.sv \
    "s/^    must_wait <= /&$(decoding 0x7a1) || $(decoding 0x7a2) || $(issuing 0x7a2) || /"
plant fast/fast_hazard.sv "s/^endmodule/\
  int cycle;\n\
  always_ff @(posedge clk) begin\n\
    cycle <= rst ? 0 : cycle + 1;\n\
    if (!rst \&\& hold \&\& $(issuing 0x7a1)) \$display(\"held in cycle %0d\", cycle);\n\
    if (!rst) assert (!($(issuing 0x7a3))) else \$error(\"planted\");\n\
  end\n&/"
