"""The front door: the faults that it was made to end, and random intents at any moment."""

import random
from pathlib import Path

import pytest

from dicetower.settings import reading
from tables import SETS, SWITCHES
from tower import beats
from tower.controls.gestures import Controls
from tower.inputs import HOLD, JOGGED, PRESS, PUSH, TIPPED, TURN, UPRIGHT
from tower.outputs.lights.ring import Ring
from tower.outputs.lights.scenes import Scenes
from tower.play import places
from tower.play.dice import Dice
from tower.play.door import Door
from tower.play.session import Session
from tower.saving import format
from tower.startup import resume

EXAMPLES = Path(__file__).parents[2] / "examples"
VOLUME = "chip.repl.names['app'].loop.door.take('volume', 20)"


@pytest.fixture
def party(tower):
    return tower().elect()


def item(number):
    return f"hold; turn {number - 1}; wait 0.2; push;"


@pytest.mark.parametrize("confirm", ["press", "push; wait 1; press"])
def test_fewer_seats_before_play_never_cost_the_hat(tower, confirm):
    party = tower()
    party.do(item(4) + "turn -1; wait 0.2; push; wait 2")
    last = party.do(f"dice 3 6; turn -1; wait 0.2; {confirm}; wait 2")[-1]
    assert (last["dice"], last["three_men"], len(last["sips"]), party.notices) == (
        [3, 6],
        [5],
        5,
        [],
    )


