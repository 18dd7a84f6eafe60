"""Small programs print the same linked as they do from source, or are refused by file and line."""

import subprocess
import sys
from pathlib import Path

import pytest

from dicetower import build, linker

GROUPS = {"p.main": ("p",), "p.late": ()}


def files_of(modules):
    modules = {"__init__": "", "late": ""} | modules
    return {f"p/{name}.py": text.encode() for name, text in modules.items()}


def linked(modules):
    return {
        path: each.source.encode() for path, each in linker.link(files_of(modules), GROUPS).items()
    }


def printed(files, folder):
    build.write(files, Path(folder))
    command = [sys.executable, "-c", "from p.main import run; run()"]
    return subprocess.check_output(command, cwd=folder, text=True)


PROGRAMS = {
    "the same name in two modules": (
        {
            "a": "def f(): return 'a'",
            "b": "from p.a import f as g\ndef f(): return g() + 'b'",
            "main": "from . import a, b\ndef run(): print(a.f(), b.f(), b.g())",
        },
        "a ab a",
    ),
    "locals that hide a module, a constant and a builtin": (
        {
            "a": "N = 3\ndef len(x): return -1",
            "main": "from p import a\nfrom p.a import N\n"
            "def f(a, M=N): return a.real + M + sum(N for N in [N, N])\n"
            "def run(): print(f(1), len('ab'), a.len(0), (lambda N: N)(7))",
        },
        "10 2 -1 7",
    ),
    "parameters that are named in a call, or used by an inner function": (
        {
            "a": "def f(x, y, z=0):\n def g(y): return x + y\n return [g(x) for x in (z, x)], y",
            "main": "from p.a import f\ndef run(): print(*f(1, 2, z=5))",
        },
        "[6, 2] 2",
    ),
    "constants": (
        {
            "a": "A, B = range(1, 3)\nC = -B * 2\nD = 1\nD += 1\nZ = 0\nT = (A, 'x')",
            "main": "from p.a import A, C, D, T, Z\ndef run(): print(C**2, D, T, Z, f'{A}')",
        },
        "16 2 (1, 'x') 0 1",
    ),
    "a class that takes a name from its module": (
        {
            "main": "import json\nclass K:\n json = json\n _n = 2\n m = _n + 1\n"
            " def f(self): return json.dumps(self._n)\n"
            "def run(): print(K.json.dumps(K.m), K().f(), K.__name__)"
        },
        "3 2 K",
    ),
    "private names in a class and one that extends it": (
        {
            "a": "class A:\n def __init__(self): self._x = 1\n"
            " def get(self): return self._x, self._hook()",
            "main": "from p import a\nclass B(a.A):\n def set(self): self._y = 5\n"
            " def _hook(self): return self._y + self._x\n"
            "def run():\n b = B(); b.set(); print(*b.get())",
        },
        "1 6",
    ),
    "a group that loads only when it is asked for": (
        {
            "a": "seen = []",
            "late": "from p.a import seen\nprint('late')\n"
            "def _f(): return 4\nf = _f\nseen.append(1)",
            "main": "from p.a import seen\n"
            "def run():\n print(seen)\n from p import late\n print(late.f(), seen)",
        },
        "[] late 4 [1]",
    ),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_it_is_the_same_program(name):
    modules, expected = PROGRAMS[name]
    outputs = printed(files_of(modules), "source"), printed(linked(modules), "linked")
    assert [" ".join(output.split()) for output in outputs] == [expected, expected]


def test_it_leaves_out_constants_types_and_private_spellings():
    main = """
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
_LIMIT = 41 + 1
class Box:
    "Holds things."
    def fill(self, thing: "Any") -> None:
        self._contents: int = _helper(_LIMIT)
def _helper(n): return n
"""
    source = linked({"main": main})["p/main.py"].decode()
    assert "(42)" in source
    assert [w for w in ("LIMIT", "Any", "TYPE", "Holds", "contents", "helper") if w in source] == []


@pytest.mark.parametrize(
    ("main", "cause"),
    [
        ("from p.a import *", "import \\*"),
        ("from p.a import missing", "p.a.missing"),
        ("from p import a; print(a)", "as a value"),
        ("from p import a; a.x = 2", "another module's name"),
        ("from p.a import x; x = 2", "also given another value"),
        ("def f(): global y", "global"),
        ("print(globals())", "globals"),
        ("m = __import__('p.a')", "__import__"),
        ("if 1: import os", "may or may not"),
        ("def f(other): return other._secret", "_secret"),
        ("def f(self): return self._s, getattr(self, '_s')", "in a string"),
        ("class list: pass", "list"),
        ("class K(json.JSONEncoder): pass", "JSONEncoder"),
        ("_g1 = []", "_g1"),
        ("from p.a import Twin as T; f = lambda Twin: T", "local name would hide"),
        ("def f(:", "syntax"),
    ],
)
def test_what_it_cannot_link_safely_is_refused_with_its_file_and_line(main, cause):
    start = "import json\nfrom p.a import x as needed\n"
    with pytest.raises(linker.LinkError, match=f"p/main.py, line 3: .*{cause}"):
        linked({"a": "x = []\nclass Twin: pass", "main": start + main})


@pytest.mark.parametrize("other", ["a", "late"])
def test_a_circle_is_refused(other):
    with pytest.raises(linker.LinkError, match=r"line 1: .*circle"):
        linked({other: "from p.main import f\ng = 1", "main": f"from p.{other} import g\nf = 1"})
