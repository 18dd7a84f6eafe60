"""How the build refuses source that it cannot turn into an equal program."""

import ast
from typing import NamedTuple

from dicetower.errors import Failure


class LinkError(Failure):
    """The source is outside the subset of Python that is known to link unchanged."""


class Refusal(NamedTuple):
    """Something that cannot be linked, as a person would name it."""

    what: str
    why: str
    instead: str  # what to write

    def at(self, path: str, node: ast.AST) -> LinkError:
        place = f"{path}, line {getattr(node, 'lineno', 1)}"
        return LinkError(f"{place}: cannot link {self.what}, since {self.why}. {self.instead}")
