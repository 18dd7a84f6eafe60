"""Every screen that the six sets, their options and the menu can reach, drawn by the firmware."""

import random
from collections.abc import Iterator

from dicetower.settings import reading
from dicetower.sim.chip.oled import Controller
from dicetower.sim.frames import Picture
from threeman import SET_NAMES, IllegalMove
from threeman.sets import OPTIONS
from tower import beats, story
from tower.beats import Beat, Choice, Comfort, Pointer
from tower.controls import menu
from tower.outputs.display import Display
from tower.play.dice import Dice
from tower.play.session import Session
from tower.settings import RULE_SETS
from tower.startup import schema
from tower.words import prompts

Words = tuple[str, ...]  # what a screen should say, ending with what to do next
_MOVES = 300


def every_screen() -> dict[Words, list[Picture]]:
    """Each distinct wording, and the sheets on which it is shown."""
    found = {}
    for beat in (*_of_play(), *_of_the_menu()):
        said = [reason.text for reason in prompts.story(beat)] + prompts.situation(beat)
        words = (*said, prompts.action(beat))
        if words not in found:
            found[words] = _sheets(beat)
    return found


def _sheets(beat: Beat) -> list[Picture]:
    glass, pictures = Controller("ssd1306"), list[Picture]()
    display = Display(schema.read(), lambda data: glass.write(bytes(data)))
    display.oled.start("ssd1306")
    display.show(beat, Comfort(0, 40, 0, beats.AWAKE))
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
            session = Session(settings, Dice(lambda c=chance: c.randrange(256)), lambda _: None)  # type: ignore[misc]
            for _ in range(_MOVES):
                yield from _resting(session)
                _move(session, chance)
                yield from story.tell(session.last, session.table())


def _resting(session: Session) -> Iterator[Beat]:
    yield Beat(beats.TABLE, table=session.table())
    if session.game.choices:
        yield Beat(beats.QUESTION, table=session.table(), pointer=Pointer(1, False))


def _move(session: Session, chance: random.Random) -> None:
    game = session.game
    if not game.ask and chance.random() < 0.1:
        move = chance.choice(["spill", "spill", "foul", "hat", "away", "back", "join", "leave"])
        try:
            session.play(move, *[chance.randint(1, game.seats)] * (move != "spill"))
        except IllegalMove:
            session.play("spill")
    elif game.can_skip and chance.random() < 0.3:
        session.play("skip")
    elif game.choices:
        session.play("pick", chance.choice(game.choices))
    else:
        list(session.roll())


def _of_the_menu() -> Iterator[Beat]:
    session = Session(schema.read(), Dice(int), lambda _: None)
    values = {"menu": menu.ITEMS, "rules": RULE_SETS, "seats": range(2, 21), "volume": (0, 50, 100)}
    for topic in (*values, "brightness", "aim", "new game", "spill", *menu.SEAT_TOPICS):
        for place, value in enumerate(values.get(topic, (100,)), 1):
            for possible in (True, topic != "menu"):
                choice = Choice(topic, value, place, possible)
                yield Beat(beats.CHOICE, table=session.table(), choice=choice)
    for headline in ("resumed", *prompts.FAULTS):
        session.announce(headline)
        yield Beat(beats.TABLE, table=session.table())
    yield from (Beat(beats.FAULT, fault=fault) for fault in prompts.FAULTS)
    yield from (Beat(kind) for kind in (beats.TUMBLE, beats.UNDO, beats.FUMBLE, beats.STOPPED))
