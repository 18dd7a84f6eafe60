"""Notices that the command is run in a clone whose firmware is not the one that it uses."""

from pathlib import Path

from dicetower.paths import on_board, shipped


def notice() -> list[str]:
    """Return the lines that say which firmware is in use, if a clone round here has another."""
    here = Path.cwd()
    clones = [each for each in (here, *here.parents) if (each / "firmware/tower/app.py").exists()]
    if not clones or not (changed := _differences(clones[0] / "firmware")):
        return []
    more = f" and {len(changed) - 1} more" if changed[1:] else ""
    return [
        f"note: this uses the installed firmware, in {on_board('')}, and not this clone's, "
        f"which differs in firmware/{changed[0]}{more}.",
        f"To use the clone's from now on: pipx install --force --editable {_quoted(clones[0])}",
    ]


def _differences(firmware: Path) -> list[str]:
    own = _contents(firmware, firmware / "main.py")
    installed = _contents(on_board(""), shipped("firmware/main.py"))
    return sorted(name for name in own | installed if own.get(name) != installed.get(name))


def _contents(folder: Path, main: Path) -> dict[str, bytes]:
    """Return the files of a firmware, with line endings as git has them."""
    paths = {"main.py": main} | {
        path.relative_to(folder).as_posix(): path
        for package in ("threeman", "tower")
        for path in (folder / package).rglob("*")
        if path.suffix in (".py", ".toml", ".bin")
    }
    return {name: path.read_bytes().replace(b"\r\n", b"\n") for name, path in paths.items()}


def _quoted(clone: Path) -> str:
    return "." if clone == Path.cwd() else f'"{clone}"'
