"""What the controls do and what the lights mean, with frames drawn by the firmware's own code."""

from types import SimpleNamespace
from typing import Any, NamedTuple

from dicetower.game.tabletop import door_to
from dicetower.sim.frames import Frame
from threeman import Game, Rules
from tower import beats, story
from tower.beats import Beat, Choice, Look, Pointer, Table
from tower.controls.menu import ITEMS
from tower.outputs.ring import Ring
from tower.outputs.scenes import Scenes
from tower.settings import RULE_SETS, Settings
from tower.startup import schema

SENTENCE = "Red, you drink. Gold, you wear the hat. White, your roll. Green, do something."
RING = schema.read().ring._replace(max_ma=5000)

_TILT = {
    "roll": ("Tip the tower", "The same as the button."),
    "spill": ("Leave it tipped", "Dice off the table. Push the dial to confirm it."),
}


class Light(NamedTuple):
    name: str
    meaning: str
    frame: Frame


def _numbered(names: tuple[str, ...]) -> str:
    return ", ".join(f"{number}\xa0{name}" for number, name in enumerate(names, 1))


def controls(settings: Settings) -> dict[str, str]:
    sets = RULE_SETS if settings.has_house else RULE_SETS[:-1]
    return {
        "Press the button": "Rolls. It is all you need: settle questions aloud, and press again.",
        "The walking hat": "When someone must be picked, a small light walks from seat to seat, "
        "gold if it is the hat. Press to stop it there, or turn the dial and push.",
        "Turn the dial": "Sets the number of seats (push to confirm), or points at a seat.",
        "Push the dial": "Picks the seat that it points at, or shows the last result again.",
        "Hold the dial": f"Opens the menu. Count the pips: {_numbered(ITEMS)}. "
        f"The rule sets are {_numbered(sets)}.",
    } | dict(text for does, text in _TILT.items() if settings.tilt.does in (does, "both"))


def lights() -> list[Light]:
    table, spill = _after(), Choice("spill", "spill", 1, True)
    hand_out = _after("roll 4 4")
    escape = _after(*["roll 1 4"] * 5, "roll 3 5")
    shown = {
        "The table": ("gold wears the hat; white rolls", Beat(beats.TABLE, table=table), 0),
        "Dice": ("count the two groups of pips", _told(beats.DICE, "roll 5 2"), 0),
        "Red": (
            "you drink: one sip a pulse; a slow drain is a chug",
            _told(beats.DRINKERS, "roll 5 6"),
            200,
        ),
        "All green": ("a race, now!", _told(beats.RACE, "roll 5 2"), 0),
        "One green seat": (
            "you choose; it pulses the sips left to give",
            Beat(beats.QUESTION, table=hand_out, pointer=Pointer(4, False)),
            400,
        ),
        "Walking hat": (
            "press to stop it",
            Beat(beats.QUESTION, table=escape, pointer=Pointer(3, True)),
            0,
        ),
        "Gold closes in": ("a new Three Man", _told(beats.CROWN, "hat 4"), 400),
        "Violet": ("something special: look up the roll", Beat(beats.SPECIAL), 160),
        "White unwinds": ("a move is undone", Beat(beats.UNDO), 300),
        "White twinkles": (
            "push to count a spill",
            Beat(beats.CHOICE, table=table, choice=spill),
            0,
        ),
        "Eight blue bars": ("a fault; play goes on", Beat(beats.FAULT), 0),
        "Four blue bars": ("stopped; plug it in again", Beat(beats.STOPPED), 0),
    }
    return [Light(name, text, _frame(beat, ms)) for name, (text, beat, ms) in shown.items()]


def _after(*moves: str) -> Table:
    """Six seats, with the hat on the last and the dice at the first."""
    door = door_to(Game(Rules(), 6, three_man=6))
    for move in moves:
        door.take_typed(move)
    return door.table


def _told(kind: str, move: str) -> Beat:
    table = _after(move)
    return next(beat for beat in story.tell(table.results[-1], table) if beat.kind == kind)


def _frame(beat: Beat, ms: int) -> Frame:
    pixels: Any = SimpleNamespace(buf=bytearray(3 * RING.leds), write=lambda: None)
    ring = Ring(pixels, RING)
    ring.show(Scenes(ring).of(beat, 0), Look(0, RING.brightness, 0, beats.AWAKE))
    ring.draw(ms)
    return Frame(0, bytes(pixels.buf))
