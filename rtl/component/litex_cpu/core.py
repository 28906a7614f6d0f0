"""Tandem as a CPU of LiteX. docs/litex.md says how to use it."""

import subprocess
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from litex.soc.cores.cpu import CPU, CPU_GCC_TRIPLE_RISCV64
from litex.soc.interconnect import wishbone
from litex.soc.interconnect.csr import CSRStatus, CSRStorage
from migen import ClockSignal, Constant, Instance, ResetSignal, Signal

CHECKOUT = Path(__file__).resolve().parents[3]

# LiteX keeps memories in the lower half of the address space, and devices in the upper.
WINDOWS = "ram_window_base=0 ram_window_bytes=2G low_ram_window_bytes=0 rom_window_bytes=0"

# The SD card's and SATA's. Their drivers empty the cache only after a transfer, which suits no
# cache that writes back.
UNSAFE_MASTERS = ("_block2mem", "_sector2mem")


class Variant(NamedTuple):
    config: str
    gcc_flags: str
    cached: bool


VARIANTS = {
    "minimal": Variant("tiny", "-march=rv64imc_zicsr_zifencei -mabi=lp64", False),
    "standard": Variant("fast", "-march=rv64imac_zicsr_zifencei_zba_zbb_zbs -mabi=lp64", True),
    "full": Variant("full", "-march=rv64imafdc_zicsr_zifencei_zba_zbb_zbs -mabi=lp64d", True),
}


class Tandem(CPU):
    category = "softcore"
    family = "riscv"
    name = "tandem"
    variants: ClassVar = list(VARIANTS)
    data_width = 64
    endianness = "little"
    gcc_triple = CPU_GCC_TRIPLE_RISCV64
    linker_output_format = "elf64-littleriscv"
    nop = "nop"
    io_regions: ClassVar = {0x8000_0000: 0x8000_0000}
    mem_map: ClassVar = {"rom": 0, "sram": 0x1000_0000, "main_ram": 0x4000_0000, "csr": 0xF000_0000}

    settings = ""

    @staticmethod
    def args_fill(parser: Any) -> None:
        parser.add_argument_group(title="CPU options").add_argument(
            "--tandem-set",
            action="append",
            default=[],
            metavar="KEY=VALUE",
            help="Override one of the parameters that `tandem config` lists.",
        )

    @staticmethod
    def args_read(args: Any) -> None:
        Tandem.settings = " ".join(args.tandem_set)

    def __init__(self, platform: Any, variant: str = "standard") -> None:
        self.platform = platform
        self.variant = variant
        self.core = VARIANTS[variant]
        self.human_name = f"Tandem {self.core.config}"
        self.gcc_flags = f"{self.core.gcc_flags} -mcmodel=medany"

        self.reset = Signal()
        self.interrupt = Signal(32)
        self.bus = wishbone.Interface(data_width=64, address_width=32, addressing="word")
        self.periph_buses = [self.bus]
        self.memory_buses: list[Any] = []

        # The first register's address is the core's flush_address.
        self.flush = CSRStorage(name="flush", description="A write empties the data cache.")
        self.irq_mask = CSRStorage(32, name="irq_mask", description="The interrupts let through.")
        self.irq_pending = CSRStatus(32, name="irq_pending", description="The interrupt lines.")
        self.comb += self.irq_pending.status.eq(self.interrupt)

    def set_reset_address(self, reset_address: int) -> None:
        self.reset_address = reset_address

    def add_soc_components(self, soc: Any) -> None:
        soc.csr.add("cpu", use_loc_if_exists=True)
        self.flush_address = soc.mem_map["csr"] + soc.csr.paging * soc.csr.locs["cpu"]
        soc.add_constant("TANDEM_FLUSH_ADDRESS", self.flush_address)
        self.masters = soc.bus.masters

    def write_verilog(self) -> Path:
        path = Path(self.platform.output_dir).resolve() / "gateware" / "tandem_wishbone.v"
        path.parent.mkdir(parents=True, exist_ok=True)
        flush = f"flush_address={self.flush_address}" if self.core.cached else ""
        settings = f"{WINDOWS} {flush} {self.settings}"
        make = ["make", "-C", str(CHECKOUT), "verilog", "BUS=wishbone", f"OUT={path}"]
        subprocess.run([*make, f"CONFIG={self.core.config}", f"SET={settings}"], check=True)
        return path

    def do_finalize(self) -> None:
        for master in self.masters:
            if self.core.cached and master.endswith(UNSAFE_MASTERS):
                raise ValueError(
                    f"Tandem's data cache could overwrite what {master} puts in RAM; "
                    "use --with-spi-sdcard, or --cpu-variant=minimal"
                )

        cycles = Signal(64)
        self.sync += cycles.eq(cycles + 1)
        low = Constant(0, 1)
        driven = ("cyc", "stb", "we", "adr", "sel", "dat_w", "cti", "bte")
        self.specials += Instance(
            "tandem_wishbone",
            i_clk=ClockSignal(),
            i_rst=ResetSignal() | self.reset,
            i_reset_pc=Constant(self.reset_address, 32),
            i_mtime=cycles,
            i_external_interrupt=(self.interrupt & self.irq_mask.storage) != 0,
            **{f"i_{line}_interrupt": low for line in ("software", "timer", "supervisor")},
            **{f"i_jtag_{pin}": low for pin in ("tck", "tms", "tdi")},
            **{f"o_wb_{name}": getattr(self.bus, name) for name in driven},
            **{f"i_wb_{name}": getattr(self.bus, name) for name in ("dat_r", "ack", "err")},
        )
        self.platform.add_source(str(self.write_verilog()))
