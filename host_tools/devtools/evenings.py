"""Whole evenings through the real `App`: any intent at any moment, on a random house table.

After each step nothing has faulted, red accuses nobody else, and undo gives the evening before.
Now and then a second tower starts from the save, and must play on as the first does. Whatever
breaks that raises AssertionError.
"""

import json
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest
from typing import Any

from devtools.quick_board import QuickBoard
from dicetower import build
from dicetower.settings import reading
from dicetower.voice import pack
from threeman import SET_NAMES, Rules
from threeman.effects import DRINK, EFFECTS, SIPS, WORDS
from threeman.house import roll_keys
from threeman.sets import OPTIONS
from threeman.state import CHUG
from tower.inputs import HOLD, JOGGED, PRESS, PUSH, TIPPED, TURN, UPRIGHT
from tower.outputs.lights.ring import Ring
from tower.outputs.lights.scenes import Scenes
from tower.play import places
from tower.play.evening import Evening
from tower.play.touch import Touch
from tower.words import prompts

INTENTS = [
    *["roll", "thrown", "pick", "hurry"] * 4,
    *("start", "skip", "replay", "undo", "undo", "spill", "foul", "hat", "away", "join", "leave"),
    *("seats", "places", "move", "names", "rules", "new game", "name"),
    *("aim", "brightness", "volume", "voice"),
]
_AT_THE_TABLE = ["roll", "thrown", "pick", "pick", "skip", "away", "leave", "hat", "new game"]
_GESTURES = [PRESS, PRESS, PUSH, PUSH, PUSH, TURN, TURN, HOLD, JOGGED, TIPPED, UPRIGHT]
_VALUES = {None: [""], SIPS: ["3", "face", "chug"], DRINK: ["1", "total", "finish"], WORDS: ["ear"]}
_DRINKS = (
    "drink.",
    "event.given",
    "event.last",
    "event.chug",
    "event.finish",
    "event.stands",
    "event.in_all",
)
_PLAYERS, _NAMES = "Ana, Ben, Cleo, Dev, Eve, Fay, Gus, Hal", 8


def house_table(chance: random.Random, election: str) -> dict[str, Any]:
    """The sections of a tower.json."""
    while True:
        base = chance.choice([*SET_NAMES, "blank"])
        options = {key: chance.choice(OPTIONS[key][:6]) for key in chance.sample(list(OPTIONS), 5)}
        options["election"] = election
        rolls = {}
        for key in chance.sample(roll_keys(), 5):
            names = chance.sample(list(EFFECTS), 2)
            effects = [f"{n} {chance.choice(_VALUES[EFFECTS[n].argument])}".strip() for n in names]
            rolls[key] = ", ".join(effects)
        try:
            Rules(base, options, rolls)
        except ValueError:
            continue
        game = {"rules": base, "seats": chance.randint(2, 8), "fumble": 3}
        ring = {"leds": chance.choice([12, 24, 60])}
        return {"game": game, "options": options, "rolls": rolls, "ring": ring}


def play(seed: int, steps: int) -> Counter[str]:
    """Returns how often each intent was taken. Each seed has the next kind of election."""
    chance = random.Random(seed)
    files = build.sources(reading.parse("[speaker]\nfitted = true"))
    files["tower/words.toml"] = reading.parse(f'[names]\nplayers = "{_PLAYERS}"').catalogue(True)
    files["tower/people.voice"] = pack.packed({}, 0)
    table = house_table(chance, OPTIONS["election"][seed % len(OPTIONS["election"])])
    settings = json.loads(files["tower.json"]) | table | {"players": list(range(1, _NAMES + 1))}
    board = QuickBoard(files | {"tower.json": json.dumps(settings).encode()}, chance)
    Touch(board.door, real_dice=False)
    taken, earlier = Counter[str](), list[Evening]()
    for step in range(steps):
        try:
            _step(board, chance, taken, earlier)
        except AssertionError as error:
            log = board.flash.get("tower.log", b"").decode()
            error.add_note(f"At step {step} with seed {seed}, on {table}\n{log}")
            raise
    return taken


def _step(
    board: QuickBoard, chance: random.Random, taken: Counter[str], earlier: list[Evening]
) -> None:
    intent = _choose(board, chance)
    with _checked(board, earlier):
        if chance.random() < 0.3:
            board.app.loop.hear(chance.choice(_GESTURES), chance.choice([-3, -1, 1, 2, 5]))
        elif board.door.take(intent, *_values(board, intent, chance)):
            taken[intent] += 1
        board.run(chance.choice([0, 100, 400, 800, 2000]))
    if chance.random() < 0.15:
        _check_a_power_cut(board, chance, earlier)


@contextmanager
def _checked(board: QuickBoard, earlier: list[Evening]) -> Iterator[None]:
    """Round one intent. `earlier` has the evenings that undo should go back to."""
    session = board.door.session
    before, last = session.evening, session.steps[-1:]
    yield
    while board.app.loop and board.door.work:
        board.run(0)
    assert board.app.loop and "# fault" not in board.printed, board.printed[-300:]
    board.printed = ""
    _check_the_red(board)
    _check_the_words(board)
    if last and not any(step is last[0] for step in session.steps):
        _check_an_undo(session.evening, earlier.pop())
    elif session.steps and not (last and session.steps[-1] is last[0]):
        earlier.append(before)
        _check_the_people(before, session.evening, session.steps[-1].deed)


