"""Contacts that bounce and rattle. One that is on at boot reports nothing until it goes off."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    from machine import Pin


# What a switch reports: it came on, went off soon, has stayed on, or went off after that.
Change: TypeAlias = Literal["on", "short", "long", "over"] | None

_LONG_MS = 1520  # a second and a half, and the contact's bounce
BOUNCE_MS = 20
_STALL_MS = 20  # a pass this long could hide a whole tap
_SECOND_LOOK_MS = 15
_SLAP_MS = 170  # longer than a slapped table makes the tilt switch chatter
_STEADY_MS = 60  # longer than any one rattle


class _Switch:
    """A contact that is on while its pin is at the level `active`."""

    def __init__(self, pin: Pin, active: int) -> None:
        self._read = pin.value
        self._active = active
        self.on = self._long = pin.value() == active
        self.held_ms = 0

    def _flip(self, held_ms: int) -> Change:
        self.on = not self.on
        if self.on:
            self.held_ms, self._long = held_ms, False
            return "on"
        return "over" if self._long else "short"

    def _stay(self, ms: int) -> Change:
        if self.on and not self._long:
            self.held_ms += ms
            self._long = self.held_ms > _LONG_MS
            return "long" if self._long else None
        return None


class Button(_Switch):
    """A button, whose change counts once it has been seen twice. Its bounce is then ignored.

    A spike on the wire is over before the second look.
    """

    def __init__(self, pin: Pin, active: int) -> None:
        super().__init__(pin, active)
        self._edged = False
        self._bounce_ms = self._look_ms = 0

    def latch(self) -> None:
        """Note an edge, from the pin's interrupt. After a stall, an edge alone counts as a tap."""
        self._edged = True

    def is_unsure(self) -> bool:
        return self._look_ms > 0

    def poll(self, ms: int) -> Change:
        hidden_tap = self._edged and ms >= _STALL_MS and not self.on
        edged, self._edged = self._edged, False
        if self._bounce_ms > 0:
            self._bounce_ms -= ms
            return self._stay(ms)
        differs = (self._read() == self._active) != self.on
        if hidden_tap or (differs and self.is_unsure()):
            self._bounce_ms, self._look_ms = BOUNCE_MS, 0
            return self._flip(ms)  # or a hold that began in a stall would end as a push
        self._look_ms = _SECOND_LOOK_MS if differs or edged else max(0, self._look_ms - ms)
        return self._stay(ms)


class Tilt(_Switch):
    """A tilt switch, whose change counts only once it has lasted, since its ball rattles.

    It has no interrupt, so the pass just before a steady tip and the one just after count as
    part of it, however long they took.
    """

    def __init__(self, pin: Pin, active: int) -> None:
        super().__init__(pin, active)
        self._doubt_ms = -1  # for how long the pin has disagreed with `on`
        self._hidden_ms = 0  # the pass before that

    def poll(self, ms: int) -> Change:
        doubt_ms, self._doubt_ms = self._doubt_ms, -1
        if (self._read() == self._active) == self.on:
            if ms >= _STALL_MS and not self.on and doubt_ms >= _STEADY_MS:
                return self._flip(doubt_ms + self._hidden_ms + ms)
            return self._stay(ms + max(doubt_ms, 0))
        if doubt_ms < 0:
            self._doubt_ms, self._hidden_ms = 0, 0 if self.on else ms
            return self._stay(ms)
        doubt_ms += ms
        if doubt_ms >= _STEADY_MS and (self.on or doubt_ms + self._hidden_ms >= _SLAP_MS):
            return self._flip(doubt_ms + self._hidden_ms)
        self._doubt_ms = doubt_ms
        return None
