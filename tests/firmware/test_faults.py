"""Crashes, hangs, a bad flash and the ways to the prompt, on real MicroPython."""

from itertools import pairwise

import pytest

from dicetower.settings import reading

POWER_ON, WATCHDOG = 1, 3
CRASH_ON_ROLL = """
from threeman import Game
def broken(*_): raise KeyError("on purpose")
apply, Game.apply = Game.apply, broken
"""
CTRL_C = "rx 03"


@pytest.fixture
def party(tower):
    party = tower(micropython=True).elect()
    party.do("dice 1 4; press; wait 2")
    return party


def resumes(party):
    """Seat 1 has the hat, and seat 3 the dice."""
    return party.do("dice 3 6; press; wait 1")[0]["sips"] == [1, 1, 0, 0, 0, 0]


def shows_bars(party, count):
    lit = party.lit()
    return (
        lit == party.coloured("blue")
        and len(lit) > 24
        and sum((led - 1) % 60 not in lit for led in lit) == count
    )


def test_an_exception_is_logged_and_shown_and_play_resumes(party):
    party.board.probe(CRASH_ON_ROLL)
    party.do("press; wait 0.5")
    assert party.notices == ["fault: KeyError: on purpose"]
    assert shows_bars(party, 8)
    assert party.read("tower.log").endswith(b"KeyError: on purpose\n")
    assert "Something went wrong" in party.screen()
    party.board.probe("Game.apply = apply")
    party.do("wait 2")
    assert resumes(party)


def test_a_save_that_keeps_crashing_is_set_aside_even_across_power_cuts(party):
    save = party.read("saved/tower.sav")
    for _ in range(3):
        party.restart()
        party.board.probe(CRASH_ON_ROLL)
        party.do("press; wait 3.5")
    party.board.probe("Game.apply = apply")
    assert "crashing the tower; kept as saved/tower.sav.1" in party.notices[1]
    assert party.read("saved/tower.sav.1") == save
    party.elect(4)


def test_crashes_far_apart_never_cost_the_game_and_the_log_is_bounded(party):
    for _ in range(18):
        party.board.probe(CRASH_ON_ROLL)
        party.do("press; wait 2.5")
        party.board.probe("Game.apply = apply")
        party.do("dice 1 4; press; wait 1")
    assert 1900 < len(party.read("tower.log")) <= 2048
    assert resumes(party)


def test_the_watchdog_restarts_a_hung_loop(party):
    party.board.probe(
        "import time\nfrom threeman import Game\n"
        "def hang(*_):\n    while True: time.sleep_ms(50)\n"
        "Game.apply = hang"
    )
    party.do("press; wait 10")
    assert party.board.boots == [POWER_ON, WATCHDOG]
    assert b"watchdog" in party.read("tower.log")
    assert resumes(party)


@pytest.mark.parametrize("doing", ["wait 1", "press 0.011; wait 0.005", "hold", "cut", "turn"])
def test_ctrl_c_gets_through_darkens_the_ring_and_calms_the_watchdog(party, doing):
    if doing == "turn":
        party.contact("dial_a", True)  # so that it lands inside the dial's handler
    else:
        party.do(doing)
    party.send(CTRL_C)
    party.do("wait 0.2")
    assert (party.lit(), party.board.tone.hz, party.screen()) == ([], 0, [])
    boots = len(party.board.boots)
    party.do("wait 600")
    assert "MicroPython" in party.board.lines[-1][1]
    assert len(party.board.boots) == boots


def test_ctrl_c_gets_through_while_a_fault_is_shown(party):
    party.board.probe(CRASH_ON_ROLL)
    party.do("press; wait 0.5")
    party.send(CTRL_C)
    party.do("wait 30")
    assert (party.lit(), party.board.boots) == ([], [POWER_ON])


