import contextlib
import shutil

import pytest

from devtools import crowded
from devtools.markdown import ROOT
from dicetower.errors import Failure
from dicetower.game import worst_hour
from dicetower.settings import reading
from dicetower.sim import micropython
from dicetower.sim.board import ChipOptions, VirtualBoard
from dicetower.voice import piper
from dicetower.web import wasm
from needs import need
from party import Party


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """So that a tower.toml in the checkout changes nothing."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def program():
    """Finds one of the named programs on the PATH."""
    return lambda *names: need(names[0], next(filter(None, map(shutil.which, names)), None))


@pytest.fixture(scope="session")
def webassembly(program):
    program("node")
    try:
        wasm.find()
    except Failure as failure:
        need(f"MicroPython for browsers: {failure}", False)


@pytest.fixture(scope="session")
def real():
    """Asks for real MicroPython."""
    try:
        micropython.find()
    except Failure as failure:
        need(f"MicroPython: {failure}", False)


@pytest.fixture
def stubs():
    need("MicroPython's stubs, which `make lint` installs", (ROOT / "typings").exists())


@pytest.fixture
def tower(request):
    """Makes towers from the text of a tower.toml. None may spring a trap unless it says so."""
    with contextlib.ExitStack() as stack:
        parties = []

        def make(settings="", *, files=None, on=True, seed=1, dial_rest=0, **chip):
            if chip.get("micropython"):
                request.getfixturevalue("real")
            chip.setdefault("least_sleep_ms", 0 if "cost" in chip else 4)
            board = VirtualBoard(reading.parse(settings), ChipOptions(seed=seed, **chip), files)
            parties.append(Party(stack.enter_context(board), seed, dial_rest))
            if on:
                parties[-1].send("power on")
                is_tower = files is None or any(name.startswith("tower/") for name in files)
                parties[-1].await_start() if is_tower else parties[-1].do("wait 0.5")
            return parties[-1]

        yield make
        assert [trap for party in parties for trap in party.board.traps] == []


@pytest.fixture
def recorded(monkeypatch):
    monkeypatch.setattr(piper, "clips", crowded.noise)


@pytest.fixture
def few_hours(monkeypatch):
    """For tests of `odds` that do not read its advice, which is most of its work."""
    monkeypatch.setattr(worst_hour, "_ROLLS", 0)
    monkeypatch.setattr(worst_hour, "changes", lambda rule_set: ())
