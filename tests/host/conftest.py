import contextlib
import io
import sys
from typing import NamedTuple

import pytest

from dicetower.cli import main
from served import Served


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs the command, given as words. A traceback fails the test."""

    def dicetower(*arguments, typed=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed))))
        return Ran(main([str(word) for word in arguments]), *capsys.readouterr())

    return dicetower


@pytest.fixture
def serve(tower):
    """Puts a board on a port. It has bare MicroPython unless given `files`; None is a build."""
    with contextlib.ExitStack() as stack:

        def make(settings="", **more):
            party = tower(settings, **{"files": {}, "micropython": True} | more)
            return stack.enter_context(Served(party))

        yield make