def test_holding_the_button_at_power_on_stops_at_the_prompt(party):
    party.send("power off")
    party.do("wait 1; pin button closed; cut; wait 4; pin button open; wait 60")
    assert party.notices[0].startswith("stopped")
    assert shows_bars(party, 4)
    party.restart()
    assert resumes(party)


@pytest.mark.parametrize("seconds", [0, 0.3, 1.5])
def test_a_tap_as_the_power_comes_on_stops_nothing(party, seconds):
    party.send("power off")
    party.do(f"wait 1; pin button closed; cut; wait {seconds}; pin button open; wait 2")
    assert resumes(party)


def test_a_huge_save_is_set_aside(party):
    party.board.probe(
        "with open('tower.sav', 'wb') as file: sum(file.write(bytes(100)) for _ in range(3000))"
    )
    assert "damaged; kept as tower.sav.1" in party.restart()[0]
    party.do("wait 2")
    party.elect(3)


def test_stand_in_settings_are_never_saved_as_the_tables_choice(tower):
    house = '[game]\nseats = 4\n[ring]\nbrightness = 90\n[rolls]\n11 = "roller 3"'
    party = tower(house, micropython=True).elect()
    party.write("tower.json", b"{")
    party.restart()
    assert party.moves("wait 2; dice 1 4; press") == ["roll 1 4"]
    party.write("tower.json", reading.parse(house).compact())
    assert party.restart() == ["running: dicetower 2.1.0, house, 4 seats"]
    assert party.do("dice 5 6; press; wait 2")[0]["sips"] == [0, 0, 3, 0]
    assert max(party.board.showing.data) == 255 * 90 // 100


NONSENSE = [b'"ring": {"leds": 0}', b'"game": {"rules": "x"}', b'"pins": [13]', b'"x": 1']
FILL = """
with open("filler", "wb") as file:
    try:
        while True:
            file.write(bytes(512))
            file.flush()
    except OSError:
        pass
try:
    for name in range(999):
        with open("tower.t%d" % name, "wb") as file:
            file.write(bytes(1))
except OSError:
    pass
"""


@pytest.mark.parametrize(
    ("trouble", "said"),
    [("chip.flash.failing = True", ["fault: cannot save"]), (FILL, [])],  # a save needs no room
    ids=["failing", "full"],
)
def test_a_bad_flash_is_reported_once_and_play_goes_on(tower, trouble, said):
    party = tower(micropython=True, cost="none", flash_kb=300).elect()
    party.do("dice 1 4; press; wait 2")
    party.board.probe(trouble)
    assert len(party.moves("dice 1 4; press; wait 4;" * 6)) == 6
    assert [notice.split(" (")[0] for notice in party.notices] == said
    assert resumes(party)


def test_saving_goes_on_once_the_flash_recovers(party):
    party.board.probe("chip.flash.failing = True")
    party.do("dice 1 4; press; wait 4;" * 5)
    party.board.probe("chip.flash.failing = False")
    party.do("dice 1 4; press; wait 4")
    party.restart()
    assert resumes(party)


@pytest.mark.parametrize(
    "text",
    [
        b"",
        b"{",
        b"[]",
        b"\xff",
        b'{"format": 4}',
        *(b'{"format": 5, %s}' % each for each in NONSENSE),
    ],
)
def test_unreadable_settings_are_reported_and_kept_and_play_goes_on(party, text):
    party.write("tower.json", text)
    assert party.restart()[0].startswith("fault: tower.json is unreadable")
    assert shows_bars(party, 8)
    party.do("wait 1")
    assert resumes(party)
    assert party.read("tower.json") == text


def test_a_power_on_that_blames_the_watchdog_is_no_crash(tower):
    party = tower(micropython=True, power_on_cause=WATCHDOG).elect()
    party.do("dice 1 4; press; wait 2")
    assert all(len(party.restart()) == 1 for _ in range(4))
    assert party.files().count("tower.log") == 0
    assert resumes(party)


BROKEN = "def broken(*_, **__): raise %s\n"


