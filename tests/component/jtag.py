"""A debugger at a top's JTAG pins, as far as halting and resetting."""

from cocotb.triggers import ClockCycles

DMI, READ, WRITE = 0x11, 1, 2
DMCONTROL, DMSTATUS = 0x10, 0x11
ACTIVE, RESET, HALT = 1, 1 << 1, 1 << 31
ALL_HALTED = 1 << 9


async def clock(dut, tms, tdi=0):
    dut.jtag_tck.value, dut.jtag_tms.value, dut.jtag_tdi.value = 0, tms, tdi
    await ClockCycles(dut.clk, 6)
    tdo = int(dut.jtag_tdo.value)
    dut.jtag_tck.value = 1
    await ClockCycles(dut.clk, 6)
    return tdo


async def scan(dut, way_in, value, bits):
    for tms in way_in:
        await clock(dut, tms)
    seen = [await clock(dut, bit == bits - 1, value >> bit & 1) for bit in range(bits)]
    for tms in 1, 0:
        await clock(dut, tms)
    return sum(tdo << bit for bit, tdo in enumerate(seen))


async def dmi(dut, operation, address=0, value=0):
    """Returns what the operation before it read."""
    return await scan(dut, (1, 0, 0), address << 34 | value << 2 | operation, 41) >> 2


async def halt_and_ask_for_reset(dut):
    await scan(dut, (0, 1, 1, 0, 0), DMI, 5)
    await dmi(dut, WRITE, DMCONTROL, ACTIVE)
    await dmi(dut, READ, DMSTATUS)
    assert not await dmi(dut, WRITE, DMCONTROL, ACTIVE | HALT) & ALL_HALTED
    await dmi(dut, READ, DMSTATUS)
    assert not dut.debug_reset.value
    assert await dmi(dut, WRITE, DMCONTROL, ACTIVE | RESET) & ALL_HALTED
    await ClockCycles(dut.clk, 12)
    assert dut.debug_reset.value
