"""Whole evenings through the real `App`: any intent at any moment, on a random house table.

After each step nothing has faulted, red accuses nobody else, and undo gives the evening before.
Now and then a second tower starts from the save, and must play on as the first does. Whatever
breaks that raises AssertionError.
"""

import json
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import zip_longest

from devtools.quick_board import TouchBoard
from devtools.random_play import any_values
from dicetower import build
from dicetower.settings import reading
from dicetower.voice import pack
from threeman import SET_NAMES, Game, Rules
from threeman.effects import EFFECTS
from threeman.house import roll_keys, streak_keys
from threeman.records import Ask
from threeman.sets import OPTIONS
from threeman.state import CHUG
from tower.inputs.gestures import Gesture
from tower.outputs.lights.ring import Ring
from tower.outputs.lights.scenes import Scenes
from tower.play.evening import Evening
from tower.play.intents import IntentName
from tower.story import beats
from tower.story.phrases import Phrase
from tower.words import prompts

_OFTEN: list[IntentName] = ["roll", "thrown", "pick", "hurry"]
_INTENTS: list[IntentName] = [
    *_OFTEN * 4,
    *("start", "skip", "replay", "undo", "undo", "spill", "foul", "hat", "away", "join", "leave"),
    *("seats", "places", "move", "swap", "names", "rules", "new_game", "name"),
    *("aim", "brightness", "volume", "voice"),
]
_AT_THE_TABLE: list[IntentName] = [
    *("roll", "thrown", "pick", "pick", "skip", "away", "leave", "hat", "new_game")
]
_GESTURES: list[Gesture] = [
    *("press", "press", "push", "push", "push", "turn", "turn", "hold", "jogged"),
    *("tipped", "upright"),
]
_VALUES = {
    None: [""],
    "sips": ["3", "face", "chug"],
    "drink": ["1", "total", "finish"],
    "words": ["ear"],
}
_DRINKS = (
    "drink.",
    "event.given",
    "event.last",
    "event.chug",
    "event.finish",
    "event.stands",
    "event.in_all",
)
_PLAYERS = "Ana, Ben, Cleo, Dev, Eve, Fay, Gus, Hal"


def house_table(chance: random.Random, election: object) -> Mapping[str, object]:
    """Return the sections of a tower.json that has random rules with this election."""
    while True:
        base = chance.choice([*SET_NAMES, "blank"])
        options = {key: chance.choice(OPTIONS[key][:6]) for key in chance.sample(list(OPTIONS), 5)}
        options["election"] = election
        if chance.random() < 0.3:
            options["three_men"] = 2
        rolls = {}
        for key in chance.sample(roll_keys() + streak_keys()[::4], 5):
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
    """Play an evening, and count the intents that were taken. Seeds take turns at elections."""
    chance = random.Random(seed)
    files = build.sources(reading.parse("[speaker]\nfitted = true"))
    named = reading.parse(f'[names]\nplayers = "{_PLAYERS}"')
    files["tower/words.toml"] = named.catalogue(True)
    files["tower/people.voice"] = pack.packed({}, 0)
    table = house_table(chance, OPTIONS["election"][seed % len(OPTIONS["election"])])
    settings = json.loads(files["tower.json"]) | table | {"players": named.settings.name_ids}
    board = TouchBoard(files | {"tower.json": json.dumps(settings).encode()}, chance)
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
    board: TouchBoard, chance: random.Random, taken: Counter[str], earlier: list[Evening]
) -> None:
    intent = _choose(board, chance)
    with _checked(board, earlier):
        if chance.random() < 0.3:
            board.loop.queue_gesture(chance.choice(_GESTURES), chance.choice([-3, -1, 1, 2, 5]))
        elif board.door.take(intent, *any_values(board.door, intent, chance)):
            taken[intent] += 1
        board.run(chance.choice([0, 100, 400, 800, 2000]))
    if chance.random() < 0.15:
        _check_a_power_cut(board, chance, earlier)


@contextmanager
def _checked(board: TouchBoard, earlier: list[Evening]) -> Iterator[None]:
    """Check what is done within it. `earlier` has the evenings that undo should go back to."""
    door = board.door
    before, last, asked = door.evening, door.steps[-1:], door.table.ask
    yield
    while board.app.loop and board.door.task:
        board.run(0)
    assert board.app.loop and "# fault" not in board.printed, board.printed[-300:]
    board.printed = ""
    _check_the_red(board)
    _check_the_words(board)
    _check_the_hats(board, before, asked)
    if last and not any(step is last[0] for step in door.steps):
        _check_an_undo(door.evening, earlier.pop())
    elif door.steps and not (last and door.steps[-1] is last[0]):
        earlier.append(before)
        _check_the_people(before, door.evening, door.steps[-1].label)


def _choose(board: TouchBoard, chance: random.Random) -> IntentName:
    """Choose any intent; or half the time, wait for the story's end and choose a possible one."""
    if chance.random() < 0.5:
        return chance.choice(_INTENTS)
    _hurry_to_the_end(board)
    return chance.choice([intent for intent in _AT_THE_TABLE if board.door.values_for(intent)])


def _hurry_to_the_end(board: TouchBoard) -> None:
    while not board.door.timeline.is_idle():
        board.run(0)
        board.door.take("hurry")


