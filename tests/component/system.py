"""The memories and devices of system.h, apart from the bus that reaches them."""

import os
from collections import Counter, deque
from pathlib import Path

from cocotb.queue import Queue

ROM, LOW_RAM, BURST = (int(os.environ[name], 0) for name in ("ROM", "LOW_RAM", "BURST"))
RAM, FLAKY_RAM, UNCACHED_RAM = 0x8000_0000, 0x8001_0000, 0x3000_0000
FINISHER, INTERRUPT_LINES, WRITE_BACK_FAILED = 0x10_0000, 0x1000_0100, 0x1000_0108
UART, FLUSH = 0x1000_0000, 0x1000_0110
RAM_BYTES, LINE_BYTES, LAST_SET, PASS = 0x1_0000, 32, 0x7FE0, 0x5555
UART_IDLE = 0x60


class BusError(Exception):
    pass


class System:
    def __init__(self, dut):
        self.dut = dut
        self.endings = Queue()
        self.failures = Counter()
        self.latest = deque(maxlen=60)
        self.rom = bytearray(0x8000)
        self.low_ram = bytearray(0x2_0000)
        self.ram = bytearray(Path("exercise.bin").read_bytes().ljust(RAM_BYTES, b"\xa5"))
        self.load_rom("first.bin")

    def load_rom(self, path):
        self.rom[:] = Path(path).read_bytes().ljust(len(self.rom), b"\0")

    def locate(self, address):
        memories = {ROM: self.rom, LOW_RAM: self.low_ram}
        memories.update(dict.fromkeys((RAM, FLAKY_RAM, UNCACHED_RAM), self.ram))
        for base, memory in memories.items():
            if 0 <= address - base < len(memory):
                return memory, address - base
        raise BusError

    def read_word(self, address):
        self.latest.append(f"read {address:x}")
        if address == UART:
            return bytes([0, 0, 0, 0, 0, UART_IDLE, 0, 0])
        if address == WRITE_BACK_FAILED:
            return int(self.dut.write_back_failed.value).to_bytes(8, "little")
        if 0 <= address - FLAKY_RAM < RAM_BYTES:
            # The nth refill of a line fails at its nth word.
            line, offset = divmod(address, LINE_BYTES)
            self.failures[line] += offset == 0
            if self.failures[line] == offset // 8 + 1 <= BURST:
                raise BusError
        memory, offset = self.locate(address)
        return bytes(memory[offset : offset + 8])

    async def read(self, address, _length):
        return self.read_word(address)

    def write_bytes(self, address, data):
        self.latest.append(f"write {address:x}")
        if address == FINISHER:
            self.endings.put_nowait(int.from_bytes(data, "little"))
        elif address == UART:
            print(chr(data[0]), end="")
        elif address == FLUSH:
            self.low_ram[0] += 1
        elif address == INTERRUPT_LINES:
            for bit, line in enumerate(("software", "timer", "external")):
                getattr(self.dut, f"{line}_interrupt").value = data[0] >> bit & 1
        elif 0 <= address - FLAKY_RAM < RAM_BYTES:
            raise BusError
        else:
            memory, offset = self.locate(address)
            memory[offset : offset + len(data)] = data

    async def write(self, address, data):
        self.write_bytes(address, data)
