"""From what is to be said to the clips that say it."""

from collections.abc import Iterable, Iterator
from typing import Any

from tower.outputs.sound.clips import Clips, key_of
from tower.outputs.sound.voice import Call
from tower.words.catalogue import Catalogue

CHIME, PAUSE = 1, 2  # in a script, in place of a clip
_LONGEST_SCRIPT = 60


def clip_text(piece: str) -> str:
    return piece.strip(' :,;."')


def script(calls: Iterable[Call], words: Catalogue, clips: Clips) -> Iterator[list[Any]]:
    """A sentence's clips at a time. Without its name's it has the role; without others, a chime."""
    length = 0
    for phrase, player, brief in calls:
        name = words.player(player)
        own = clips.of_name(name) if name else None
        found: list[Any] = [None]
        if own:
            yield []  # that has opened a file, which is enough for one pass
            found = []
            for piece in words.pieces(phrase, name, brief):
                if piece.startswith("'"):  # an ending is recorded with the name, as in "Ana's turn"
                    del found[-1:]
                    piece = name + piece
                found.append(own.find(key_of(piece)) or _clip(piece, clips))
        if None in found:
            found = [_clip(piece, clips) for piece in words.pieces(phrase, "", brief)]
        length += len(found)
        if length > _LONGEST_SCRIPT:
            return
        yield ([CHIME] if None in found else found) + [PAUSE, PAUSE]


def _clip(piece: str, clips: Clips) -> Any:
    text = clip_text(piece)
    return clips.find(text) if text else PAUSE