def _check_the_red(board: TouchBoard) -> None:
    beat, buffer, leds = board.app.outputs.beat, board.pixels.buf, board.door.settings.ring.leds
    table = beat and beats.table_of(beat)
    for led in range(leds):
        green, red, blue = buffer[3 * led : 3 * led + 3]
        if red and not (green or blue):
            assert table, "red is only ever on a seat"
            led -= board.door.preferences["aim"]
            far = [min((led - at) % leds, (at - led) % leds) for at in table.places]
            nearest = [seat for seat, distance in enumerate(far) if distance == min(far)]
            assert any(table.owed[seat] for seat in nearest), "red accuses nobody else"


def _check_the_words(board: TouchBoard) -> None:
    """Check that each number and name that the tower would now say agrees with the table."""
    table, most = board.door.table, board.door.table.max_sips
    explained = set[int]()
    for said in prompts.reasons_for(table, table.results, table.given):
        what = said.phrase.values["what"] if said.phrase.key == "reason" else said.phrase
        assert isinstance(what, Phrase)
        key, values = what.key, what.values
        names = [table.name_ids[seat - 1] for seat in said.seats]
        assert not (said.name_id and said.seats) or names == [said.name_id], said
        if key.startswith(_DRINKS):
            sips = CHUG * values["n"] if key in ("drink.chug", "drink.finish") else values["n"]
            assert all(sips <= table.owed[seat - 1] for seat in said.seats), (said, table.owed)
            assert not (most and key.startswith("drink.") and sips > most), said
            explained.update(said.seats)
        elif key.startswith("event.nothing") and not table.ask:
            assert said.name_id in (0, table.name_ids[table.roller - 1]), said
        elif key in ("event.crown", "does.crown", "event.lowest", "event.three"):
            assert said.seats[0] in table.three_men, said
    assert explained == {seat for seat, sips in enumerate(table.owed, 1) if sips}, (
        "red has a reason"
    )


def _check_the_hats(board: TouchBoard, before: Evening, asked: Ask | None) -> None:
    """Check that no hat lies unworn, who is shown choosing, and that an escape is not lost."""
    door, old, game = board.door, Game(board.door.rules), Game(board.door.rules)
    old.restore(before.game)
    game.restore(door.evening.game)
    assert not game.second_is_due, "`second` is never left due"
    assert door.table.chooser == game.chooser, "the chooser that is shown is the engine's"
    if game.ask == "second":
        assert door.table.chooser == game.wearers[-1], "the new wearer chooses the other"
    has_new_rules = door.evening.rule_set != before.rule_set and not door.table.undone
    if has_new_rules and asked == "successor" and old.roller in old.three_men:
        still_wears_it = old.roller in game.three_men and len(game.three_men) < len(game.present)
        is_escaping = old.state.ending and still_wears_it
        assert not is_escaping or game.ask == "successor", "new rules cancel no escape"


def _check_the_people(before: Evening, now: Evening, label: str) -> None:
    then = dict(zip(before.people.name_ids, before.people.places, strict=True))
    assert len(set(now.people.places)) == len(now.people.places) == len(now.people.name_ids)
    if before.begun and label not in ("places", "move", "names", "join", "new_game"):
        for name, place in zip(now.people.name_ids, now.people.places, strict=True):
            assert not name or then[name] == place, "a place stays with its person"


def _check_an_undo(now: Evening, before: Evening) -> None:
    assert now._replace(dice=b"") == before._replace(dice=b""), "undo gives the evening before"


def _check_a_power_cut(board: TouchBoard, chance: random.Random, earlier: list[Evening]) -> None:
    """Start a second tower from the save, and give both the same intents and dice."""
    board.run(0)
    resumed = TouchBoard(board.flash, chance)
    for each in (board, resumed):
        each.touchscreen.set_mode(has_controls=False, real_dice=False)
        _hurry_to_the_end(each)
        each.print_all()
    assert resumed.door.evening == board.door.evening, "a save holds the whole evening"
    assert resumed.door.steps == board.door.steps, "and a touch screen keeps its undo"
    resumed.door.take_over(board.door)  # so that it has no headline of its own
    for wanted in ["replay", None, chance.choice(["undo", "hat", None]), None]:
        possible = [each for each in _AT_THE_TABLE if board.door.values_for(each)]
        intent = next((each for each in _INTENTS if each == wanted), chance.choice(possible))
        values, seed = any_values(board.door, intent, chance), chance.random()
        with _checked(board, earlier):
            never_cut = _told(board, seed, intent, values)
        for once_cut, uncut in zip_longest(_told(resumed, seed, intent, values), never_cut):
            assert once_cut == uncut, f"after a power cut, {intent} gives {once_cut}, not {uncut}"
    board.touchscreen.set_mode(has_controls=True, real_dice=False)


def _told(
    board: TouchBoard, seed: float, intent: IntentName, values: Sequence[int]
) -> list[object]:
    """Return the lights and the words of each beat that an intent brings, and then its records."""
    door, board.chance, board.printed = board.door, random.Random(seed), ""
    scenes, told = Scenes(Ring(board.pixels, door.settings.ring)), list[object]()
    door.take(intent, *values)
    while door.task:
        door.continue_task()
    while True:
        beat = door.timeline.beat
        told.append((scenes.of(beat, 0), [*prompts.story(beat)], prompts.situation(beat)))
        if door.timeline.is_idle():
            break
        door.update(beat.ms)
    board.print_all()
    assert "# fault" not in board.printed, board.printed
    return told + [line for line in board.printed.splitlines() if line.startswith("{")]
