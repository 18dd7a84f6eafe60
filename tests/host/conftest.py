import contextlib
import functools
import io
import sys
from typing import NamedTuple

import pytest

from devtools.browser import CHROMIUMS, PHONE, Tab, chromium
from dicetower.cli import main
from dicetower.settings import reading
from dicetower.web.bundle import page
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


@pytest.fixture(scope="module")
def browser(program, webassembly, real):
    """MicroPython is fetched first, since that cannot be done inside Playwright's event loop."""
    program(*CHROMIUMS)
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def page_file(tmp_path_factory, webassembly):
    """Writes the page for the text of a tower.toml."""

    @functools.cache
    def write(settings=""):
        path = tmp_path_factory.mktemp("web") / "tower.html"
        path.write_text(page(reading.parse(settings)), encoding="utf-8")
        return path

    return write


@pytest.fixture
def open_tab(browser, page_file):
    """Opens tabs of one browser. None may log an error or make a request."""
    tabs, contexts = [], []

    def make(size=PHONE, before="", settings="", **how):
        contexts[:] = contexts or [browser.new_context(viewport=size, has_touch=True, **how)]
        tabs.append(Tab(contexts[0], page_file(settings), before).wait(0.3))
        return tabs[-1]

    yield make
    contexts[0].close()
    assert [trouble for tab in tabs for trouble in tab.trouble] == []
