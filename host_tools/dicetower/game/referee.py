"""The engine alone, for people with real dice."""

import json
from collections.abc import Iterable, Iterator

from dicetower.game.tabletop import door_to
from dicetower.text import numbered_lines, plain
from dicetower.words import Words, sentence
from threeman import Game, IllegalMove
from tower.beats import Table
from tower.outputs import prompts, reasons
from tower.outputs.reasons import Reason


def referee(game: Game, words: Words, typed: Iterable[bytes], as_json: bool, prompt: bool) -> bool:
    """Play a move a line, and print a result a line. Returns whether all were legal."""
    door, all_legal = door_to(game), True
    if prompt and not as_json:
        print(plain(_told([], door.table, game.wanted, words)), flush=True)
    for _, move in numbered_lines(_decoded(typed)):
        try:
            result = door.take_typed(move)
            line = json.dumps(result.record, separators=(",", ":"))
            if not as_json:
                said = [*reasons.of(result), *reasons.totals([result])]
                line = plain(_told(said, door.table, game.wanted * prompt, words))
        except IllegalMove as refusal:
            all_legal = False
            line = json.dumps({"error": str(refusal)}) if as_json else plain(f"Refused: {refusal}")
        print(line, flush=True)
    return all_legal


def _told(said: list[Reason], table: Table, hint: str, words: Words) -> str:
    if table.ask == "side_roll":
        turn = words.about("reader.dice", table.players)
    else:
        turn = words.say("reader.picks" if table.choices else "reader.rolls", n=table.chooser)
    lines = [*map(words.seated, said), *map(words.text, prompts.question(table)), turn]
    return " ".join([*map(sentence, lines), *[f"[{hint}]"] * bool(hint)])


def _decoded(typed: Iterable[bytes]) -> Iterator[str]:
    """Moves are ASCII, so UTF-16 needs only its mark and its zero bytes dropped."""
    for line in typed:
        yield from line.replace(b"\0", b"").lstrip(b"\xff\xfe").decode(errors="replace").split("\r")
