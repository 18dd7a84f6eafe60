"""The shape of the code, and the docs' agreement with it."""

import ast
import re
from pathlib import Path

import pytest

from devtools import diagram, manual, wiring
from dicetower.settings import boards, reading
from dicetower.views import legend, words
from threeman.rules import COUNTED, OPTIONS, PLAIN
from tower import cues

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
OUTSIDE = {"machine", "neopixel", "time", "os", "sys", "io"}


def imports(path):
    """The top-level names that a file imports when it runs."""
    tree = ast.parse(path.read_text())
    tree.body = [n for n in tree.body if not ast.unparse(n).startswith("if TYPE_CHECKING")]
    nodes = list(ast.walk(tree))
    names = [alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names]
    names += [n.module for n in nodes if isinstance(n, ast.ImportFrom) and not n.level]
    return {name.partition(".")[0] for name in names}


def files(folder):
    found = sorted((ROOT / folder).rglob("*.py"))
    assert found
    return found


def test_the_engine_imports_nothing_of_the_tower_or_the_outside():
    for path in files("firmware/threeman"):
        assert imports(path) <= {"threeman", "struct"}, path


def test_one_module_of_the_tower_touches_the_outside():
    inside = {"tower", "threeman", "struct", "json", "binascii", "gc"}
    for path in files("firmware/tower"):
        door = path.name == "hardware.py"
        assert imports(path) <= (OUTSIDE if door else inside), path
        assert door or not re.search(
            r"(?<![\w.])(open|print)\(", path.read_text().replace("def open(", "")
        )


def test_the_command_needs_no_devtools_and_the_chip_knows_no_firmware():
    for path in files("host_tools/dicetower"):
        barred = {"tower", "threeman", "dicetower"} if "chip" in path.parts else set()
        assert not imports(path) & (barred | {"devtools"}), path


def test_the_engine_names_its_sets_only_as_data():
    for path in files("firmware/threeman"):
        named = re.findall(r'"(classic|oakville|obx|redstone|chester)"|== "eus"', path.read_text())
        assert path.name == "sets.py" or not named


def test_the_rule_tables_are_in_step_with_the_engine():
    page = manual.RULES.read_text(encoding="utf-8")
    assert page == manual.rules_page(), "run `make docs`"
    assert [option for option in OPTIONS if f"`{option}" not in page] == []


def test_every_effect_and_cue_has_its_words():
    assert set(words.EFFECTS) == {*COUNTED, *PLAIN, "race"}
    assert set(legend.PATTERNS) == set(cues.PATTERNS) - {"tumble"}


def test_the_wiring_is_in_step_with_the_boards():
    assert wiring.PAGE.read_text(encoding="utf-8") == wiring.page(), "run `make wiring`"
    for name in boards.names():
        drawn = (ROOT / "docs" / "img" / f"{name}.svg").read_text(encoding="utf-8")
        labels = [
            re.findall(r">([^<]+)</tspan>", svg) for svg in (drawn, diagram.svg(boards.load(name)))
        ]
        assert labels[0] == labels[1] != [], "run `make wiring`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_examples_work(page):
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r"\]\((?!https:)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    for code in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(code, {})
    for settings in re.findall(r"```toml\n(.*?)```", text, re.DOTALL):
        assert reading.parse(settings).warnings == []