@pytest.mark.parametrize("roll", ["2 5", "5 6", "4 4"])
def test_other_rules_keep_the_hat_the_roller_and_the_sips_that_stand(party, roll):
    party.do(f"dice {roll}; press; wait 4")
    red = party.seats_in("red")
    party.do(item(6) + "turn 2; wait 0.2; push; wait 1")
    assert (party.seats_in("gold"), party.seats_in("white")) == ({1}, {2})
    assert (party.seats_in("red"), party.words[-1]) == (red, "Press to roll")
    assert party.do("dice 3 4; press; wait 1")[0]["sips"] == [2, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("between", ["", "cut; wait 4;"])
def test_after_an_undo_the_rest_of_the_roll_still_stands(party, between):
    party.do(f"dice 3 4; press; wait 4; {between} turn 1; wait 0.2; push; wait 2")
    assert party.seats_in("red") == {1, 3}
    party.do("hold; push; wait 3")
    assert (party.seats_in("red"), len(party.pulses(party.between(2.6, 5), 0))) == ({1}, 1)
    party.do("turn 2; wait 0.2; push; wait 2")
    view = party.board.view()
    assert (party.seats_in("red"), view["dice"], view["situation"]) == ({1, 4}, [3, 4], [])
    assert [seats for _, seats in view["reasons"]] == [[], [1], [4]]


def test_undoing_a_roll_brings_back_the_one_before(party):
    party.do("dice 3 4 5 6; press; wait 4; press; wait 3; hold; push; wait 2")
    assert all(party.coloured("green", f) for f in party.between(10.3, 11)), "it is not told again"
    assert (party.seats_in("red"), party.seats_in("green")) == ({1}, {2})
    assert party.board.view()["dice"] == [3, 4]


def test_undo_while_the_tower_asks_who_came_only_cancels_the_asking(party):
    party.do("dice 5 6; press; wait 3; turn 1; wait 0.2; push; wait 1")
    assert (party.seats_in("gold"), party.seats_in("white")) == ({1}, {2})
    assert party.moves("hold; push; wait 2; dice 1 4; press") == ["roll 1 4"]


@pytest.mark.parametrize(("number", "move"), [(3, "foul 2"), (4, "hat 2"), (5, "away 2")])
def test_a_question_that_can_be_skipped_bars_nothing(party, number, move):
    party.do("dice 3 4; press; wait 4")
    assert party.moves(item(number) + "push; wait 2") == ["skip", move]
    assert 1 in party.seats_in("red"), "the Three Man's sip still stands"


def test_the_menu_changes_the_seats_while_the_dial_would_point(party):
    party.do("dice 4 4; press; wait 3")
    assert party.moves(item(11) + "turn 1; wait 0.2; push; press") == ["skip", "join 7"]


def test_a_new_volume_leaves_the_races_signal(party):
    party.do("dice 2 5; press; wait 0.5")
    party.board.probe(VOLUME)
    party.do("wait 3")
    assert any(len(party.coloured("green", frame)) == 60 for frame in party.frames)


@pytest.mark.parametrize("by_dial", [False, True])
@pytest.mark.parametrize(
    ("offer", "move"), [("tip 2", "spill"), ("turn 1; wait 0.2; push", "join 7")]
)
def test_a_new_volume_leaves_what_was_being_asked(party, offer, move, by_dial):
    party.do(offer + "; wait 0.5;" + (item(9) + "turn -1; wait 0.2; push") * by_dial)
    party.board.probe("pass" if by_dial else VOLUME)
    assert party.moves("wait 0.5; push") == [move]


@pytest.mark.parametrize(("wait", "pulses"), [(0.7, 2), (12, 1)])
def test_a_roll_that_was_saved_before_it_was_seen_is_told_after_a_power_cut(party, wait, pulses):
    party.do(f"dice 3 3; press; wait {wait}")
    party.restart()
    party.do("wait 4")
    red = [frame for frame in party.frames if party.coloured("red", frame)]
    assert (len(party.pulses(red, 57)), party.board.view()["dice"]) == (pulses, [3, 3])


INTENTS = [
    *["roll", "pick", "hurry"] * 4,
    *("start", "skip", "replay", "undo", "undo", "spill", "foul", "hat", "away", "join", "leave"),
    *("seats", "places", "rules", "aim", "brightness", "volume"),
]
GESTURES = [PRESS, PRESS, PUSH, PUSH, PUSH, TURN, TURN, HOLD, JOGGED, TIPPED, UPRIGHT]


class Evening:
    """The door and the dial without a board, so that any moment is quick to reach."""

    def __init__(self, settings, chance):
        self.settings, self.chance = settings, chance
        self.results, self.signals, self.beat = [], 0, None
        self.session = self.new_session()
        self.door = Door(self.session)
        self.controls = Controls(self.door)
        self.ring = Ring(None, settings.ring)
        self.scenes = Scenes(self.ring)

    def new_session(self):
        return Session(self.settings, Dice(lambda: self.chance.randrange(256)), self.results.append)

    def something(self):
        chance, door = self.chance, self.door
        if chance.random() < 0.5:
            self.controls.handle(chance.choice(GESTURES), chance.choice([-3, -1, 1, 2, 5]))
            return
        intent = chance.choice(INTENTS)
        value = chance.choice([*door.options(intent)[:30], chance.choice([None, 0, 3, 21])])
        if intent == "places":
            seat, leds = chance.randint(1, door.table.seats), self.settings.ring.leds
            value = places.moved(door.table.places, leds, seat, chance.randint(-9, 9))
        before = (self.session.game.snapshot(), door.table)
        assert door.take(intent, value) or before == (self.session.game.snapshot(), door.table)

    def elapse(self, ms):
        while self.door.work:
            self.door.go_on()
        self.door.elapse(0)
        self.controls.elapse(0)
        self.look()
        self.door.elapse(ms)
        self.controls.elapse(ms)
        self.look()

    def look(self):
        beat = self.door.teller.beat
        if beat is not self.beat:
            self.beat = beat
            self.signals += beat.kind == beats.RACE
            scene, leds = self.scenes.of(beat, 0), self.ring.leds
            for mark, pixels in zip(scene.marks, scene.pixels, strict=True):
                for led in pixels if mark.colour[1:] == (0, 0) != mark.colour[:2] else ():
                    far = [min((led - at) % leds, (at - led) % leds) for at in beat.table.places]
                    assert beat.table.owed[far.index(min(far))], "red accuses nobody else"

    def survives_a_power_cut(self):
        field, again = resume.settings_field(self.settings), self.new_session()
        data = format.encode(self.session, field)
        assert resume.resume(again, resume.decode(data, 0), field)
        assert again.game.snapshot() == self.session.game.snapshot()
        assert (again.places, again.round.given) == (self.session.places, self.session.round.given)


@pytest.mark.parametrize("seed", range(21))
def test_random_intents_and_gestures_break_no_promise(seed):
    chance, leds = random.Random(seed), (60, 12, 24, 24)[seed // 6]
    options = "".join(f"{key} = true\n" for key in SWITCHES if chance.random() < 0.4)
    text = f'[game]\nrules = "{SETS[seed % 6]}"\nfumble = 3\n[ring]\nleds = {leds}\n[options]\n'
    text += f"{options}three_men = {seed % 2 + 1}"
    if seed >= 18:
        name = ("many-hats", "second-title", "no-hat")[seed % 3]
        text = (EXAMPLES / f"{name}.toml").read_text("utf-8") + f"[ring]\nleds = {leds}"
    evening = Evening(reading.parse(text).settings, chance)
    for _ in range(1500):
        before, journal, moves = evening.door.table, evening.session.journal, len(evening.results)
        evening.something()
        evening.elapse(chance.choice([0, 100, 400, 800, 3000, 3000]))
        now, made = evening.door.table, [r.record["move"] for r in evening.results[moves:]]
        afresh = evening.session.journal is not journal and now.rule_set == before.rule_set
        hatless = evening.session.game.hats_in_use == 0
        if before.three_men and not (afresh or hatless or "undo" in made):
            assert now.three_men or now.ask == "successor", "the hat is never lost"
        if now.rule_set != before.rule_set and before.three_men:
            assert now.roller == before.roller
        assert places.are_in_order(now.places, leds)
        if before.begun and made[-1:] == ["leave"]:
            assert set(now.places) < set(before.places), "nobody else's light moves"
        evening.survives_a_power_cut()
    races = sum(bool({"thumb", "nose", "ear"} & {*r.record["cues"]}) for r in evening.results)
    assert races - 1 <= evening.signals <= races
    assert len({result.record["move"] for result in evening.results}) >= 9


@pytest.mark.parametrize("faces", [[0, 3], [3, 7], [3], [1, 2, 3], "12", None])
def test_real_dice_that_cannot_be_are_refused(faces):
    door = Door(Session(reading.parse().settings, Dice(int), print))
    assert (door.take("thrown", faces), door.table.begun) == (False, False)
    assert door.take("thrown", [1, 6])
