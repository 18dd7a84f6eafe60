"""What the controls do and what the lights mean, with frames drawn by the firmware's own code."""

from dataclasses import dataclass

from dicetower.game.tabletop import Tabletop
from dicetower.portable.words import Words
from dicetower.sim.frames import Frame
from tower.controls import boot
from tower.controls.menu import ITEMS, Item
from tower.outputs.lights.ring import Ring
from tower.outputs.lights.scenes import Scenes
from tower.outputs.part import Levels
from tower.play import places
from tower.settings import schema
from tower.settings.model import RULE_SETS, Settings
from tower.story import storyboard
from tower.story.beats import (
    SMALL_RING,
    Beat,
    Event,
    EventKind,
    Fault,
    Idle,
    Offer,
    Pointer,
    Preview,
    Signal,
)
from tower.story.facts import Table

RING = schema.read().ring._replace(max_ma=5000)


@dataclass
class _Pixels:
    buf: bytearray

    def write(self) -> None:
        """Do nothing, since there is no ring to send them to."""


def _numbered(keys: list[str], words: Words) -> str:
    return ", ".join(f"{number}\xa0{words.say(key)}" for number, key in enumerate(keys, 1))


def controls(settings: Settings, words: Words) -> dict[str, str]:
    names = RULE_SETS if settings.has_house else RULE_SETS[:-1]
    sets = _numbered(["set." + name for name in names], words)
    menu: tuple[Item, ...] = ITEMS
    keys = ["press", "turn", "push", "hold"]
    keys += [does for does in ("roll", "spill") if settings.tilt.does in (does, "both")]
    if settings.by_boot:
        menu, keys = boot.items(), ["tap", "boot", "boot_menu"]
    items = _numbered(["item." + item.intent for item in menu], words)
    return {
        words.say("card.do." + key): words.say("card.does." + key, items=items, sets=sets)
        for key in keys
    }


def lights(leds: int = RING.leds) -> dict[str, Frame]:
    """Return a frame of each kind of light, as a ring of so many LEDs shows it."""
    table, spill = _after(leds), Preview("spill", 1, [])
    hand_out = _after(leds, "roll 4 4")
    escape = _after(leds, *["roll 1 4"] * 5, "roll 3 5")
    shown: dict[str, tuple[Beat, int]] = {
        "table": (Idle("table", table), 0),
        "dice_in_turn" if leds < SMALL_RING else "dice": (_told(leds, "dice", "roll 5 2"), 0),
        "red": (_told(leds, "drinkers", "roll 5 6"), 200),
        "race": (_told(leds, "race", "roll 5 2"), 0),
        "choose": (Idle("question", hand_out, Pointer(4, False)), 400),
        "walk": (Idle("question", escape, Pointer(3, True)), 0),
        "crown": (_told(leds, "crown", "hat 4"), 400),
        "special": (Event("special", 0, hand_out, hand_out.results[0]), 160),
        "undo": (Signal("undo"), 300),
        "spill": (Offer("choice", table, spill), 0),
        "fault": (Fault("crash", 0), 0),
        "stopped": (Signal("stopped"), 0),
    }
    return {key: _frame(leds, beat, ms) for key, (beat, ms) in shown.items()}


def _after(leds: int, *moves: str) -> Table:
    """Return a table of six after these moves. The hat began on the last seat."""
    tabletop = Tabletop(schema.read(), three_man=6)
    for move in moves:
        tabletop.play(move)
    return tabletop.table._replace(places=places.spread(leds, 6))


def _told(leds: int, kind: EventKind, move: str) -> Beat:
    table = _after(leds, move)
    return next(beat for beat in storyboard.story(table.results[-1], table) if beat.kind == kind)


def _frame(leds: int, beat: Beat, ms: int) -> Frame:
    pixels = _Pixels(bytearray(3 * leds))
    ring = Ring(pixels, RING._replace(leds=leds))
    ring.show(Scenes(ring).of(beat, 0), Levels(RING.brightness))
    ring.draw(ms)
    return Frame(0, bytes(pixels.buf))
