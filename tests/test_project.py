"""The shape of the code, and the docs' agreement with it."""

import ast
import re
import tomllib
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from devtools import manual
from dicetower.english import ENGLISH
from dicetower.settings import reading
from threeman.effects import EFFECTS
from threeman.sets import OPTIONS
from tower.settings.schema import SETTINGS

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
OUTSIDE = {"framebuf", "select", "machine", "neopixel", "time", "os", "sys", "io", "gc"}


def imports(path):
    """The top-level names that a file imports when it runs."""
    tree = ast.parse(path.read_text())
    tree.body = [n for n in tree.body if not ast.unparse(n).startswith("if TYPE_CHECKING")]
    nodes = list(ast.walk(tree))
    names = [alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names]
    names += [n.module for n in nodes if isinstance(n, ast.ImportFrom) and not n.level]
    return {name.partition(".")[0] for name in names} - {"__future__", "typing"}


def files(folder):
    found = sorted((ROOT / folder).rglob("*.py"))
    assert found
    return found


def test_the_engine_imports_nothing_of_the_tower_or_the_outside():
    for path in files("firmware/threeman"):
        assert imports(path) <= {"threeman", "struct", "collections"}, path


def test_no_imports_go_in_a_circle_even_for_types():
    graph = {
        ".".join(path.relative_to(ROOT / "firmware").with_suffix("").parts): needs(path)
        for path in files("firmware/threeman") + files("firmware/tower")
    }
    order = list(TopologicalSorter(graph).static_order())  # raises, naming any circle
    assert order.index("threeman.state") < order.index("tower.app")


def test_one_module_of_the_tower_touches_the_outside():
    inside = {"tower", "threeman", "struct", "json", "binascii", "collections"}
    for path in files("firmware/tower"):
        door = path.name in ("hardware.py", "loading.py")
        assert imports(path) <= (OUTSIDE | {"json", "tower", "collections"} if door else inside), (
            path
        )
        assert door or not re.search(
            r"(?<![\w.])(open|print)\(", path.read_text().replace("def open(", "")
        )


def needs(path):
    """The modules that a file of the firmware names in its imports, even for types."""
    found = [n for n in ast.walk(ast.parse(path.read_text())) if isinstance(n, ast.ImportFrom)]
    return {n.module for n in found} | {f"{n.module}.{a.name}" for n in found for a in n.names}


@pytest.mark.parametrize(
    ("part", "never"),
    [
        ("inputs", {"controls", "play", "outputs", "saving", "story"}),
        ("controls", {"outputs", "saving", "hardware"}),
        ("play", {"inputs", "controls", "outputs", "saving", "hardware"}),
        ("outputs", {"inputs", "controls", "play", "saving"}),
        ("story", {"inputs", "controls", "play", "outputs", "saving", "words"}),
        ("words", {"inputs", "controls", "play", "outputs", "saving"}),
        ("saving", {"inputs", "controls", "outputs"}),
    ],
)
def test_the_arrows_go_one_way(part, never):
    names = {name for path in files(f"firmware/tower/{part}") for name in needs(path)}
    known = {name.split(".")[1] for name in names if name.startswith("tower.")}
    assert (part in known, known & never) == (True, set())


def test_the_outputs_know_nothing_of_each_other():
    outputs = {"lights", "screen", "sound", "serial"}
    for path in files("firmware/tower/outputs"):
        known = {name.split(".")[2] for name in needs(path) if name.startswith("tower.outputs.")}
        assert path.stem == "hub" or known & outputs <= {path.parent.name}, path


def test_the_example_settings_show_every_key():
    example = (ROOT / "examples" / "tower.toml").read_text()
    assert {name: set(keys) for name, keys in SETTINGS.items()} == {
        name: set(keys) for name, keys in tomllib.loads(example).items() if name in SETTINGS
    }


def test_the_command_needs_no_devtools_and_the_chip_knows_no_firmware():
    for path in files("host_tools/dicetower"):
        barred = {"tower", "threeman", "dicetower"} if "chip" in path.parts else set()
        barred -= {"tower"} if path.name == "watch.py" else set()  # it reads the firmware's words
        assert not imports(path) & (barred | {"devtools"}), path


def test_the_engine_names_its_sets_only_as_data():
    for path in files("firmware/threeman"):
        named = re.findall(r'"(classic|oakville|obx|redstone|chester)"|== "eus"', path.read_text())
        assert path.name in ("sets.py", "rules.py") or not named


def test_the_rule_tables_are_in_step_with_the_engine():
    page = manual.RULES.read_text(encoding="utf-8")
    assert page == manual.rules_page(), "run `make docs`"
    assert [option for option in OPTIONS if f"`{option}" not in page] == []


def test_every_effect_has_its_words():
    assert all(ENGLISH.effect(name, "2") for name in EFFECTS)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_examples_work(page):
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r'(?:\]\(|src=")(?!https:)([^)#"]+)', text):
        assert (page.parent / target).exists(), target
    for code in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(code, {})
    for settings in re.findall(r"```toml\n(.*?)```", text, re.DOTALL):
        assert reading.parse(settings).warnings == []


def nodes(folder):
    return [
        (path, node) for path in files(folder) for node in ast.walk(ast.parse(path.read_text()))
    ]


@pytest.mark.parametrize("folder", ["firmware/tower", "host_tools/dicetower/web/board"])
def test_an_object_sets_only_its_own_attributes(folder):
    written = [
        f"{path.name}: {ast.unparse(node)}"
        for path, node in nodes(folder)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if ast.unparse(node.value) != "self"
        if path.name not in ("old_formats.py", "parts.py", "runner.py")  # they build stand-ins
    ]
    assert written == []


def test_only_the_engine_reads_a_games_state():
    readers = {
        path.name for path, node in nodes("firmware/tower") if getattr(node, "attr", "") == "state"
    }
    assert readers == set()


def test_the_firmware_has_few_loose_types_and_no_way_round_the_checker():
    text = "".join(path.read_text() for path in files("firmware"))
    assert len(re.findall(r"\bAny\b", text)) <= 15
    assert re.findall(r"type: ignore|\bcast\(|TYPE_CHECKING = ", text) == []


def test_no_two_modules_have_one_name():
    names = Counter(path.name for path in files("firmware") + files("host_tools"))
    assert [name for name, count in names.items() if count > 1] == ["__init__.py"]
