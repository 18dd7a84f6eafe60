"""Chooses a group's names so that they cost a board little.

A board keeps every different word for good, so a global takes a word that is there anyway, as an
attribute or a text. Bytecode gives a word by its place in the module's table, which takes one byte
for the first 128 and two for the rest, so the words that are used most come first.
"""

import ast
import keyword
from collections import Counter
from collections.abc import Container, Iterator
from itertools import chain, count

from dicetower.linker import scopes
from dicetower.linker.program import Symbol
from dicetower.linker.rewriting import Blank
from dicetower.linker.subset import BUILTINS

_LONGEST_WORD = 10  # a longer text is stored as an object, and not as a word
_SPECIAL = {*BUILTINS, "const"}
_IN_ONE_BYTE = 126  # the module's own two names come before these


def words_in(body: list[ast.stmt]) -> Counter[str]:
    """Count each word's uses in functions. The code round those is freed once it has run."""
    counts = Counter[str]()
    for node, _, scope in scopes.walk(ast.Module(body, [])):
        if isinstance(node, ast.arg | ast.FunctionDef) or scope.functions:
            counts[_word_of(node, scope)] += 1
    del counts[""]
    return counts


def _word_of(node: ast.AST, scope: scopes.Scope) -> str:
    if isinstance(node, ast.Name):
        return "" if node.id in scope.local else node.id
    if isinstance(node, ast.Constant):
        text = node.value if isinstance(node.value, str) else ""
        return text if len(text) <= _LONGEST_WORD or _is_a_name(text) else ""
    return getattr(node, "attr", "") or getattr(node, "arg", "") or getattr(node, "name", "") or ""


def spare(words: Counter[str], taken: Container[str]) -> Iterator[str]:
    """Yield the words that could be names, the most used first, and then made-up ones."""
    used = (word for word, _ in words.most_common())
    for word in chain(used, (f"_g{number}" for number in count())):
        if word not in taken and word not in _SPECIAL and _is_a_name(word) and word[:2] != "__":
            yield word


def names_in(function: ast.AST) -> set[str]:
    """Return every name that a function or its inner functions use or give a value to."""
    fields = ("id", "arg", "name", "asname")
    return {getattr(node, field, "") for node in ast.walk(function) for field in fields}


def _is_a_name(word: str) -> bool:
    return word.isascii() and word.isidentifier() and not keyword.iskeyword(word)


def globals_for(blanks: list[Blank], words: Counter[str], taken: set[str]) -> dict[Symbol, str]:
    """Name each symbol. The most used gets the most used word that no local name hides."""
    hidden_by: dict[Symbol, set[str]] = {}
    for blank in blanks:
        hidden_by.setdefault(blank.symbol, set()).update(blank.hidden_by)
    names: dict[Symbol, str] = {}
    for symbol, _ in Counter(blank.symbol for blank in blanks).most_common():
        names[symbol] = next(word for word in spare(words, taken) if word not in hidden_by[symbol])
        taken.add(names[symbol])
    return names


def preamble(words: Counter[str], body: list[ast.stmt]) -> str:
    """Return a statement that never runs, and that has the compiler meet words in a good order.

    The most used come first. A long text that has been met as a name is then stored as a word too,
    which takes less room than an object.
    """
    texts = [
        node.value for node in ast.walk(ast.Module(body, [])) if isinstance(node, ast.Constant)
    ]
    long = [text for text in texts if isinstance(text, str) and len(text) > _LONGEST_WORD]
    first = [word for word, _ in words.most_common(_IN_ONE_BYTE)]
    first += sorted(set(filter(_is_a_name, long)))
    mentions = [f"__name__.{word}" if _is_a_name(word) else repr(word) for word in first]
    return f"if not __name__: [{', '.join(mentions)}]"
