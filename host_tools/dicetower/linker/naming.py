"""Short names for globals and parameters, since a board keeps every word for good."""

import ast
import builtins
import keyword
from collections.abc import Container, Iterable, Iterator
from itertools import chain, count

from dicetower.linker.program import Module, Symbol


def shorten_parameters(modules: list[Module], kept: Container[Symbol]) -> None:
    """Those that no call can name, in all but the `kept` functions and classes."""
    nodes = [node for module in modules for node in ast.walk(module.tree)]
    named = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    if None in named:  # a call with ** could name any
        return
    for module in modules:
        for node in module.tree.body:
            if Symbol(module.name, getattr(node, "name", "")) not in kept:
                for function in _outermost_functions(node):
                    _shorten(function, {*named, "self"})


def _outermost_functions(node: ast.AST) -> list[ast.FunctionDef]:
    members = node.body if isinstance(node, ast.ClassDef) else [node]
    return [member for member in members if isinstance(member, ast.FunctionDef)]


def _shorten(function: ast.FunctionDef, barred: set[str | None]) -> None:
    """Every use within it of such a name is that parameter, or a local that hides it."""
    inside = [node for statement in function.body for node in ast.walk(statement)]
    for node in inside:  # these give a name a value in ways that are left alone
        barred.update(getattr(node, field, None) for field in ("name", "asname", "arg"))
        barred.update(node.names if isinstance(node, ast.Nonlocal) else ())
    if any(isinstance(node, ast.ClassDef) for node in inside):
        return
    parameters = [each for each in function.args.args if each.arg not in barred]
    short = {each.arg: f"_p{number}" for number, each in enumerate(parameters)}
    for each in parameters:
        each.arg = short[each.arg]
    for node in inside:
        if isinstance(node, ast.Name):
            node.id = short.get(node.id, node.id)


def spare_words(modules: Iterable[Module], module_names: list[str]) -> Iterator[str]:
    """Words that these modules use only as attributes or strings, and then made-up ones."""
    held, taken = set[str](), {*dir(builtins), *keyword.kwlist, "const"}
    taken.update(".".join(module_names).split("."))  # a package gets its modules' names
    for node in (node for module in modules for node in ast.walk(module.tree)):
        if isinstance(node, ast.Attribute):
            held.add(node.attr)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            held.update([node.value] if len(node.value) <= 10 else [])  # a longer one is no word
        elif isinstance(node, ast.alias):
            taken.add(node.asname or node.name)
        else:
            taken.update(getattr(node, field, "") for field in ("id", "arg", "name"))
    spare = sorted(
        word for word in held - taken if word.isascii() and word.isidentifier() and word[0] != "_"
    )
    return chain(spare, (f"_g{number}" for number in count()))
