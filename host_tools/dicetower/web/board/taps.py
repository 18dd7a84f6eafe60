"""The page's taps as a client of the door. Each waits its turn, and is dropped if impossible."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tower.play.door import Door


class Taps:
    def __init__(self, door: "Door") -> None:
        self.door = door
        self._waiting: list[tuple[str, Any]] = []
        self._seats_wanted = 0

    def tap(self, name: str, value: "Any") -> None:
        door = self.door
        if name == "seats" and door.table.begun:
            self._seats_wanted = value
        elif name == "undo" and self._seat_change():
            self._seats_wanted = 0
        elif name == "sound":
            self._waiting.append(("volume", (door.settings.beeper.volume or 50) * value))
        else:
            self._waiting.append((self._seat_change() or "pick" if name == "seat" else name, value))

    def work(self) -> None:
        if self._waiting and self.door.is_ready_for(self._waiting[0][0]):
            self.door.take(*self._waiting.pop(0))

    def seats_on_offer(self) -> list[int]:
        return list(self.door.options(self._seat_change() or "pick"))

    def _seat_change(self) -> str:
        more = self._seats_wanted - self.door.table.seats
        self._seats_wanted *= bool(more)
        topic = "join" if more > 0 else "leave"
        return topic if self._seats_wanted and self.door.options(topic) else ""
