"""The engine alone, for people with real dice."""

import io
import json
from collections.abc import Iterator

from dicetower.english import sentence
from dicetower.game.tabletop import Tabletop
from dicetower.portable.words import Words
from dicetower.text import decode, numbered_lines, plain
from threeman import IllegalMove, legal
from threeman.notation import as_data
from tower.story.phrases import phrase
from tower.words import prompts
from tower.words.reasons import Reason

_LONGEST = 1000


def referee(
    tabletop: Tabletop, words: Words, typed: io.BufferedReader, as_json: bool, prompt: bool
) -> bool:
    """Play a move a line, and print a result a line. Returns whether all were legal."""
    all_legal = True
    if prompt and not as_json:
        print(_told([], tabletop, prompt, words), flush=True)
    for _, move in numbered_lines(_lines(typed)):
        try:
            record, said = tabletop.play(move)
            line = json.dumps(as_data(record), separators=(",", ":"))
            if not as_json:
                line = _told(said, tabletop, prompt, words)
        except IllegalMove as refusal:
            all_legal = False
            line = json.dumps({"error": str(refusal)}) if as_json else plain(f"Refused: {refusal}")
        print(line, flush=True)
    return all_legal


def _told(said: list[Reason], tabletop: Tabletop, prompt: bool, words: Words) -> str:
    table = tabletop.table
    if tabletop.session.game.second_is_due:
        turn = words.say("reader.second")
    elif table.ask == "side_roll":
        turn = words.about("reader.dice", table.die_holders)
    else:
        key = "reader.picks" if table.choices else "reader.rolls"
        turn = words.text(phrase(key, n=table.chooser), table.name_ids[table.chooser - 1])
    # With a name, a miss would say who rolls, as `turn` is about to.
    said = [each._replace(name_id=0) if "nothing_" in each.phrase.key else each for each in said]
    lines = [*map(words.seated, said), *map(words.text, prompts.question(table)), turn]
    hint = f" [{legal.wanted(tabletop.session.game.state)}]" if prompt else ""
    return plain(" ".join(map(sentence, lines)) + hint)


def _lines(typed: io.BufferedReader) -> Iterator[str]:
    """Yield the typed lines.

    One that is too long to be a move is cut off, and the rest of it is never held.
    """
    _, encoding = decode(typed.peek())
    text = io.TextIOWrapper(typed, encoding, errors="replace")
    while line := text.readline(_LONGEST):
        yield line if len(line) < _LONGEST or "#" in line else line[:20] + "..."
        while line and not line.endswith("\n"):
            line = text.readline(1 << 20)
    text.detach()
