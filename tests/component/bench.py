"""Runs exercise.c on a bus top, against cocotbext's slaves with random delays."""

import logging
import os
import random

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, RisingEdge, SimTimeoutError, Timer, with_timeout
from cocotbext.axi import AxiBus, AxiSlave
from cocotbext.wishbone.monitor import WishboneSlave
from jtag import halt_and_ask_for_reset
from system import BURST, LAST_SET, LOW_RAM, PASS, ROM, BusError, System

PERIOD = 2
CLASSIC, INCREMENTING, END_OF_BURST = 0, 2, 7


def sample(dut, prefix, names):
    """Raises if any bit is X or Z."""
    return {name: int(getattr(dut, prefix + name).value) for name in names.split()}


async def watch_axi_channel(dut, channel, payload, seen):
    """What is offered must stay until it is taken."""
    prefix = f"m_axi_{channel}"
    valid, ready = getattr(dut, prefix + "valid"), getattr(dut, prefix + "ready")
    while True:
        await RisingEdge(valid)
        await RisingEdge(dut.clk)
        offer = sample(dut, prefix, payload)
        while not ready.value and not dut.rst.value:
            await RisingEdge(dut.clk)
            assert valid.value and sample(dut, prefix, payload) == offer
        seen.add(offer.get("len", 0) + 1)


def attach_axi(dut, system, burst_lengths):
    logging.getLogger("cocotb.tandem_axi").setLevel(logging.ERROR)
    slave = AxiSlave(AxiBus.from_prefix(dut, "m_axi"), dut.clk, dut.rst, target=system)
    write, read = slave.write_if, slave.read_if
    for sink in write.aw_channel, write.w_channel, write.b_channel, read.ar_channel, read.r_channel:
        sink.set_pause_generator(iter(lambda: random.random() < 0.5, None))
    address = "addr len size burst cache prot id"
    for channel, payload in ("aw", address), ("ar", address), ("w", "data strb last"):
        cocotb.start_soon(watch_axi_channel(dut, channel, payload, burst_lengths))


async def watch_wishbone(dut, seen):
    """A transfer must stay until it ends, and a burst must go on as its CTI promised."""
    while True:
        await RisingEdge(dut.wb_cyc)
        promised, beats = None, 0
        while True:
            await RisingEdge(dut.clk)
            if dut.rst.value:
                break
            offer = sample(dut, "wb_", "cyc stb we adr sel dat_w cti bte")
            assert offer["cyc"] and offer["stb"] and offer["bte"] == 0
            assert not promised or offer in promised
            promised = [offer]
            if dut.wb_err.value:
                break
            if dut.wb_ack.value:
                beats += 1
                if offer["cti"] != INCREMENTING:
                    assert offer["cti"] == (CLASSIC if beats == 1 else END_OF_BURST)
                    seen.add(beats)
                    break
                following = offer | {"adr": offer["adr"] + 1}
                promised = [following, following | {"cti": END_OF_BURST}]


def attach_wishbone(dut, system, burst_lengths):
    ack, err = 1, 2
    replies = []

    # For each transfer the slave draws a delay, then any data, then how it ends.
    def serve():
        address, data, ending = int(dut.wb_adr.value) * 8, bytes(8), ack
        try:
            if dut.wb_we.value:
                lanes = [lane for lane in range(8) if int(dut.wb_sel.value) >> lane & 1]
                word = int(dut.wb_dat_w.value).to_bytes(8, "little")
                system.write_bytes(address + lanes[0], bytes(word[lane] for lane in lanes))
            else:
                data = system.read_word(address)
        except BusError:
            ending = err
        replies[:] = int.from_bytes(data, "little"), ending
        return random.choice((0, 0, 0, 1, 2, 5))

    names = {name: name for name in ("cyc", "stb", "we", "adr", "ack")}
    WishboneSlave(
        dut,
        "wb",
        dut.clk,
        signals_dict=names | {"datwr": "dat_w", "datrd": "dat_r"},
        waitreplygen=iter(serve, None),
        datgen=iter(lambda: replies[0], None),
        ackgen=iter(lambda: replies[1], None),
    )
    cocotb.start_soon(watch_wishbone(dut, burst_lengths))


async def reset_for_one_cycle(dut):
    dut.rst.value = 1
    await ClockCycles(dut.clk, 1)
    dut.rst.value = 0


async def expect_pass(system):
    try:
        ending = await with_timeout(system.endings.get(), 20_000 * PERIOD, "step")
    except SimTimeoutError:
        raise AssertionError(f"no end, after: {', '.join(system.latest)}") from None
    assert ending == PASS, f"exercise.c ends with status {ending >> 16}"


@cocotb.test()
async def firmware_passes(dut):
    # The slaves make immediate writes, which at time 0 cut Icarus's inputs off from their logic.
    await Timer(1, "step")
    dut.reset_pc.value = ROM
    dut.mtime.value = 0x1234_5678_9ABC_DEF0
    dut.jtag_tck.value, dut.jtag_tms.value, dut.jtag_tdi.value = 0, 1, 0
    for line in "software", "timer", "external", "supervisor":
        getattr(dut, f"{line}_interrupt").value = 0
    system, burst_lengths = System(dut), set()
    (attach_axi if dut._name == "tandem_axi" else attach_wishbone)(dut, system, burst_lengths)
    Clock(dut.clk, PERIOD, "step").start(start_high=False)

    await reset_for_one_cycle(dut)
    await expect_pass(system)
    assert burst_lengths == {1, BURST}

    # A reset must leave nothing of the old program, or of its data, in the caches.
    await reset_for_one_cycle(dut)
    system.load_rom("second.bin")
    system.write_bytes(LOW_RAM + LAST_SET, PASS.to_bytes(4, "little"))
    await expect_pass(system)
    assert not dut.write_back_failed.value

    if "debug=1" in os.environ["SETTINGS"]:
        await halt_and_ask_for_reset(dut)
