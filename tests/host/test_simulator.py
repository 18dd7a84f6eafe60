"""The simulated board refuses what an ESP32 refuses, and has its traps."""

import re

import pytest

PRELUDE = "import machine, neopixel, time\nfrom machine import Pin\n"


@pytest.fixture(params=[False, True], ids=["cpython", "micropython"])
def boot(request, tower):
    """Runs a main.py. The result's `said` is what it has printed."""

    def with_main(code, gestures="wait 0.5", **chip):
        main = {"main.py": (PRELUDE + code).encode()}
        party = tower(files=main, micropython=request.param, **chip)
        party.do(gestures)
        party.said = [line for _, line in party.board.lines]
        return party

    return with_main


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("Pin(24)", "ValueError"),
        ("Pin(34, Pin.OUT)", "ValueError"),
        ("Pin(4).irq(print, hard=True)", "TypeError"),
        ("time.sleep_ms(0.5)", "TypeError"),
        ("time.sleep_us(0.5)", "TypeError"),
        ("time.ticks_add(0, 1 << 29)", "OverflowError"),
        ("machine.WDT(1)", "ValueError"),
        ("machine.freq(200_000_000)", "ValueError"),
        ("machine.PWM(Pin(18), 440, 0)", "TypeError"),
        ("machine.PWM(Pin(18)).duty_u16(65536)", "ValueError"),
        ("tone = machine.PWM(Pin(18)); tone.deinit(); tone.duty_u16(0)", "RuntimeError"),
    ],
)
def test_refusals_leave_the_board_at_the_prompt(boot, code, error):
    *_, complaint, banner = boot(code).said
    assert complaint.startswith(error)
    assert banner.startswith("MicroPython")


def test_a_pull_up_on_an_input_only_pin_is_ignored(boot):
    code = """
for number in (4, 34):
    pin = Pin(number, Pin.IN, Pin.PULL_UP)
    print(len({time.sleep_ms(7) or pin.value() for _ in range(9)}))
"""
    assert boot(code).said[:2] == ["1", "2"]


def test_ticks_wrap(boot):
    code = "a = time.ticks_ms(); time.sleep_ms(90); b = time.ticks_ms()\n"
    assert (
        boot(code + "print(b < a, time.ticks_diff(b, a))", first_tick=2**30 - 350).said[0]
        in ("True 90", "True 91")  # a pass takes a little time too
    )


@pytest.mark.parametrize(
    ("busy", "calls"),
    [('open("x", "w").close()', "1"), ("neopixel.NeoPixel(Pin(13), 2000).write()", "8")],
)
def test_edges_merge_in_a_flash_stall_and_otherwise_queue_up_to_eight(boot, busy, calls):
    code = f"""
calls = []
Pin(32, Pin.IN, Pin.PULL_UP).irq(calls.append)
time.sleep_ms(300)
{busy}
time.sleep_ms(1)
print(len(calls))
"""
    party = boot(code.replace("Pin(13)", "Pin(14)"), "", always_erases=True)
    party.board.run_until(party.board.booted_at + 320_000)
    party.do("pin dial_a closed; wait 0.001; pin dial_a open; wait 0.001;" * 10 + "wait 1")
    assert party.board.lines[0][1] == calls


def test_a_beeper_sounds_unless_told_not_to_and_outlives_the_program(boot):
    party = boot("machine.PWM(Pin(18)).freq(0)")
    assert (party.said[-2][:10], party.board.tone.hz) == ("ValueError", 5000)


def test_the_bus_takes_its_time_and_a_stuck_one_far_longer(boot):
    code = """
bus = machine.I2C(0, sda=Pin(21), scl=Pin(22), freq=400000)
for address in (0x3C, 0x3D, 0x3C):
    start = time.ticks_ms()
    try:
        bus.writeto(address, bytes(130))
    except OSError as error:
        print(error.args[0], end=" ")
    print(time.ticks_ms() - start)
    time.sleep_ms(200)
"""
    first, absent, stuck = boot(code, "wait 0.1; short; wait 1").said[:3]
    assert (first in "23", absent[:2], stuck[:5]) == (True, "19", "19 10")  # 100 ms and a page


TRANSFERS = """
failed = 0
for _ in range(40):
    time.sleep_ms(1)
    try:
        bus.writeto(0x3C, bytes(130))
    except OSError:
        failed += 1
print("all" if failed == 40 else "some" if failed else "none")
"""
BUS = "bus = machine.I2C(0, sda=Pin(21), scl=Pin(22)%s)\n"


@pytest.mark.parametrize(
    ("code", "failed"),
    [
        (BUS % ", timeout=2000", "all"),
        (BUS % ", timeout=19999", "some"),
        (BUS % ", timeout=20000", "none"),
        (BUS % ", timeout=2000" + BUS % "", "all"),
        (BUS % "" + "Pin(21, Pin.IN, Pin.PULL_UP)", "all"),
    ],
    ids=["no tick", "one tick", "two ticks", "a timeout is inherited", "a pin is taken back"],
)
def test_which_transfers_fail(boot, code, failed):
    assert boot(code + TRANSFERS).said[0] == failed


