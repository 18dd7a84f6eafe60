"""A careless table at a simulated tower, with a second engine beside it that checks each move."""

import json
from typing import Any

from dicetower.sim import script
from dicetower.sim.hands import Hands
from threeman import Game

_LOADING_S = 3


class RoughPlay:
    """Plays a tower, and raises AssertionError if it does more, less or other than it should."""

    def __init__(self, hands: Hands) -> None:
        self.hands, self.board, self.chance = hands, hands.board, hands.random
        self.game = Game(self.board.wiring.rules, self.board.wiring.settings.game.seats)
        self.rolls = self.moves = self.presses = self.cuts = self.undos = self.seat_changes = 0
        self.screen_faults = self.new_places = 0
        self._given = self._given_before = 0  # in the open hand-out: now, and a gesture ago
        self._undoable = 0
        hands.wait(_LOADING_S)

    def anything(self, cuts: bool) -> None:
        odds = self.chance.random()
        if odds < 0.02 and cuts:
            self.cut()
        elif 0.02 < odds < 0.05:
            self.undo()
        elif 0.05 < odds < 0.08:
            self.change_seats()
        elif 0.08 < odds < 0.1:
            self.upset_the_screen()
        elif 0.1 < odds < 0.11:
            self.move_places()
        elif 0.11 < odds < 0.2:
            self.hands.slap()
            self.hands.wait(0.1)
            self._expect(0)
        elif 0.2 < odds < 0.5 and self.game.choices:
            self.pick()
        else:
            self.press()

    def press(self, tipping: bool = True) -> None:
        """Roll by a quick tap, a double tap, a long press or a tip."""
        hands, game, way = self.hands, self.game, self.chance.randrange(3 + tipping)
        asked, skips, picks = game.ask, game.can_skip, bool(game.choices)
        if way == 3:
            hands.tip(self.chance.uniform(0.25, 1.4))
        else:
            hands.press(self.chance.uniform(0.03, 2 if way == 2 else 0.2))
        if way == 1:
            hands.wait(self.chance.uniform(0, 0.3))
            hands.press(0.05)
        given, fumbles = self._given, self.board.wiring.settings.game.fumble
        records = self._hear()
        moves = [r["move"].replace("spill", "roll" if fumbles else "spill") for r in records]
        if asked == "election":
            assert set(moves) == {"roll"} and game.ask != "election", moves
            assert all(record["ask"] == "election" for record in records[:-1]), moves
        elif skips:
            rolls_on = records and not (records[0]["ask"] or records[0]["why"] or given)
            assert moves == (["skip", "roll"] if rolls_on else ["skip"]), moves
        else:
            assert moves == ["pick" if picks else "roll"], (moves, self.rolls, self.board.view())
        self.presses += 1
        self._undoable += 1

    def pick(self) -> None:
        self.hands.turn(self.chance.choice([-5, -2, -1, 1, 3]), self.chance.uniform(3, 20))
        self.hands.wait(0.2)
        self.hands.push()
        self._expect(1, "pick")
        self._undoable += 1

    def undo(self) -> None:
        if self._undoable:
            self.hands.hold()
            self.hands.push()
            given = self._given_before
            moves = [record["move"] for record in self._hear()]
            assert set(moves) == {"undo"}, moves
            self._given = given
            self.undos += 1
            self._undoable = 0

    def change_seats(self) -> None:
        game, hands = self.game, self.hands
        joins = game.seats < self.chance.randint(3, 20)
        if game.ask is None:
            hands.turn(1 if joins else -1)
            hands.wait(0.2)
            hands.push()
            hands.turn(self.chance.randint(-9, 9), 20)
            hands.wait(0.2)
            hands.push()
            self._expect(1, "join" if joins else "leave")
            self.seat_changes += 1
            self._undoable += 1

    def move_places(self) -> None:
        hands = self.hands
        if self.game.ask is None:
            script.perform(hands, "hold; turn 9; wait 0.2; push; turn 1; wait 0.2; push")
            for _ in range(self.game.seats):
                script.perform(hands, f"turn {self.chance.choice([-3, -1, 2])}; wait 0.2; push")
            self._expect(0)
            assert (self.board.view() or {})["kind"] == "table"
            self.new_places += 1
            self._undoable = 0  # undo would now take back the places, which makes no record

    def upset_the_screen(self) -> None:
        hands = self.hands
        self.chance.choice([hands.unplug, hands.jam, hands.short, hands.plug, hands.plug])()
        hands.wait(_LOADING_S)
        self.screen_faults += 1

    def cut(self) -> None:
        self.hands.cut()
        self.hands.wait(_LOADING_S)
        self._expect(0)
        self.cuts += 1
        self._undoable = 0

    def _expect(self, count: int, move: str = "") -> None:
        moves = [record["move"] for record in self._hear()]
        assert moves == [move] * count, moves

    def _hear(self) -> list[dict[str, Any]]:
        self.hands.settle()
        lines = [line for _, line in self.board.lines]
        self.board.lines.clear()
        assert not self.board.traps, self.board.traps
        for line in lines:
            assert line.startswith(("{", "# ")), lines
            assert not line.startswith("# fault") or "the screen" in line, lines
        records = [json.loads(line) for line in lines if line.startswith("{")]
        self._given_before = self._given if records else self._given_before
        for record in records:
            handing_out = self.game.ask == record["ask"] == "give" and record["move"] == "pick"
            self._given = self._given + 1 if handing_out else 0
            numbers = [record["seat"]] if "seat" in record else record["dice"]
            expected = self.game.play(" ".join([record["move"], *map(str, numbers)]))
            assert record == expected, (record, expected)
            self.rolls += record["move"] == "roll"
        self.moves += len(records)
        return records
