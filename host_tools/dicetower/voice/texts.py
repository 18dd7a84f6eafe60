"""Which clips a table needs: the pieces that its catalogue's sentences are cut into."""

import re
import zlib
from collections.abc import Iterable, Iterator, Mapping

from dicetower.portable import letters
from dicetower.portable.words import plain_key
from threeman import lines
from threeman.effects import EFFECTS
from threeman.sets import ROLLS
from tower.outputs.sound.playlist import clip_text
from tower.words.catalogue import cut

_SPOKEN = (
    "reason",
    "call",
    "roll.",
    "rule.",
    "drink.",
    "who.",
    "does.",
    "event.",
    "ask.",
    "deed.",
    "next.again",
    "status.roller",
    "status.name",
    "status.no_name",
)
_NEVER = {"does.nothing"} | {
    "event." + name for name in ("fumble", "election", "no_hat_yet", "no_three", "undo", "gets_die")
}
# The flash has little room, so the words of these effects are left off unless a house uses them.
_HOUSE_EFFECTS = set(EFFECTS).difference(
    ("again", "say", "duel", "escape", "ship", "uncrown"),  # which come about with no line, too
    (
        match.name
        for rolls in ROLLS.values()
        for key in rolls
        for match in lines.effects(rolls, key)
    ),
)
# The most that a published set gives at once is two dice, twice over.
_NUMBERS = (*range(1, 17), 18, 20, 22, 24)


def needed(
    entries: Mapping[str, str],
    names: Mapping[str, str],
    rolls: dict[str, str],
    players: bool = False,
) -> list[str]:
    """Return the text of each clip that a table with these lines needs, beside the six sets."""
    matches = [match for key in rolls for match in lines.effects(rolls, key)]
    unused = _HOUSE_EFFECTS - {match.name for match in matches}
    entries = {key: said for key, said in entries.items() if _effect_of(key) not in unused}
    said = [value for _, name, value in matches if EFFECTS[name].argument == "words"]
    said = [value for value in said if "does." + value not in entries or value == "words"]
    amounts = [int(value) for _, _, value in matches if value.isdigit()]
    numbers = map(str, [*_NUMBERS, *amounts, *(2 * amount for amount in amounts)])
    texts = map(clip_text, [*_pieces(entries, names, players), *said, *numbers])
    return [text for text in dict.fromkeys(texts) if text and not text.startswith("'")]


def for_any_table(entries: Mapping[str, str]) -> list[str]:
    """Return the text of each clip that some table with no words of its own may need."""
    return needed(entries, {}, {"miss": ", ".join(sorted(_HOUSE_EFFECTS))})


def _effect_of(key: str) -> str:
    """Return the effect that alone makes a phrase be spoken, if there is one."""
    kind, _, name = plain_key(key).partition(".")
    return name if kind in ("who", "does", "rule", "ask") else ""


def endings(entries: Mapping[str, str]) -> list[str]:
    """Return what joins on to a name, as in "Ana's turn", and so is recorded with it."""
    return [piece for piece in dict.fromkeys(_pieces(entries, {}, True)) if piece.startswith("'")]


def after_a_name(entries: Mapping[str, str]) -> set[str]:
    """Return the pieces that carry a sentence on from a name, such as "gives"."""
    found = (re.findall(r"\{name\} ([^{|]*)", entry) for entry in entries.values())
    return {clip_text(piece) for pieces in found for piece in pieces}


def as_spoken(name: str) -> str:
    """Return a name in its nearest plain letters, if it has any.

    Piper would spell others out, and name an emoji.
    """
    return "" if letters.lacking(name) else " ".join(re.findall(r"[\w'.-]+", letters.shown(name)))


def stamp(texts: Iterable[str]) -> int:
    return zlib.crc32("\n".join(texts).encode()) >> 2  # small enough not to need the heap


def _pieces(entries: Mapping[str, str], names: Mapping[str, str], players: bool) -> Iterator[str]:
    own = {key[5:]: names.get(key[5:]) or entries[key] for key in entries if key[:5] == "name."}
    for key, entry in entries.items():
        is_said = plain_key(key).startswith(_SPOKEN) and plain_key(key) not in _NEVER
        for form in entry.split("|") if is_said and (players or "named." not in key) else ():
            yield from (part for is_a_place, part in cut(form, own) if not is_a_place)
