"""The generator that tandem.core offers to FuseSoC: `make verilog`, with a core's parameters."""

import subprocess
import sys
from pathlib import Path

from fusesoc.capi2.generator import Generator

CHECKOUT = Path(__file__).resolve().parents[2]
DEFAULTS = {"config": "fast", "bus": "wishbone", "set": {}}

generator = Generator()
chosen = DEFAULTS | (generator.config or {})
if chosen.keys() != DEFAULTS.keys() or not isinstance(chosen["set"], dict):
    sys.exit(f"Tandem takes config, bus and a mapping named set, but was given {generator.config}")

name = f"tandem_{chosen['bus']}.v"
settings = " ".join(f"{key}={value}" for key, value in chosen["set"].items())
variables = [f"CONFIG={chosen['config']}", f"BUS={chosen['bus']}", f"SET={settings}"]
make = ["make", "-C", str(CHECKOUT), "verilog", f"OUT={Path.cwd() / name}", *variables]
if subprocess.run(make, check=False).returncode:
    sys.exit(1)

generator.add_files([name], file_type="verilogSource")
generator.write()
