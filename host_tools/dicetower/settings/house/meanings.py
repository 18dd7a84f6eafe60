"""What each rule of grammar.lark means. A reading is a tuple of plain keys, or of plain effects."""

import re
from collections.abc import Iterator
from itertools import islice, product

from lark import Token, Tree

from dicetower.english import ENGLISH
from dicetower.portable import sayings
from dicetower.settings import values
from dicetower.settings.house.plain import unescaped
from dicetower.settings.house.vocabulary import Vocabulary, Word
from threeman.records import GESTURES

Reading = tuple[str, ...]
Node = Tree[Token] | Token

_MOST_READINGS = 8
# For the rules that only put their parts in a form: each of their readings.
_FORMS = {
    "total": ["total {0}"],
    "bare": ["bare {0}"],
    "plural": ["each {0}", "total {0}", "{0}-{0}"],
    "each": ["each {0}"],
    "any": ["any {0}"],
    "same": ["{0}-{0}"],
    "named": ["{0} 1"],
    "gives": ["give {0}"],
    "one": ["1"],
}


class Meanings:
    """Works out what one text means.

    A reading that is plain, but not possible, raises ValueError with the reason.
    """

    def __init__(
        self, text: str, words: list[Word], vocabulary: Vocabulary, on_a_miss: bool
    ) -> None:
        self._text, self._words, self._vocabulary = text, words, vocabulary
        self._joined, self._on_a_miss = vocabulary.joined(words), on_a_miss
        self._known: dict[int, list[Reading]] = {}

    def of(self, node: Node) -> list[Reading]:
        """Return a node's readings, shortest first. A few show that it has several."""
        if isinstance(node, Token):
            return [(meaning,) for meaning in self._of_a_wording(node)]
        if id(node) not in self._known:  # readings share their parts
            self._known[id(node)] = sorted(self._of_a_tree(node), key=len)[:_MOST_READINGS]
        return self._known[id(node)]

    def _of_a_tree(self, node: Tree[Token]) -> list[Reading]:
        if node.data == "_ambig":
            found = [reading for child in node.children for reading in self.of(child)]
        elif node.data in ("quoted", "quoted_race", "spoken", "spoken_race", "run_on"):
            found = list(self._saying(node))
        else:
            choices = islice(product(*map(self.of, node.children)), _MOST_READINGS**2)
            found = [each for parts in choices for each in _made(node.data, sum(parts, ()))]
        return list(dict.fromkeys(found))

    def word_at(self, position: int) -> int:
        return self._joined.count(" ", 0, position)

    def _of_a_wording(self, token: Token) -> list[str]:
        if token.type == "NUMBER" and token[0].isdigit():
            return [token.strip()]
        meant = self._vocabulary.meanings[token.type][str(token)]
        typed = self._text[self._words[self.word_at(token.start_pos or 0)].start :].lower()
        if self._on_a_miss and re.match(r"pass the dice(?! ?!)", typed) and meant == ["pass_dice"]:
            return [*meant, "end_turn"]  # the side game's own call has a !
        return meant

    def _saying(self, node: Tree[Token]) -> Iterator[Reading]:
        tokens = [child for child in node.children if isinstance(child, Token)]
        losers = [self.of(child) for child in node.children if isinstance(child, Tree)]
        verb = tokens.pop(0) if tokens[0].type == "SPEAK" else None
        effect = "race" if losers else (verb or "say").strip()
        said = self._typed(verb, tokens)
        is_quoted = tokens and tokens[0].type == "QUOTED"
        if is_quoted or not (
            effect == "race" and re.match(rf"(?i)({'|'.join(GESTURES)}) ?[,;]", said)
        ):
            try:
                yield (sayings.plain(effect, said),)
            except sayings.BadWords as bad:
                if len(tokens) <= 1:  # with more, it is only a reading that is too long
                    raise ValueError(ENGLISH.text(bad.args[0])) from None

    def _typed(self, verb: Token | None, tokens: list[Token]) -> str:
        """Return the words as they were typed, from the verb to whatever follows them."""
        first = self.word_at((tokens[0].start_pos if tokens else verb and verb.end_pos) or 0)
        after = self.word_at(tokens[-1].end_pos or 0) if tokens else first
        if tokens and tokens[0].type == "QUOTED":
            return unescaped(self._text[self._words[first].start + 1 : self._words[first].end - 1])
        while self._words[after:] and self._words[after].text in "!?.:":
            after += 1
        end = self._words[after].start if self._words[after:] else None
        said = re.sub(r"^( ?: |:|[_-](?=\w))", "", self._text[self._words[first - 1].end : end])
        if said.strip().startswith('"'):
            raise ValueError(f"{values.shown(said.strip())} has no closing quote")
        return said.strip()


def _made(rule: str, parts: Reading) -> list[Reading]:
    if rule in _FORMS:
        amounts = [_sips(part) for part in parts] if rule == "gives" else parts
        return [(form.format(*amounts),) for form in _FORMS[rule]]
    if rule in ("pair", "either", "two_faces", "pair_of_plurals"):
        return [("-".join(sorted(parts)),)]
    if rule == "count":
        return [(f"any {parts[1]}" if parts[0] == "1" else f"{parts[1]}-{parts[1]}",)]
    if rule in ("several", "drinks"):
        return _drinks(parts)
    if rule == "vague":
        return _drinks(("roller", *parts)) + _drinks(("everyone", *parts))
    if rule == "order" and " " not in "".join(parts):
        return _drinks(("roller", *parts))
    if rule == "loser" and parts not in ((), ("1",)):
        raise ValueError("a race always costs its loser 1; to announce more, add a 'say'")
    if rule == "race":
        return [("race " + parts[0],)]
    return [parts]


def with_bare_numbers(reading: Reading) -> list[Reading]:
    """Return what a list of keys may mean. A bare face may be a total, or be like its neighbour."""
    forms = ["total {}"]
    for key in reading:
        if key.startswith(("any ", "each ")):
            forms.append(key[:-1] + "{}")
        elif re.fullmatch(r"\d-\d", key):
            forms += ["{0}-{0}"] if key[0] == key[2] else [key[0] + "-{}", key[2] + "-{}"]
    return [tuple(_filled(form, key) for key in reading) for form in dict.fromkeys(forms)]


def _filled(form: str, key: str) -> str:
    kind, _, number = key.partition(" ")
    if kind != "bare":
        return key
    filled = (form if number in set("123456") else "total {}").format(number)
    return "-".join(sorted(filled.split("-")))


def _drinks(parts: Reading) -> list[Reading]:
    """Somebody who is named twice may drink once, or twice."""
    has_an_amount = (
        parts[-1].split()[0] in ("face", "total", "chug", "finish") or parts[-1].isdigit()
    )
    drinkers, amounts = (parts[:-1], parts[-1].split()) if has_an_amount else (parts, ["1"])
    ways = (dict.fromkeys(drinkers), drinkers)
    return [tuple(f"{who} {_sips(each)}" for who in way for each in amounts) for way in ways]


def _sips(amount: str) -> str:
    return str(values.one_of(range(1, 100), amount)) if amount.isdigit() else amount
