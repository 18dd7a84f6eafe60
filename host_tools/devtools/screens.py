"""Every screen that the six sets, their options and the menu can reach, drawn by the firmware."""

import random
from collections.abc import Iterator
from functools import partial

from dicetower.english import ENGLISH
from dicetower.lettering import new_canvas
from dicetower.portable.words import Words
from dicetower.settings import reading
from dicetower.sim.chip.glass import Controller
from dicetower.sim.frames import Picture
from threeman import SET_NAMES
from threeman.sets import OPTIONS
from tower.controls import arranging, menu
from tower.controls.mode import Held
from tower.controls.playing import Playing, Spill
from tower.outputs.screen.display import Display
from tower.play.dice import Dice
from tower.play.door import Door
from tower.play.session import Session
from tower.settings import schema
from tower.settings.model import RULE_SETS
from tower.story import beats
from tower.story.beats import Beat, Look, Pointer
from tower.words import prompts

Said = tuple[str, ...]  # what a screen should say, ending with what to do next
FAULTS = ("crash", "settings", "save", "flash", "beeper", "screen", "speaker", "voice")
_MOVES = 400
_INTENTS = (
    ["roll"] * 12 + ["pick"] * 6 + ["skip", "spill", "foul", "hat", "away", "join", "leave", "undo"]
)


def every_screen(words: Words = ENGLISH) -> dict[Said, list[Picture]]:
    """Each wording that has a sentence not seen before, and the sheets on which it is shown."""
    found, shown = {}, set[str]()
    for beat in (*_of_play(), *_of_the_menu()):
        phrases = [reason.phrase for reason in prompts.story(beat)] + prompts.situation(beat)
        said = (*map(words.text, phrases), words.say("next." + prompts.action(beat)))
        if said not in found and not shown.issuperset(said):
            shown.update(said)
            found[said] = _sheets(beat, words)
    return found


def _sheets(beat: Beat, words: Words) -> list[Picture]:
    glass, pictures = Controller("ssd1306"), list[Picture]()
    display = Display(schema.read(), words, new_canvas(), lambda data: glass.write(bytes(data)))
    display.oled.start("ssd1306")
    display.show(beat, Look(0, 40, 0, 0, beats.AWAKE))
    while True:
        while display.due():
            display.work()
        picture = Picture(data=b"".join(glass.picture()))
        if picture in pictures:
            return pictures
        pictures.append(picture)
        display.elapse(10_000)


def _of_play() -> Iterator[Beat]:
    switches = "".join(f"{key} = true\n" for key, values in OPTIONS.items() if values[0] is False)
    extras = 'three_men = 2\nmax_sips = 5\nsuccessor = "dice"\nreign_limit = 2'
    for name in SET_NAMES:
        for options in ("", switches + extras):
            chance = random.Random(name)
            settings = reading.parse(f'[game]\nrules = "{name}"\n[options]\n{options}').settings
            door = Door(
                Session(settings, Dice(partial(chance.randrange, 256)), lambda result: None)
            )
            for _ in range(_MOVES):
                if door.table.choices:
                    yield Beat(beats.QUESTION, table=door.table, pointer=Pointer(1, False))
                intent = chance.choice(_INTENTS)
                door.take(intent, chance.choice(door.options(intent) or [None]))
                yield from _told(door)


def _told(door: Door) -> Iterator[Beat]:
    while door.work:
        door.go_on()
    while not door.teller.resting():
        yield door.teller.beat
        door.elapse(door.teller.beat.ms)
    yield door.teller.beat


def _of_the_menu() -> Iterator[Beat]:
    pins = schema.read().pins | {"speaker_data": 1}
    given = {"format": schema.FORMAT, "pins": pins, "rolls": {"miss": "nothing"}}
    door = Door(Session(schema.read(given), Dice(int), lambda result: None))
    door.take("hat", 1)
    root = Playing(door)
    modes = [offer(root, item) for item, offer in menu.ITEMS if offer]
    modes += [
        menu.Menu(root, "", menu.ITEMS),
        Held(door, root, root),
        Spill(root, "spill", [None]),
        arranging.Seating(root, "leave", [1]),
    ]
    modes.append(arranging.Joining(root, "join", [2]))
    modes.append(arranging.Placing(root, door.table.places))
    modes.append(arranging.Naming(root, "name", [0]))
    for mode in modes:
        for clicks in [-1] * 12 + [1] * 20:
            yield Beat(beats.CHOICE, table=door.table, choice=mode.choice())
            mode.turn(clicks)
    for headline in ("new", "resumed", "rules", *FAULTS):
        for name in RULE_SETS:
            yield Beat(beats.TABLE, table=door.table._replace(headline=headline, rule_set=name))
    yield from (Beat(beats.FAULT, fault=fault) for fault in FAULTS)
    yield from (Beat(kind) for kind in (beats.TUMBLE, beats.UNDO, beats.FUMBLE, beats.STOPPED))
