"""Small programs print the same linked as they do from source, or are refused by file and line."""

import random
import subprocess
from pathlib import Path

import pytest

from dicetower import build, linker
from dicetower.errors import Failure
from dicetower.sim import micropython
from programs import ATTEMPT, SWITCHES, TRAPS, program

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
    command = [micropython.find(), "-c", "from p.main import run; run()"]
    return subprocess.check_output(command, cwd=folder, text=True)


PROGRAMS = {
    "the same name in two modules": (
        {
            "a": "def f(): return 'a'",
            "b": "from p.a import f as g\ndef f(): return g() + 'b'",
            "main": "from p import a, b\ndef run(): print(a.f(), b.f(), b.g())",
        },
        "a ab a",
    ),
    "locals that hide a module and a constant": (
        {
            "a": "N = 3\ndef size(x): return -1",
            "main": "from p import a\nfrom p.a import N\n"
            "def f(a, M=N): return a + M + sum(N for N in [N, N])\n"
            "def run(): print(f(1), len('ab'), a.size(0), (lambda N: N)(7))",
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
    "comprehensions, which may become loops": (
        {
            "main": "def f(x, __0=7):\n x = [x + __0 for x in (x, 2) if x if x != 2]\n"
            " late = [lambda: y for y in x]\n y = 0\n x = [y for y in x] + [y]\n"
            " return x.pop(), [len(x) for _ in x], late[0]()\n"
            "def run(): print(*f(1))",
        },
        "0 [1] 8",
    ),
    "constants": (
        {
            "a": "A, B = range(1, 3)\nC = -B * 2\nD = len([1, 2])\nZ = 0\nT = (A, 'x')",
            "main": "from p.a import A, C, D, T, Z\ndef run(): print(C**2, D, T, Z, str(A))",
        },
        "16 2 (1, 'x') 0 1",
    ),
    "a private method that only an heir in another file calls": (
        {
            "a": "class A:\n _n = 2\n def _f(self): return 1\n def _g(self): return self._n",
            "main": "from p.a import A as Base\nclass B(Base):\n def m(self): return self._f()\n"
            "def run(): print(B().m())",
        },
        "1",
    ),
    "a class that sets its own attributes by name": (
        {
            "main": "class K:\n def __init__(self, name): setattr(self, name, 3)\n"
            " def get(self): return self._x\ndef run(): print(K('_' + 'x').get())"
        },
        "3",
    ),
    "a name that only an annotation makes local": (
        {"main": "x = [1]\ndef run():\n x: int\n try: print(x)\n except NameError: print('unset')"},
        "unset",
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
    "f-strings, asserts and stock modules": (
        {
            "a": 'import math\nfrom micropython import const\nN = const(3)\nQ = "\'"\n'
            "ROOT = round(math.sqrt(16))",
            "main": "import random\nfrom p.a import N, Q, ROOT\ndef run():\n"
            " print(f'{{{N}}} {Q!r} {ROOT:0{N}d}', random.randint(1, 1))\n"
            " try: assert N > 3, f'only {N}'\n except AssertionError as error: print(error)",
        },
        '{3} "\'" 004 1 only 3',
    ),
    "parameters that no call names, beside one that takes any keyword": (
        {
            "main": "def _f(first, **more): return first, sorted(more)\n"
            "def run(): print(*_f([].append and 1, append=2))"
        },
        "1 ['append']",
    ),
    "a group that loads only when it is asked for": (
        {
            "a": "seen = []",
            "late": "from p.a import seen\nN = 2\ndef _f(): seen.append(1); return 4\nf = _f",
            "main": "from p.a import seen\n"
            "def run():\n print(seen)\n from p import late\n"
            " from p.late import N, f\n print(late.f(), f(), late.N, N, seen)",
        },
        "[] 4 4 2 2 [1, 1]",
    ),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_it_is_the_same_program(real, name):
    modules, expected = PROGRAMS[name]
    outputs = (
        printed(files_of(modules), "source"),
        printed(build.linked(files_of(modules), GROUPS), "linked"),
    )
    assert [" ".join(output.split()) for output in outputs] == [expected, expected]


@pytest.mark.parametrize("name", TRAPS)
def test_what_micropython_compiles_specially_keeps_its_meaning(real, name):
    main = f"{SWITCHES}\n{TRAPS[name]}\n{ATTEMPT}\ndef run(): print(attempt(trap))"
    files = files_of({"main": main})
    assert printed(build.linked(files, GROUPS), "linked") == printed(files, "source")


def test_it_leaves_out_constants_types_and_private_spellings():
    main = """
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


def test_random_programs_print_the_same_linked_or_are_refused(real):
    refused = 0
    for seed in range(60):
        files = files_of(program(random.Random(seed)))
        try:
            made = build.linked(files, GROUPS)
        except linker.LinkError as error:
            assert str(error).startswith("p/") and ".py, line " in str(error)
            refused += 1
        else:
            assert printed(made, f"linked{seed}") == printed(files, f"source{seed}"), seed
    assert 5 < refused < 30


LIBRARY = """
x = []
class Twin:
    def _f(self): return self._s
def f(): return x
"""


# A row for each guard. Its fault is in its last line.
@pytest.mark.parametrize(
    ("main", "cause"),
    [
        ("def f(:", "syntax"),
        ("def f(): global y", "`global`"),
        ("def f(y):\n def g(): nonlocal y", "`nonlocal`"),
        ("async def f(y): pass", "`async def`"),
        ("y = 1\nimport os", "import below"),
        ("if 1: y = 2", "runs as its module loads"),
        ("a.x[0] = 1", "runs as its module loads"),
        ("y, z, y = 1, 2, 3", "`y`, since that name also has"),
        ("class list: pass", "`list`, since that name also has"),
        ("def __getattr__(name): pass", "special name"),
        ("class K:\n for y in (1, 2): pass", "in a class's body"),
        ("class K:\n def __getattr__(self, name): pass", "special name"),
        ("class K:\n y = 1\n z = y", "the class that defines it"),
        ("class K:\n y = (z := 1)", "outside a function"),
        ("def d(y): return y\n@d\ndef f(): pass", "a decorator"),
        ("def f():\n class K: pass", "a class inside a function"),
        ("class K(a.Twin, ValueError): pass", "two bases"),
        ("class K(json.JSONEncoder): pass", "JSONEncoder"),
        ("from p.a import *", "import \\*"),
        ("from . import late", "relative"),
        ("import p.late", "`import p.late`"),
        ("import itertools", "stock MicroPython does not have it"),
        ("from sys import modules", "`sys.modules`"),
        ("def f(): return sys.modules", "`sys.modules`"),
        ("from p.a import missing", "p.a.missing"),
        ("def g():\n f = 1; from p.a import f", "`f`, since that name also has"),
        ("def f(): return a", "as a value"),
        ("def f(): return a.Twin", "class Twin as a value"),
        ("def f(): a.x = 2", "another module's name"),
        ("def f(): return __name__", "__name__"),
        ("def f(): return globals()", "globals"),
        ("def f(): return x", "`x`, since it is not defined"),
        ("def f(y): return map(getattr, y, y)", "`getattr` as a value"),
        ("def f(y): return type(y)", "`type` outside"),
        ("def f(y): return getattr(y, '_' + 's')", "private or worked out"),
        ("def f(y): return getattr(y, '_s')", "private or worked out"),
        ("def f(y): return getattr(*y, 's')", "private or worked out"),
        ("N = ('s', '_s')\ndef f(y):\n for n in N: getattr(y, n)", "private or worked out"),
        ("N = ('s',)\ndef f(y, N):\n for n in N: getattr(y, n)", "private or worked out"),
        ("N = ['s']\ndef f(y):\n for n in N: getattr(y, n)", "private or worked out"),
        ("def f(y): return y.__dict__", "__dict__"),
        ("def f(self): return self._s", "private name `_s`"),
        ("class K:\n def f(self, y): return y._s", "private name `_s`"),
        ("class K:\n def f(self, y): self = y; return self._s", "private name `_s`"),
        ("class K:\n def f(y, /, self): return self._s", "private name `_s`"),
        ("y = print('loading')", "as it loads"),
        ("y = len(a.x)", "as it loads"),
        ("y = a.f()", "as it loads"),
        ("y = a.Twin()", "as it loads"),
        ("y = json.dumps(1)", "as it loads"),
        ("def f():\n try: return a.f()\n except Exception: return 0\ny = f()", "as it loads"),
    ],
)
def test_what_is_outside_the_subset_is_refused_with_its_file_and_line(main, cause):
    main = "import json, sys\nfrom p import a\n" + main
    cause += "" if cause == "syntax" else r".*\. [A-Z]"  # and what to write
    with pytest.raises(
        linker.LinkError, match=f"p/main.py, line {len(main.splitlines())}: .*{cause}"
    ):
        linked({"a": LIBRARY, "main": main})


@pytest.mark.parametrize(
    ("modules", "cause"),
    [
        (
            {"a": "class K(Exception): pass", "main": "class K(Exception): pass"},
            "line 1: .*keep its name",
        ),
        ({"__init__": "late = 1"}, "p/__init__.py, line 1: .*also has another value"),
        (
            {"a": "class K(Exception): pass", "main": "from p import a\nf = lambda K: a.K()"},
            "keep its name",
        ),
    ],
)
def test_names_that_would_meet_across_files_are_refused(modules, cause):
    with pytest.raises(linker.LinkError, match=cause):
        linked(modules)


def test_a_module_in_no_group_is_refused():
    with pytest.raises(linker.LinkError, match="q is in no group"):
        linker.link(files_of({"main": ""}) | {"q/__init__.py": b""}, GROUPS)


def test_what_micropython_cannot_compile_is_named_by_its_own_file_and_line():
    with pytest.raises(Failure, match=r'"p/main\.py", line 2'):
        build.linked(files_of({"main": "def f(y):\n return {**y}"}), GROUPS)


def test_a_circle_is_refused():
    with pytest.raises(linker.LinkError, match=r"line 1: .*circle"):
        linked({"a": "from p.main import f\ng = 1", "main": "from p.a import g\nf = 1"})


def test_groups_that_need_each_other_are_refused():
    late = "from p import a\ndef g(): return a.x"
    with pytest.raises(linker.LinkError, match=r"line 1: .*circle"):
        linked({"a": "x = []", "late": late, "main": "from p import late\nf = lambda: late.g()"})
