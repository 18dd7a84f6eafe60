"""Runs on the board, not here: `flash` and `doctor` send it over and call its functions."""

import binascii
import hashlib
import os
import time
from typing import Any

import machine

_clock: Any = time  # for the functions that only MicroPython has


def list_files(path: str) -> None:
    """Print the name, size and hash of each file from `path` down; a folder has no hash."""
    try:
        stat = os.stat(path)
    except OSError:
        return
    if stat[0] & 0x4000:
        print(repr((path, 0, None)))
        for name in os.listdir(path):
            list_files(path + "/" + name)
        return
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(512):
            digest.update(chunk)
    print(repr((path, stat[6], binascii.hexlify(digest.digest()).decode())))


def light(pin: int, most_leds: int, data: bytes) -> object:
    """Send raw bytes, then darkness, to the longest ring there can be."""
    import neopixel

    pixels = neopixel.NeoPixel(machine.Pin(pin, machine.Pin.OUT), most_leds, bpp=4)
    pixels.buf[: len(data)] = data
    pixels.write()
    return pixels


def watch(numbers: list[int], wait_ms: int, least_ms: int, quiet_ms: int) -> list[tuple[int, int]]:
    """Return when the pins changed, and their levels then, as a bit for each.

    It ends once they have been away from their rest for `least_ms` at a stretch, and are back.
    """
    pins = [machine.Pin(number, machine.Pin.IN, machine.Pin.PULL_UP) for number in numbers]
    _clock.sleep_ms(2)
    changes: list[tuple[int, int]] = []
    start, now, worked = _clock.ticks_ms(), 0, False
    while len(changes) < 600 and now < wait_ms:
        state = 0
        for pin in pins:
            state = state * 2 + pin.value()
        now = _clock.ticks_diff(_clock.ticks_ms(), start)
        if not changes or state != changes[-1][1]:
            changes.append((now, state))
        elif state != changes[0][1]:
            worked = worked or now - changes[-1][0] >= least_ms
        elif now - changes[-1][0] > quiet_ms:
            if worked:
                break
            del changes[1:]  # it was only a rattle
        _clock.sleep_us(250)
    changes.append((now, changes[-1][1]))
    return changes


def on_the_bus(sda: int, scl: int, address: int, packets: list[bytes]) -> int | None:
    """Send the packets. Returns the screen's status byte; -1 if the bus is held; or None."""
    pins = [
        machine.Pin(n, machine.Pin.OPEN_DRAIN, machine.Pin.PULL_UP, value=1) for n in (sda, scl)
    ]
    for pin in [pins[1]] * 9 + [pins[0]]:  # frees a screen that was stopped in mid-byte
        pin.value(0)
        pin.value(1)
    _clock.sleep_ms(1)
    if not all(pin.value() for pin in pins):
        return -1
    # With no timeout, the bus would keep that of whichever program had it last.
    bus = machine.I2C(0, sda=pins[0], scl=pins[1], freq=400_000, timeout=50_000)
    status = bytearray(1)
    try:
        for packet in packets:
            bus.writeto(address, packet)
        bus.readfrom_into(address, status)
    except OSError:
        return None
    return status[0]


def beep(pin: int) -> None:
    beeper = machine.PWM(machine.Pin(pin), freq=1000, duty_u16=0)
    for hz in (1047, 2093):
        beeper.freq(hz)
        beeper.duty_u16(16384)
        _clock.sleep_ms(400)
    beeper.deinit()


def play(bclk: int, lrc: int, data: int, rate: int, waves: list[bytes]) -> None:
    """Play some waves.

    Each wave has every sample twice, as the tower sends them, and is played for 0.4 s.
    """
    sck, ws, sd = machine.Pin(bclk), machine.Pin(lrc), machine.Pin(data)
    mode, format = machine.I2S.TX, machine.I2S.STEREO if rate == 8000 else machine.I2S.MONO
    i2s = machine.I2S(
        0, sck=sck, ws=ws, sd=sd, mode=mode, bits=16, format=format, rate=rate, ibuf=8192
    )
    for wave in waves:
        for _ in range(12 * 1024 // len(wave)):
            i2s.write(wave)
    _clock.sleep_ms(300)
    i2s.deinit()
