"""What the tower says aloud for a beat, as the numbers of its clips."""

from tower.outputs.sound.clips import NO_CLIP
from tower.outputs.words import prompts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from tower.beats import Table
    from tower.outputs.sound.clips import Clips
    from tower.outputs.words.catalogue import Catalogue, Phrase

CHIME, PAUSE = -1, -2  # in a script, in place of a clip's number
_LONGEST_SCRIPT = 60


def clip_text(piece: str) -> str:
    return piece.strip(' :,;."')


def script(
    table: "Table", again: bool, words: "Catalogue", clips: "Clips"
) -> "Iterator[list[int]]":
    """A sentence's clips at a time. One that lacks any of them is a chime."""
    length = 0
    for phrase in phrases(table, again):
        texts = map(clip_text, words.pieces(phrase))
        numbers = [clips.find(text) if text else PAUSE for text in texts]
        length += len(numbers)
        if length > _LONGEST_SCRIPT:
            return
        yield ([CHIME] if NO_CLIP in numbers else numbers) + [PAUSE, PAUSE]


def phrases(table: "Table", again: bool) -> "Iterator[Phrase]":
    """What is new; or `again` all that stands, but for a race's call, which would start another."""
    if table.detail:  # something was undone or dropped, which is said last among the headlines
        yield list(prompts.headline(table))[-1].phrase
    results = table.results if again else [table.news] if table.news else []
    for reason in prompts.reasons_for(results, table.results, table.given if again else []):
        key, values = reason.phrase
        if key != "call":
            yield reason.phrase
        elif not again:
            yield values["what"]
    yield from prompts.question(table)