def _choose(board: QuickBoard, chance: random.Random) -> str:
    """Half the time, the table waits for the story's end, and does something that it may."""
    if chance.random() < 0.5:
        return chance.choice(INTENTS)
    _hurry_to_the_end(board)
    return chance.choice([intent for intent in _AT_THE_TABLE if board.door.options(intent)])


def _hurry_to_the_end(board: QuickBoard) -> None:
    while not board.door.is_at_rest():
        board.run(0)
        board.door.take("hurry")


def _values(board: QuickBoard, intent: str, chance: random.Random) -> tuple[Any, ...]:
    """Mostly possible ones."""
    door = board.door
    seat, leds = chance.randint(1, door.table.seats), door.settings.ring.leds
    if intent == "places":
        return (chance.choice([None, places.moved(door.table.places, leds, seat, seat - 4)]),)
    if intent == "move":
        return seat, chance.randrange(leds)
    if intent == "names":
        return (chance.sample([*range(1, _NAMES + 1), *[0] * 20], door.table.seats),)
    if intent == "thrown":
        return ([chance.randint(1, 6) for _ in range(sum(door.options(intent)))],)
    if intent in ("away", "leave") and door.table.three_men and chance.random() < 0.5:
        return (door.table.three_men[0],)
    value = chance.choice([*door.options(intent)[:30], chance.choice([None, 0, 3, 21])])
    return value, chance.choice([0, chance.randint(1, _NAMES)]) if intent in ("join", "name") else 0


def _check_the_red(board: QuickBoard) -> None:
    beat, buffer, leds = board.app.outputs.beat, board.pixels.buf, board.door.settings.ring.leds
    for led in range(leds):
        green, red, blue = buffer[3 * led : 3 * led + 3]
        if red and not (green or blue):
            led -= board.door.choices["aim"]
            far = [min((led - at) % leds, (at - led) % leds) for at in beat.table.places]
            nearest = [seat for seat, distance in enumerate(far) if distance == min(far)]
            assert any(beat.table.owed[seat] for seat in nearest), "red accuses nobody else"


def _check_the_words(board: QuickBoard) -> None:
    """Each number and name that the tower would now say agrees with the table."""
    table, most = board.door.table, board.door.table.most
    explained = set[int]()
    for said in prompts.reasons_for(table, table.results, table.given):
        key, values = said.phrase
        key, values = values["what"] if key == "reason" else said.phrase
        names = [table.names[seat - 1] for seat in said.seats]
        assert not (said.player and said.seats) or names == [said.player], said
        if key.startswith(_DRINKS):
            sips = CHUG * values["n"] if key in ("drink.chug", "drink.finish") else values["n"]
            assert all(sips <= table.owed[seat - 1] for seat in said.seats), (said, table.owed)
            assert not (most and key.startswith("drink.") and sips > most), said
            explained.update(said.seats)
        elif key.startswith("event.nothing") and not table.ask:
            assert said.player in (0, table.names[table.roller - 1]), said
        elif key in ("event.crown", "does.crown", "event.lowest", "event.three"):
            assert said.seats[0] in table.three_men, said
    assert explained == {seat for seat, sips in enumerate(table.owed, 1) if sips}, (
        "red has a reason"
    )


def _check_the_people(before: Evening, now: Evening, deed: str) -> None:
    then = dict(zip(before.people.names, before.people.places, strict=True))
    assert len(set(now.people.places)) == len(now.people.places) == len(now.people.names)
    if before.begun and deed not in ("places", "move", "names", "join", "new_game"):
        for name, place in zip(now.people.names, now.people.places, strict=True):
            assert not name or then[name] == place, "a place stays with its person"


def _check_an_undo(now: Evening, before: Evening) -> None:
    assert now._replace(dice=b"") == before._replace(dice=b""), "undo gives the evening before"


def _check_a_power_cut(board: QuickBoard, chance: random.Random, earlier: list[Evening]) -> None:
    """A second tower starts from the save. Both are then given the same intents and dice."""
    board.app.loop.saver.save()
    resumed = QuickBoard(board.flash, chance)
    Touch(resumed.door, real_dice=False)
    for each in (board, resumed):
        each.app.loop.use_controls(False)
        _hurry_to_the_end(each)
        each.door.refresh("")
        each.print_all()
    resumed.door.session.steps = list(board.door.session.steps)
    for intent in ["replay", "", chance.choice(["undo", "hat", ""]), ""]:
        intent = intent or chance.choice([i for i in _AT_THE_TABLE if board.door.options(i)])
        values, seed = _values(board, intent, chance), chance.random()
        with _checked(board, earlier):
            never_cut = _told(board, seed, intent, values)
        for once_cut, wanted in zip_longest(_told(resumed, seed, intent, values), never_cut):
            assert once_cut == wanted, f"after a power cut, {intent} gives {once_cut}, not {wanted}"
    board.app.loop.use_controls(True)


def _told(board: QuickBoard, seed: float, intent: str, values: tuple[Any, ...]) -> list[object]:
    """The lights and the words of each beat that an intent brings, and then its records."""
    door, board.chance, board.printed = board.door, random.Random(seed), ""
    scenes, told = Scenes(Ring(board.pixels, door.settings.ring)), list[object]()
    door.take(intent, *values)
    while door.work:
        door.go_on()
    while True:
        beat = door.teller.beat
        told.append((scenes.of(beat, 0), [*prompts.story(beat)], prompts.situation(beat)))
        if door.is_at_rest():
            break
        door.elapse(beat.ms)
    board.print_all()
    assert "# fault" not in board.printed, board.printed
    return told + [line for line in board.printed.splitlines() if line.startswith("{")]
