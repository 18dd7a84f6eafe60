"""The files that go on the board, by their names there."""

import functools
import re
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import threeman
import tower
from dicetower import crashes, linker
from dicetower.errors import Failure
from dicetower.paths import on_board, shipped
from dicetower.portable import house_checks
from dicetower.settings.config import Config, as_json
from dicetower.voice import pack
from tower.loading import FOR_STARTING
from tower.outputs.screen import canvas
from tower.saving import store
from tower.settings.model import FILE, SET_FILE
from tower.words import catalogue

Say = Callable[[str], None]
PACKAGES = {package.__name__: Path(package.__path__[0]) for package in (threeman, tower)}
Groups = Mapping[str, Sequence[str]]
_UNLINKED = "tower/loading.py"
DEBUG_TABLE_BYTES = 512  # of house lines, beside every part and line numbers
_NO_LINES = "-O3"  # line numbers would take over 4 KB of the heap

# The modules on a board, each with what is linked into it. A module goes with the innermost
# package that is named here. What is not in use is never loaded.
_FOR_STARTING: Groups = {row[0]: row[1:] for row in FOR_STARTING}
GROUPS: Groups = {
    "threeman": (),
    "threeman.mercy": (),
    "threeman.streaks": (),
    "threeman.notation": ("threeman.legal", "threeman.history"),
    "tower": (),
    "tower.hardware": (),
    "tower.app": (
        *("tower.controls", "tower.inputs", "tower.loop", "tower.outputs", "tower.play"),
        *("tower.saving", "tower.settings", "tower.story", "tower.words"),
        *("tower.outputs.screen.connection", "tower.outputs.sound.tunes"),
    ),
    "tower.touchscreen": ("tower.play.touch", "tower.saving.undo_file"),
    "tower.boot": ("tower.controls.boot",),
    "tower.screen": ("tower.outputs.screen",),
    "tower.beeper": ("tower.outputs.sound.beeper",),
    "tower.speaker": ("tower.outputs.sound",),
    **_FOR_STARTING,
}


def sources(config: Config, say: Say = print, strict: bool = False) -> dict[str, bytes]:
    files = {
        f"{package}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for package, folder in PACKAGES.items()
        for path in sorted(folder.rglob("*.py"))
    }
    files[canvas.FILE] = on_board(canvas.FILE).read_bytes()
    files[catalogue.FILE] = config.catalogue(for_board=True)
    for rules in map(threeman.Rules, threeman.SET_NAMES):
        files[SET_FILE % rules.name] = as_json({"options": rules.options, "rolls": rules.rolls})
    if "speaker_data" in config.pins:
        files |= pack.for_table(config, say, strict)
    return files | {FILE: config.compact(), "main.py": shipped("firmware/main.py").read_bytes()}


