"""Finds real MicroPython, fetching conda-forge's build into the user's cache the first time."""

import asyncio
import functools
import os
import shutil
import tempfile
from pathlib import Path

from dicetower.errors import Failure
from dicetower.paths import cache
from dicetower.runtime import VERSION

OVERRIDE = "DICETOWER_MICROPYTHON"
_WITHOUT_IT = (
    f"If you have its unix port, name it in {OVERRIDE}. Only `serve` and --micropython need it; "
    "`flash`, `doctor`, `web` and the rest work without"
)


@functools.cache
def find() -> Path:
    if named := os.environ.get(OVERRIDE):
        if not (found := shutil.which(named)):
            raise Failure(f"{OVERRIDE} names {named}, which is not a program")
        return Path(found)
    home = cache() / f"micropython-{VERSION}"
    if not home.exists():
        _fetch(home)
    folders = os.pathsep.join([str(home / "bin"), str(home / "Library" / "bin")])  # and Windows'
    if not (found := shutil.which("micropython", path=folders)):
        raise Failure(f"there is no program called micropython in {home}. {_WITHOUT_IT}")
    return Path(found)


def _fetch(home: Path) -> None:
    """Install beside `home` and rename, so that a half-done install is never used."""
    try:
        home.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            asyncio.run(_install(Path(scratch) / "new"))
            if not home.exists():
                (Path(scratch) / "new").rename(home)
    except Exception as error:  # rattler's errors share no base class
        if not home.exists():
            reason = " ".join(str(error).split())[:200]
            raise Failure(
                f"cannot fetch MicroPython {VERSION} from conda-forge, which may have none for "
                f"this computer ({reason}). {_WITHOUT_IT}"
            ) from error


async def _install(folder: Path) -> None:
    import rattler

    packages = await rattler.solve(
        ["conda-forge"],
        [f"micropython=={VERSION}"],
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(packages, folder, show_progress=False)
