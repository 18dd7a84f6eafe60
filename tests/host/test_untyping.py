"""Typed Python does on MicroPython, with its types taken out, what it does on CPython."""

import subprocess
import sys
from pathlib import Path

import pytest

from dicetower import build, linker
from dicetower.sim import micropython

SHAPES = """
from __future__ import annotations
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeAlias, TypedDict
if TYPE_CHECKING:
    from no_such_module import Thing
Side: TypeAlias = Literal["left", "right"]
class Sized(TypedDict):
    size: int
class Named(Sized, total=False):
    name: str
class Sink(Protocol):
    def take(self, thing: Thing) -> None: ...
class Point(NamedTuple):
    "A place."
    x: int
    y: int = 7
    side: Side | None = None
def say(value: int) -> int:
    print("saying", value)
    return value
"""
IMPORTS = (
    "from typing import get_args\nfrom p import shapes\nfrom p.shapes import Point, Side, say\n"
    "side: Side\n"
)
PROGRAMS = {
    "defaults": "print(Point(1), shapes.Point(1, side='left'), Point(x=2, y=3))",
    "keywords out of order": "print(Point(y=say(1), x=say(2)))",
    "replace": "def f(p: shapes.Point): return p._replace(y=0)\nprint(f(Point(1, 2, 'left')))",
    "replace out of order": "def f(p: Point): return p._replace(y=say(1), x=say(p.y))\n"
    "print(f(Point(1)))",
    "a local of a record's name": "def f(Point): return Point(1)\nprint(f(str))",
    "a literal's values": "print(get_args(Side), get_args(shapes.Side))",
    "isinstance": "print(isinstance(Point(1), Point), isinstance((1, 7, None), Point))",
    "a class with bare fields": "class K:\n side: Side\n n: int = 2\nprint(K().n)",
}


def files_of(main):
    return {"p/__init__.py": b"", "p/shapes.py": SHAPES.encode(), "main.py": main.encode()}


def printed(python, files, folder):
    build.write(files, Path(folder))
    return subprocess.check_output([python, "main.py"], cwd=folder, text=True)


@pytest.mark.parametrize("name", PROGRAMS)
def test_it_prints_the_same(real, name):
    files = files_of(IMPORTS + PROGRAMS[name])
    expected = printed(sys.executable, files, "typed")
    assert printed(micropython.find(), linker.untyped(files), "untyped") == expected


def test_each_statement_stays_on_its_line():
    untyped = linker.untyped(files_of(""))["p/shapes.py"].decode().splitlines()
    assert untyped.index("    return value") == SHAPES.splitlines().index("    return value")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("class K(NamedTuple): x: list[int] = []", "default that has to be worked out"),
        ("f = lambda p: p._replace(x=1)", "must know which record"),
        ("p = Point(*[1])", "Name each field"),
        ("p = get_args(int)", "must know the values"),
    ],
)
def test_what_cannot_be_written_out_is_refused_with_its_line(line, cause):
    with pytest.raises(linker.LinkError, match=f"main.py, line 5: .*{cause}"):
        linker.untyped(files_of(IMPORTS + line))
