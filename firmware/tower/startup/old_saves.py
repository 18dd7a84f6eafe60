"""Versions 1 and 2 of the saved game, as they were written. Nothing here may ever change."""

import struct

from threeman.state import PACKED

_GAME = (
    "seats roller locked spiller ending new_holder chooser first second stakes lowest successes "
    "kept doubles pending give away running tied reigns backwards hat_lies_free last_is_crowned"
)
# For each version: where its game begins, and that game's format.
_VERSIONS = {1: (12, "<14B2H3I4s"), 2: (16, "<14B2H3I4s3B")}


class _OldGame:
    """What a version did not hold is 0."""

    def __getattr__(self, name: str) -> int:
        return 0


def fields(version: int, body: bytes, volume: int) -> dict[str, bytes]:
    """As today's version has them. `volume` is the setting, which version 1 did not know."""
    start, layout = _VERSIONS[version]
    end = start + struct.calcsize(layout)
    if len(body) < end:
        raise ValueError("damaged")
    game = _OldGame()
    for name, value in zip(_GAME.split(), struct.unpack(layout, body[start:end])):
        setattr(game, name, value)
    set_volume, chosen_volume, unreadable, given = body[12:start] or (volume, 255, 0, 0)
    return {
        "settings": body[:8] + bytes([set_volume]),
        "choices": body[8:11] + bytes([chosen_volume]),
        "flags": bytes([body[11], unreadable, 0]),
        "game": PACKED.pack(game),
        "given": body[end : end + given],
        "dice": body[end + given :],
    }