def unlinked(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the files with their Python as MicroPython can run it, each module by itself."""
    code = tuple((name, data) for name, data in files.items() if name.endswith(".py"))
    return {**files, **_untyped(code)}


@functools.cache
def _untyped(code: tuple[tuple[str, bytes], ...]) -> dict[str, bytes]:
    return linker.untyped(dict(code))


def compiled(
    config: Config, say: Say = print, strict: bool = False, debug: bool = False
) -> dict[str, bytes]:
    """Return the files for a board. A `debug` build keeps line numbers, and prints tracebacks."""
    if debug and (why := _too_large_to_debug(config)):
        say(f"warning: {why}")
    return linked(sources(config, say, strict), GROUPS, debug)


def _too_large_to_debug(config: Config) -> str | None:
    size = house_checks.size_of(config.sections["rolls"])
    if config.board.chip != "esp32" or size <= DEBUG_TABLE_BYTES:
        return None
    return (
        f"with line numbers, a plain ESP32 has room for {DEBUG_TABLE_BYTES} bytes of house lines, "
        f"and these take {size}. Expect MemoryError, or debug with a shorter table"
    )


def linked(files: Mapping[str, bytes], groups: Groups, debug: bool = False) -> dict[str, bytes]:
    """Return the files with the packages linked and compiled.

    main.py stays source, since a board never runs main.mpy.
    """
    code = {name: data for name, data in files.items() if "/" in name and name.endswith(".py")}
    rest = {name: data for name, data in files.items() if name not in code}
    if _UNLINKED in code:
        source = linker.untyped({_UNLINKED: code.pop(_UNLINKED)})[_UNLINKED]
        rest[_UNLINKED[:-2] + "mpy"] = bytecode(_UNLINKED, source)
        rest["main.py"] = rest["main.py"].replace(b"debug=False", b"debug=%r" % debug)
        rest[store.LOG_HEADING] = crashes.HEADING.encode()
    return _linked_bytecode(tuple(code.items()), tuple(groups.items()), debug) | rest


@functools.cache
def _linked_bytecode(
    code: tuple[tuple[str, bytes], ...], groups: tuple[tuple[str, Sequence[str]], ...], debug: bool
) -> dict[str, bytes]:
    modules, level = linker.link(dict(code), dict(groups)), "-O0" if debug else _NO_LINES
    try:
        files = {
            path[:-2] + "mpy": bytecode(crashes.label(each, debug), each.source.encode(), level)
            for path, each in modules.items()
        }
    except Failure:
        for path, source in linker.untyped(dict(code)).items():  # to name its own file and line
            bytecode(path, source)
        raise
    return files | crashes.maps(modules.values(), debug)


def compiler() -> Any:
    try:
        import mpy_cross
    except ImportError:
        raise Failure(
            "mpy-cross, which compiles the firmware, is not installed; it has no build for Windows "
            "on Arm. There, install dicetower with the x64 build of Python. Without it, only "
            "`flash`, `build`, `web` and running on real MicroPython do not work"
        ) from None
    return mpy_cross.run


@functools.cache
def bytecode(name: str, source: bytes, level: str = "-O0") -> bytes:
    """Compile one module. `name` is what tracebacks will call it."""
    with tempfile.TemporaryDirectory() as scratch:
        given, made = Path(scratch, "in.py"), Path(scratch, "out.mpy")
        given.write_bytes(source)
        flags = [level, "-s", name, "-o", str(made)]
        compiling = compiler()(*flags, str(given), stderr=subprocess.PIPE)
        _, complaint = compiling.communicate()
        if compiling.returncode:
            said = complaint.decode().replace(str(given), name)
            raise Failure(f"the firmware does not compile: {' '.join(said.split())}")
        return made.read_bytes()


def write(files: Mapping[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def export(config: Config, folder: Path, say: Say, debug: bool = False) -> dict[str, bytes]:
    """Make `folder` hold exactly the build. Refuses one that holds anything but a build."""
    files = compiled(config, say, strict=True, debug=debug)
    found = [path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir()]
    stale = [path for path in found if path.parts[0] in PACKAGES and path.suffix != ".py"]
    for path in found:
        ours = path.as_posix() in files and is_ours(path.name, (folder / path).read_bytes())
        if not ours and path not in stale:
            raise Failure(f"{folder} holds {path}, which is not from a build; name another folder")
    for path in stale:
        (folder / path).unlink()
    write(files, folder)
    return files


def mpremote_commands(folder: Path) -> list[str]:
    """Return the commands that put a build on a board, new or used, and keep its saved game.

    The old packages go first, since a .py file of an earlier release would hide its new .mpy.
    """
    paths = [(folder / name).as_posix() for name in (*PACKAGES, FILE, "main.py")]
    quoted = [path if re.fullmatch(r"[\w./:-]+", path) else f'"{path}"' for path in paths]
    make_them = f"import os; [os.mkdir(d) for d in {tuple(PACKAGES)} if d not in os.listdir()]"
    return [
        f'mpremote exec "{make_them}"',  # so that there is something to remove
        "mpremote rm -r " + " ".join(f":{name}" for name in PACKAGES),
        f"mpremote cp -r {' '.join(quoted)} :.",
        "mpremote reset",
    ]


def is_ours(name: str, data: bytes) -> bool:
    return name != "main.py" or data.startswith(b"# dicetower")