@pytest.mark.parametrize(("pulses", "stop", "failed"), [(8, 0, "1"), (9, 0, "40"), (9, 1, "0")])
def test_a_held_bus_needs_nine_pulses_and_a_stop(boot, pulses, stop, failed):
    code = f"""
time.sleep_ms(400)
sda, scl = (Pin(number, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1) for number in (21, 22))
for pin in [scl] * {pulses} + [sda] * {stop}:
    pin.value(0)
    pin.value(1)
{BUS % ""}{TRANSFERS.rpartition("print")[0]}print(failed)
"""
    assert boot(code, "jam; wait 1").said[0] == failed


def test_boot_py_runs_first_and_a_file_hides_neopixel(tower):
    files = {
        "boot.py": b"print('boot')",
        "neopixel.py": b"print('mine')",
        "main.py": b"import neopixel",
    }
    assert [line for _, line in tower(files=files, micropython=True).board.lines][:2] == [
        "boot",
        "mine",
    ]


def test_a_white_ring_browns_the_board_out(boot):
    party = boot("ring = neopixel.NeoPixel(Pin(13), 60); ring.fill((255, 255, 255)); ring.write()")
    assert set(party.board.traps) == {"brownout: the ring drew 3660 mA"}
    assert set(party.board.boots) == {1}
    party.board.traps.clear()


def test_the_watchdog_outlives_the_program(boot):
    assert boot("machine.WDT(timeout=1000)", "wait 1.5").board.boots == [1, 3]


def test_print_waits_once_the_buffer_is_full(boot):
    code = """
for length in (100, 100):
    start = time.ticks_ms()
    print("x" * length)
    print(time.ticks_ms() - start)
"""
    assert boot(code).said[1:4:2] == ["0", "10"]


@pytest.mark.parametrize(("kb", "block"), [(108, 0), (160, 14_336)])
def test_a_program_gets_the_chips_heap_whatever_the_simulator_takes(tower, kb, block):
    main = b"import gc; gc.collect(); print(gc.mem_free())"
    party = tower(files={"main.py": main}, micropython=True, heap_kb=kb)
    names = 1260 * 7  # the tables of a whole program's names are charged at once
    assert int(party.board.lines[0][1]) == pytest.approx(kb * 1024 - names + block, abs=3000)


I2S = """
import select
pins = dict(sck=Pin(19), ws=Pin(23), sd=Pin(18), mode=machine.I2S.TX, format=machine.I2S.MONO)
i2s = machine.I2S(0, bits=16, ibuf=4096, **pins, rate=%d)
%s
start = time.ticks_ms()
print(sum(i2s.write(bytes(512)) for _ in range(20)) // 512, (time.ticks_ms() - start) // 100)
"""
POLLED = "poller = select.poll(); poller.register(i2s, select.POLLOUT); poller.poll(0)"


@pytest.mark.parametrize(
    ("rate", "mode", "said", "blocks"),
    [
        (8000, "", "20 [34]", 20),
        (8000, "i2s.irq(lambda _: None)", "20 0", 9),
        (8000, POLLED, "7 0", 7),
        (11025, "", "20 [23]", 0),
    ],
    ids=["it blocks", "it drops without a word", "it takes what fits", "an unusual rate is silent"],
)
def test_i2s(boot, rate, mode, said, blocks):
    party = boot(I2S % (rate, mode), "wait 1", settings="[speaker]\nfitted = true")
    assert (bool(re.fullmatch(said, party.said[0])), len(party.board.sounds)) == (True, blocks)


@pytest.mark.parametrize(
    ("board", "pins", "heard"),
    [("esp32-devkitc", (19, 23, 18), b"cdab"), ("esp32-c3-supermini", (5, 2, 4), b"abcd")],
)
def test_only_a_plain_esp32_swaps_mono_samples_whatever_the_settings(boot, board, pins, heard):
    code = """
sck, ws, sd = map(Pin, %s)
i2s = machine.I2S(0, sck=sck, ws=ws, sd=sd, mode=1, bits=16, format=0, rate=8000, ibuf=4096)
i2s.write(b"abcd" * 128)
"""
    assert boot(code % (pins,), settings=f'board = "{board}"').board.sounds[0].data == heard * 128


@pytest.mark.parametrize(("pause_ms", "lost"), [(0, (1, 2)), (300, (0,))])
def test_sound_that_is_written_just_after_an_erase_is_lost(boot, pause_ms, lost):
    erase = f'open("x", "w").close(); time.sleep_ms({pause_ms})'
    assert 20 - len(boot(I2S % (8000, erase), "wait 2", always_erases=True).board.sounds) in lost


def test_the_meter_charges_a_resting_tower_for_none_of_its_own_memory(tower):
    party = tower("[speaker]\nfitted = true", micropython=True, cost="python")
    party.do("wait 3")
    before = party.board.probe("reply(chip.meter._garbage)")
    party.do("wait 1")
    assert party.board.probe("reply(chip.meter._garbage)") - before in range(500)