@pytest.mark.parametrize(
    ("part", "code"),
    [
        ("beeper", BROKEN % "RuntimeError('no timer')" + "chip.machine.PWM.freq = broken"),
        ("beeper", BROKEN % "ValueError" + "chip.machine.PWM.duty_u16 = broken"),
        ("screen", BROKEN % "MemoryError" + "chip.machine.I2C.writeto = broken"),
        ("screen", BROKEN % "ValueError" + "chip.machine.I2C.readfrom_into = broken"),
    ],
    ids=range(4),
)
@pytest.mark.parametrize("from_the_start", [False, True])
def test_a_part_that_keeps_raising_is_named_once_and_costs_no_game(
    party, part, code, from_the_start
):
    party.board.probe(code)
    said = party.restart() if from_the_start else []
    assert len(party.moves("wait 2; dice 1 4; press; wait 3;" * 6)) == 6
    faults = [notice.split(" (")[0] for notice in said + party.notices if "fault" in notice]
    assert faults == [f"fault: the {part} keeps failing"]
    assert b"broken" in party.read("tower.log")
    assert resumes(party)


def test_a_lost_beeper_is_named_on_the_screen(party):
    party.board.probe(BROKEN % "ValueError" + "chip.machine.PWM.freq = broken")
    party.do("dice 1 4; press; wait 2")
    assert " ".join(party.screen()).startswith("The beeper failed")


HOG = """
from threeman import Game
hoard = None
def hog(*_):
    global hoard
    while True: hoard = (hoard, bytearray(%d))
apply, Game.apply = Game.apply, hog
"""


@pytest.mark.parametrize("piece", [1500, 3000])
def test_recovery_needs_no_large_block_of_memory(party, piece):
    party.board.probe("with open('tower.log', 'wb') as f: [f.write(b'x' * 99) for _ in range(20)]")
    party.board.probe(HOG % piece)
    party.do("press; wait 1")
    party.board.probe("Game.apply, hoard = apply, None")
    party.do("wait 3")
    assert (party.board.died, b"MemoryError" in party.read("tower.log")) == ([], True)
    assert resumes(party)


@pytest.mark.parametrize(
    ("ring", "blue"),
    [("", 15), ('leds = 144\norder = "BRGW"\nmax_ma = 226', 36), ("leds = 12\nmax_ma = 28", 3)],
)
def test_the_ring_is_lit_at_once_within_its_current_and_never_freezes_in_play(tower, ring, blue):
    party = tower("[ring]\n" + ring, micropython=True, cost="python")
    party.do("wait 4")
    first, *game = party.board.frames
    assert first.us - party.board.booted_at < 300_000
    assert [bool(b) for r, g, b in first.colours(party.board.wiring.settings.ring)].count(1) == blue
    assert (
        first.milliamps(party.board.wiring.settings.ring) <= party.board.wiring.settings.ring.max_ma
    )
    assert max(b.us - a.us for a, b in pairwise(game)) < 50_000


def test_ctrl_c_while_it_loads_darkens_the_ring(party):
    party.do("cut; wait 0.2")
    assert party.lit()
    party.send(CTRL_C)
    party.do("wait 2")
    assert (party.lit(), party.board.died) == ([], [])


def test_a_part_that_raises_only_once_stays_on(party):
    party.board.probe(
        "def once(self, hz, real=chip.machine.PWM.freq):\n"
        "    chip.machine.PWM.freq = real\n"
        "    raise ValueError\n"
        "chip.machine.PWM.freq = once"
    )
    party.do("dice 1 4; press; wait 3")
    assert party.notices == []
    party.do("dice 5 6; press; wait 3")
    assert party.board.tones[-1].us > party.began


def test_one_try_frees_a_bus_that_needs_all_nine_pulses(party):
    party.do("jam")
    party.board.probe("chip.repl.names['board'].free_bus()")
    assert party.board.probe("reply(chip.repl.names['board'].bus_is_free())")
