"""The files that go on the board, by their names there."""

import functools
import io
import re
import subprocess
import tempfile
import tokenize
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import cast

import mpy_cross

import threeman
import tower
from dicetower.errors import Failure
from dicetower.paths import on_board, shipped
from dicetower.settings import languages
from dicetower.settings.config import Config
from dicetower.voice import pack
from tower.outputs import canvas, catalogue
from tower.settings import FILE

_PRIVATE = re.compile(r"_[^_]\w*")
Say = Callable[[str], None]
PACKAGES = {package.__name__: Path(package.__path__[0]) for package in (threeman, tower)}


def sources(config: Config, say: Say = print, strict: bool = False) -> dict[str, bytes]:
    files = {
        f"{package}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for package, folder in PACKAGES.items()
        for path in sorted(folder.rglob("*.py"))
    }
    files[canvas.FILE] = on_board(canvas.FILE).read_bytes()
    files[catalogue.FILE] = languages.source(config.entries, for_board=True)
    if "speaker_data" in config.pins:
        files |= pack.for_table(config, say, strict)
    return files | {FILE: config.compact(), "main.py": shipped("firmware/main.py").read_bytes()}


def compiled(config: Config, say: Say = print, strict: bool = False) -> dict[str, bytes]:
    """The packages as bytecode. main.py stays source, since a board never runs main.mpy."""
    files = {}
    for name, data in sources(config, say, strict).items():
        if "/" in name and name.endswith(".py"):
            files[name.removesuffix(".py") + ".mpy"] = compile_source(name, data)
        else:
            files[name] = data
    return files


@functools.cache
def compile_source(name: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        given, made = Path(scratch, "in.py"), Path(scratch, "out.mpy")
        given.write_bytes(_with_short_names(_without_typing(source)))
        # A traceback calls the file by its module's name, which the board holds anyway.
        flags = ["-s", module_of(name), "-o", str(made)]
        compiler = mpy_cross.run(*flags, str(given), stderr=subprocess.PIPE)
        _, complaint = compiler.communicate()
        if compiler.returncode:
            raise Failure(f"{name} does not compile: {' '.join(complaint.decode().split())}")
        return made.read_bytes()


def module_of(name: str) -> str:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _without_typing(source: bytes) -> bytes:
    """mpy-cross drops what follows `if False`. No line moves, so crash logs match the source."""
    return source.replace(b"TYPE_CHECKING = False", b"").replace(b"if TYPE_CHECKING:", b"if False:")


def _with_short_names(source: bytes) -> bytes:
    """A board keeps every name in its heap for good, so all files share a few private ones."""
    short: dict[str, str] = {}
    tokens = []
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.NAME and _PRIVATE.fullmatch(token.string):
            token = token._replace(string=short.setdefault(token.string, f"_{len(short)}"))
        tokens.append(token)
    return cast(bytes, tokenize.untokenize(tokens))


def write(files: Mapping[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def export(config: Config, folder: Path, say: Say) -> dict[str, bytes]:
    """Make `folder` hold exactly the build. Refuses one that holds anything but a build."""
    files = compiled(config, say, strict=True)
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


def is_ours(name: str, data: bytes) -> bool:
    return name != "main.py" or data.startswith(b"# dicetower")
