"""What the controls do and what the lights mean, with frames drawn by the firmware's own code."""

from types import SimpleNamespace
from typing import Any

from dicetower.game.tabletop import Tabletop
from dicetower.portable.words import Words
from dicetower.sim.frames import Frame
from tower.controls.menu import BOOT_ITEMS, ITEMS
from tower.outputs.lights.ring import Ring
from tower.outputs.lights.scenes import Scenes
from tower.play import places
from tower.settings import schema
from tower.settings.model import RULE_SETS, Settings
from tower.story import beats, storyboard
from tower.story.beats import Beat, Look, Pointer, Table

RING = schema.read().ring._replace(max_ma=5000)


def _numbered(keys: list[str], words: Words) -> str:
    return ", ".join(f"{number}\xa0{words.say(key)}" for number, key in enumerate(keys, 1))


def controls(settings: Settings, words: Words) -> dict[str, str]:
    names = RULE_SETS if settings.has_house else RULE_SETS[:-1]
    sets = _numbered(["set." + name for name in names], words)
    menu, keys = ITEMS, ["press", "turn", "push", "hold"]
    keys += [does for does in ("roll", "spill") if settings.tilt.does in (does, "both")]
    if settings.by_boot:
        menu, keys = BOOT_ITEMS, ["tap", "boot", "boot_menu"]
    items = _numbered(["item." + item.replace(" ", "_") for item, _ in menu], words)
    return {
        words.say("card.do." + key): words.say("card.does." + key, items=items, sets=sets)
        for key in keys
    }


def lights() -> dict[str, Frame]:
    table, spill = _after(), beats.choice(beats.TWINKLES, 1, [])
    hand_out = _after("roll 4 4")
    escape = _after(*["roll 1 4"] * 5, "roll 3 5")
    shown = {
        "table": (Beat(beats.TABLE, table=table), 0),
        "dice": (_told(beats.DICE, "roll 5 2"), 0),
        "red": (_told(beats.DRINKERS, "roll 5 6"), 200),
        "race": (_told(beats.RACE, "roll 5 2"), 0),
        "choose": (Beat(beats.QUESTION, table=hand_out, pointer=Pointer(4, False)), 400),
        "walk": (Beat(beats.QUESTION, table=escape, pointer=Pointer(3, True)), 0),
        "crown": (_told(beats.CROWN, "hat 4"), 400),
        "special": (Beat(beats.SPECIAL), 160),
        "undo": (Beat(beats.UNDO), 300),
        "spill": (Beat(beats.CHOICE, table=table, choice=spill), 0),
        "fault": (Beat(beats.FAULT), 0),
        "stopped": (Beat(beats.STOPPED), 0),
    }
    return {key: _frame(beat, ms) for key, (beat, ms) in shown.items()}


def _after(*moves: str) -> Table:
    """Six seats, with the hat on the last and the dice at the first."""
    tabletop = Tabletop(schema.read(), three_man=6)
    for move in moves:
        tabletop.play(move)
    return tabletop.table._replace(places=places.spread(RING.leds, 6))


def _told(kind: str, move: str) -> Beat:
    table = _after(move)
    return next(beat for beat in storyboard.tell(table.results[-1], table) if beat.kind == kind)


def _frame(beat: Beat, ms: int) -> Frame:
    pixels: Any = SimpleNamespace(buf=bytearray(3 * RING.leds), write=lambda: None)
    ring = Ring(pixels, RING)
    ring.show(Scenes(ring).of(beat, 0), Look(0, RING.brightness, 0, 0, beats.AWAKE))
    ring.draw(ms)
    return Frame(0, bytes(pixels.buf))
