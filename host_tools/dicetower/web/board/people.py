"""The players' names, which stay with their people as seats come and go."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tower.beats import Table


class People:
    def __init__(self, names: list[str]) -> None:
        self.names = names
        self._changes: list[tuple[int, str | None]] = []  # a seat, and a leaver's name, for undo

    def follow(self, table: "Table") -> None:
        names, more = self.names, table.seats - len(self.names)
        record: Any = table.news.record if table.news else {"move": ""}
        if more and record["move"] == "join":
            names.insert(record["seat"] - 1, "")
            self._changes.append((record["seat"], None))
        elif more and record["move"] == "leave":
            self._changes.append((record["seat"], names.pop(record["seat"] - 1)))
        elif more and table.headline == "undone" and self._changes:
            seat, name = self._changes.pop()
            names[seat - 1 : seat - (name is not None)] = [] if name is None else [name]
        elif more:
            self._changes = []
        names[:] = (names + [""] * table.seats)[: table.seats]
