"""The tower's files: the save, saves that were set aside, and the crash log."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tower.hardware import Board


# Each save adds to its folder's log, which littlefs reads to find any file there. At the top, that
# would slow every import.
FOLDER = "saved"
LOOSE_SAVE = "tower.sav"  # where releases 1.0 to 1.3 left it
SAVE = FOLDER + "/" + LOOSE_SAVE
LOG = "tower.log"
LOG_HEADING = "tower/log.txt"  # a linked build has it, to say that the log's names are coded
CRASHES = "tower.err"  # a byte for each crash since the last move was saved
_LOG_BYTES = 2048
_MAX_CRASHES = 3
_MAX_ASIDE = 5
_MOST_READ = 1024  # room for a later release's save; anything longer is no save


class Store:
    """The files, which outlast a crash. A method raises OSError if the flash fails."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._name = SAVE
        self._saved: bytes | None = None
        self._refused = False  # the save on flash must not be overwritten
        try:
            self._crashes = len(board.read(CRASHES, 2 * _MAX_CRASHES) or b"")
        except OSError:
            self._crashes = 0

    def load(self) -> bytes | None:
        """Return the save, if there is one. Raises ValueError if it keeps crashing the tower."""
        self._name = SAVE if self._board.size(LOOSE_SAVE) is None else LOOSE_SAVE
        self._saved = None if self._refused else self._board.read(self._name, _MOST_READ)
        if self._saved is not None and self._crashes >= _MAX_CRASHES:
            raise ValueError("crashing the tower")
        return self._saved

    def save(self, data: bytes) -> None:
        """Write the save, unless the flash has just that already."""
        if data != self._saved:
            if self._refused:
                self.set_aside()
            if self._saved is None or self._name == LOOSE_SAVE:
                self._write_anew(data)
            else:
                self._board.overwrite(SAVE, data)
            self._saved = data
            if self._crashes:
                self._crashes = 0
                self._board.write(CRASHES, b"")

    def _write_anew(self, data: bytes) -> None:
        """Write the first save in its folder, and remove one that an earlier release left."""
        # A rename between folders, if it is cut short, makes littlefs hide another file.
        self._board.make_folder(FOLDER)
        self._board.write(SAVE, data)
        if self._board.size(LOOSE_SAVE) is not None:
            self._board.remove(LOOSE_SAVE)
        self._name = SAVE

    def set_aside(self) -> str:
        """Rename the save, and return its new name. Once all are taken, the last is reused."""
        self._refused, self._saved = True, None
        for number in range(1, _MAX_ASIDE + 1):
            name = "%s.%d" % (self._name, number)
            if self._board.size(name) is None:
                break
        if self._board.size(self._name) is not None:
            self._board.rename(self._name, name)
        self._refused = False
        return name

    def count_crash(self) -> None:
        """Count a crash, and never raise. If even a new game crashes, spare the flash."""
        self._crashes += 1
        if self._crashes <= 2 * _MAX_CRASHES:
            try:
                self._board.write(CRASHES, b"!" * self._crashes)
            except (OSError, MemoryError):
                pass

    def add_to_log(self, text: str) -> None:
        """Add an entry, and never raise. With too little memory, the older ones are lost."""
        if self._crashes <= 2 * _MAX_CRASHES:
            for kept in (_LOG_BYTES, 0):
                try:
                    heading = self._board.read(LOG_HEADING, _LOG_BYTES) or b""
                    log = (self._board.read(LOG, kept) or b"").replace(heading, b"") + text.encode()
                    return self._board.write(LOG, heading + log[len(heading) - _LOG_BYTES :])
                except (OSError, MemoryError):
                    pass
        return None
