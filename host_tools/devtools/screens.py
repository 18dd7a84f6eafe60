"""Every screen that the six sets, their options and the menu can reach, drawn by the firmware."""

import random
from collections.abc import Iterator
from typing import get_args

from devtools import random_play
from devtools.random_play import door_for
from dicetower.english import ENGLISH
from dicetower.lettering import new_canvas
from dicetower.portable.words import Words
from dicetower.settings import reading
from dicetower.sim.chip.glass import Controller
from dicetower.sim.frames import Picture
from threeman import SET_NAMES
from threeman.sets import OPTIONS
from tower.controls import arranging, menu
from tower.controls.boot import ComeOrGo, Held
from tower.controls.playing import Playing, Spill
from tower.outputs.part import Levels
from tower.outputs.screen.display import Display
from tower.play.door import Door
from tower.settings import schema
from tower.settings.model import RULE_SETS
from tower.story.beats import Beat, Event, Fault, Idle, Offer, Pointer, Signal
from tower.story.facts import FaultName, Headline
from tower.words import prompts

Said = tuple[str, ...]  # what a screen should say, ending with what to do next
FAULTS: tuple[FaultName, ...] = get_args(FaultName)
_MOVES = 400


def every_screen(words: Words = ENGLISH) -> dict[Said, list[Picture]]:
    """Return each wording that has a sentence not seen before, and the sheets that show it."""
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
    display.show(beat, Levels(40))
    while True:
        while display.is_due():
            display.do_one_job()
        picture = Picture(data=b"".join(glass.picture()))
        if picture in pictures:
            return pictures
        pictures.append(picture)
        display.update(10_000)


def _of_play() -> Iterator[Beat]:
    switches = "".join(f"{key} = true\n" for key, values in OPTIONS.items() if values[0] is False)
    extras = 'three_men = 2\nmax_sips = 5\nsuccessor = "dice"\nreign_limit = 2'
    for name in SET_NAMES:
        for options in ("", switches + extras):
            chance = random.Random(name)
            settings = reading.parse(f'[game]\nrules = "{name}"\n[options]\n{options}').settings
            door = door_for(settings, chance)
            for _ in range(_MOVES):
                if door.table.choices:
                    yield Idle("question", door.table, Pointer(1, False))
                random_play.take_any(door, chance, random_play.AT_A_DIAL)
                yield from _told(door)


def _told(door: Door) -> Iterator[Beat]:
    while door.task:
        door.continue_task()
    while not door.timeline.is_idle():
        yield door.timeline.beat
        door.update(door.timeline.beat.ms)
    yield door.timeline.beat


def _of_the_menu() -> Iterator[Beat]:
    pins = schema.read().pins | {"speaker_data": 1}
    settings = schema.read({"format": schema.FORMAT, "pins": pins, "rolls": {"miss": "nothing"}})
    door = door_for(settings, random.Random(1))
    door.take("hat", 1)
    root, table = Playing(door), door.table
    modes = [item.opens(root) for item in menu.ITEMS if item.opens]
    modes += [menu.Menu(root, menu.ITEMS), Held(door, root, root), Spill(root, "spill", [0])]
    modes += [arranging.Leaving(root, "leave", [1]), arranging.Joining(root, "join", [2])]
    modes += [ComeOrGo(root, "seats", (1, -1))]
    modes += [arranging.Placing(root), arranging.Naming(root, "name", [0], 1)]
    for mode in modes:
        for clicks in [-1] * 12 + [1] * 20:
            if preview := mode.preview():
                yield Offer("choice", table, preview)
            mode.turn(clicks)
    headlines: list[Headline] = ["new", "resumed", "rules", *FAULTS]
    for headline in headlines:
        for name in RULE_SETS:
            yield Idle("table", table._replace(headline=headline, rule_set=name))
    yield from (Fault(fault, 0) for fault in FAULTS)
    yield from (Signal("tumble"), Signal("undo"), Signal("stopped"))
    yield Event("fumble", 0, table, table.results[0])
