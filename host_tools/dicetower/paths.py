"""Where the files that are not Python packages live."""

from pathlib import Path

import platformdirs

import tower


def shipped(name: str) -> Path:
    """Return the path of a data file.

    A wheel holds `name` beside this file; an editable install leaves it in the checkout.
    """
    here = Path(__file__).parent
    return here / name if (here / name).exists() else here.parent.parent / name


def on_board(name: str) -> Path:
    """Return a file of the firmware, by its name on a board."""
    return Path(tower.__path__[0]).parent / name


def cache() -> Path:
    """Return where downloads are kept."""
    return platformdirs.user_cache_path("dicetower")
