"""Finds the clips that say what is to be said."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from tower.outputs.sound.clips import Clip, Clips, key_of
from tower.outputs.sound.voice import Call
from tower.words.catalogue import Catalogue

Sound: TypeAlias = Clip | Literal["chime", "pause"]

_MOST_SOUNDS = 60


def clip_text(piece: str) -> str:
    """Return the text under which a piece of a sentence is recorded."""
    return piece.strip(' :,;."')


def playlist(calls: Iterable[Call], words: Catalogue, clips: Clips) -> Iterator[list[Sound]]:
    """Yield the sounds of one sentence at a time.

    A name that has no clip is spoken as the role. A sentence that lacks any other is a chime.
    """
    length = 0
    for call in calls:
        name = words.player(call.name_id)
        own = clips.of_name(name) if name else None
        found: list[Sound | None] = [None]
        if own:
            yield []  # that has opened a file, which is enough for one pass
            found = []
            for piece in words.pieces(call.phrase, name, call.is_brief):
                if piece.startswith("'"):  # an ending is recorded with the name, as in "Ana's turn"
                    del found[-1:]
                    piece = name + piece
                found.append(own.find(key_of(piece)) or _sound(piece, clips))
        if None in found:
            found = [_sound(piece, clips) for piece in words.pieces(call.phrase, "", call.is_brief)]
        length += len(found)
        if length > _MOST_SOUNDS:
            return
        sounds: list[Sound] = ["chime"] if None in found else list(filter(None, found))
        yield sounds + ["pause", "pause"]


def _sound(piece: str, clips: Clips) -> Sound | None:
    text = clip_text(piece)
    return clips.find(text) if text else "pause"
