"""Puts new values into a settings file, and leaves the rest as its owner wrote it."""

from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

import tomlkit

from dicetower import text
from dicetower.settings import values
from dicetower.settings.reading import MAX_KB

Found = Mapping[str, Any]  # a value for `board`, and a table for each section


def as_toml(found: Found) -> list[str]:
    return tomlkit.dumps(found).splitlines()


def merged(path: Path, found: Found) -> str:
    source = text.read(path, MAX_KB) if path.exists() else ""
    document = tomlkit.parse(source.replace("\N{NO-BREAK SPACE}", " "))
    _merge(document, found)
    return tomlkit.dumps(document)


def replace(path: Path, source: str) -> None:
    windows = path.exists() and b"\r" in path.read_bytes()
    scratch = path.resolve().with_name(path.name + ".new")
    try:
        scratch.write_text(source, encoding="utf-8", newline="\r\n" if windows else "\n")
        scratch.replace(path.resolve())
    finally:
        scratch.unlink(missing_ok=True)


def _merge(table: MutableMapping[str, Any], found: Found) -> None:
    for key, value in found.items():
        written = next((own for own in table if values.name(own) == key), key)
        if isinstance(value, Mapping) and written in table:
            _merge(table[written], value)
        else:
            table[written] = value
