"""Versions 1 to 3 of the saved game, as they were written. None of these constants may change."""

import struct

from threeman import packing
from threeman.state import QUESTIONS, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The game had these fields in version 3. Earlier ones stop short, and what they lack is 0.
_GAME = (
    "seats roller locked spiller ending new_holder chooser first second stakes lowest successes "
    "kept doubles pending give away running tied reigns backwards hat_lies_free last_is_crowned "
    "has_rolled more_hats doubled titled handing"
)
_GAME_FORMAT, _GAME_BYTES = "<14B2H3I4s4B2I2B", 48
# The question for each bit of `pending`.
_PENDING = (
    "election recrown race give tombstone ship roll_off war pass_dice faceoff successor second duel"
)
_GAME_SPANS = {1: (12, 46), 2: (16, 53)}  # where it lay in the save
FIELDS_OF_3 = ("settings", "choices", "flags", "game", "places", "given", "start", "moves", "dice")


def fields_of_1_or_2(version: int, body: bytes, volume: int) -> dict[str, bytes]:
    """As version 3 had them. `volume` is the setting, which version 1 did not know."""
    start, end = _GAME_SPANS[version]
    if len(body) < end:
        raise ValueError("damaged")
    set_volume, chosen_volume, unreadable, given = body[12:start] or (volume, 255, 0, 0)
    return {
        "settings": body[:8] + bytes([set_volume]),
        "choices": body[8:11] + bytes([chosen_volume]),
        "flags": bytes([body[11], unreadable, 0]),
        "game": body[start:end],
        "places": b"",
        "given": body[end : end + given],
        "start": b"",
        "moves": b"",
        "dice": body[end + given :],
    }


def snapshot(game: bytes) -> bytes:
    """Today's, for a game as those versions packed it."""
    values = struct.unpack(_GAME_FORMAT, (game + bytes(_GAME_BYTES))[:_GAME_BYTES])
    old: dict[str, Any] = dict(zip(_GAME.split(), values))
    reigns, more = old.pop("reigns"), _bits(old.pop("more_hats"))
    old["hats"] = [reigns[at] for at in (0, 2) if reigns[at]] + more
    old["turns"] = [reigns[at + 1] for at in (0, 2) if reigns[at]] + [0] * len(more)
    asked = [name for bit, name in enumerate(_PENDING.split()) if bit in _bits(old["pending"])]
    old["pending"] = [name for name in QUESTIONS if name in asked]
    old["handing"] = {1: "chug", 2: "finish"}.get(old["handing"], "")
    for name in ("away", "running", "tied", "doubled"):
        old[name] = _bits(old[name])
    state = State({"direction": "left"}, {}, 0)
    for name, value in old.items():
        setattr(state, name, value)
    return packing.pack(state)


def _bits(mask: int) -> list[int]:
    return [bit for bit in range(21) if mask >> bit & 1]
