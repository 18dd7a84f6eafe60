"""What each tap on the table does. It is taken at once, or refused at once with its reason."""

from tower.play.intents import IntentName
from tower.play.touch import TouchDoor

_NEED_NO_QUESTION = ("spill", "foul", "hat", "away", "leave", "join", "move", "swap", "seats")


class Taps:
    """Turns taps into intents, and holds what has been chosen but not yet played.

    `refusal` says why the last tap was refused, as a key under `page.refused.` in words.toml.
    """

    def __init__(self, door: TouchDoor) -> None:
        self._door = door
        self.refusal = ""
        self._held, self._evening = 0, door.evening

    def faces_wanted(self) -> int:
        """Return how many faces of real dice the next throw has, or 0 if none is due."""
        return sum(self._door.values_for("thrown")) if self._door.real_dice else 0

    def first_face(self) -> int:
        """Return the face that the first die has been set to, or 0."""
        return self._still_held() if self.faces_wanted() else 0

    def chosen_seat(self) -> int:
        """Return the seat that the big button would pick, or 0."""
        table = self._door.table
        if table.die_holders and table.die_holders[0] in table.choices:
            return table.die_holders[0]  # who may have both dice
        return self._still_held() if table.choices else 0

    def intent(self, name: IntentName, *values: int) -> bool:
        """Give the door an intent, and return whether it was taken."""
        self.refusal = ""
        if name == "undo" and self._still_held():
            self._hold(0)
        elif not self._door.tap(name, *values):
            self.refusal = self._why_not(name)
        return not self.refusal

    def big_button(self) -> None:
        door = self._door
        if self._jumps():
            return
        name, value = door.big_button()
        if self.chosen_seat():
            self.intent("pick", self.chosen_seat())
        elif self.faces_wanted() == 1 and self.first_face():
            self.intent("thrown", self.first_face())
        elif name == "pick" or self.faces_wanted():
            self.refusal = "badge" if name == "pick" else "faces"
        else:
            self.intent(name, value)

    def seat(self, seat: int) -> bool:
        """Answer the question with this seat, if one is asked. Returns True to open its sheet."""
        if self._jumps():
            return False
        table = self._door.table
        if table.choices and seat in table.die_holders:
            self.refusal = "has_a_die"
        elif seat not in table.choices:
            self.refusal = "not_them" if table.choices and not table.can_skip else ""
            return not self.refusal
        elif table.hat_at_stake:
            self._hold(seat)
        else:
            self.intent("pick", seat)
        return False

    def face(self, row: int, face: int) -> None:
        """Set the first die, or play the throw with the second. Rows count from 0."""
        if self._jumps():
            return
        if row >= self.faces_wanted():
            self.refusal = "one_die" if self.faces_wanted() else "answer"
        elif row == 0:
            self._hold(face)
        elif self.first_face():
            self.intent("thrown", self.first_face(), face)
        else:
            self.refusal = "first_die"

    def typed_face(self, face: int) -> None:
        """Take a key as the next face of a throw."""
        if self.faces_wanted() == 1:
            self.intent("thrown", face)
        elif self._door.real_dice:
            self.face(int(self.first_face() > 0), face)

    def forget_the_refusal(self) -> None:
        self.refusal = ""

    def _jumps(self) -> bool:
        """Start on a tap on the table. While dice are shown, it only jumps to their result."""
        self.refusal = ""
        self._door.finish_task()
        is_showing = self._door.is_showing_dice()
        self._door.jump_to_the_result()
        return is_showing

    def _hold(self, value: int) -> None:
        self._held, self._evening = value, self._door.evening

    def _still_held(self) -> int:
        """Return the face or seat that was chosen, unless anything has happened to the table."""
        return self._held if self._evening is self._door.evening else 0

    def _why_not(self, name: IntentName) -> str:
        door = self._door
        if not door.is_ready_for(name):
            return "wait"
        if name in _NEED_NO_QUESTION and not door.values_for("foul"):
            return "answer"
        reasons: dict[IntentName, str] = {
            "undo": "undo", "pick": "limit", "join": "full", "leave": "two", "away": "two",
        }  # fmt: skip
        return reasons.get(name, "seats" if name in ("seats", "table") else "answer")
