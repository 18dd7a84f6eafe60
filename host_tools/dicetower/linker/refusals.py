"""How the build refuses source that it cannot turn into an equal program."""

import ast

from dicetower.errors import Failure


class LinkError(Failure):
    """The source is outside the subset of Python that is known to link unchanged."""


def refusal(path: str, node: ast.AST, what: str, why: str = "") -> LinkError:
    """Make the error for one place. `why` gives the reason, and what to write instead."""
    place = f"{path}, line {getattr(node, 'lineno', 1)}"
    return LinkError(f"{place}: cannot link {what}" + (f": {why}" if why else ""))
