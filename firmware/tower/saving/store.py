"""The tower's files: the save, saves that were set aside, and the crash log."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.hardware import Board

SAVE = "tower.sav"
LOG = "tower.log"
CRASHES = "tower.err"  # a byte for each crash since the last move was saved
_LOG_BYTES = 2048
_MAX_CRASHES = 3
_MAX_ASIDE = 5
_MOST_READ = 1024  # room for a later release's save; anything longer is no save


class Store:
    """Outlasts each crash. Methods raise OSError when the flash fails, unless they say not."""

    def __init__(self, board: "Board") -> None:
        self._board = board
        self._saved: bytes | None = None
        self._refused = False  # the save on flash must not be overwritten
        try:
            self._crashes = len(board.read(CRASHES, 2 * _MAX_CRASHES) or b"")
        except OSError:
            self._crashes = 0

    def load(self) -> bytes | None:
        """The save, if any. Raises ValueError if it keeps crashing the tower."""
        self._saved = None if self._refused else self._board.read(SAVE, _MOST_READ)
        if self._saved is not None and self._crashes >= _MAX_CRASHES:
            raise ValueError("crashing the tower")
        return self._saved

    def save(self, data: bytes) -> None:
        if data != self._saved:
            if self._refused:
                self.set_aside()
            write = self._board.write if self._saved is None else self._board.overwrite
            write(SAVE, data)
            self._saved = data
            if self._crashes:
                self._crashes = 0
                self._board.write(CRASHES, b"")

    def set_aside(self) -> str:
        """Rename the save; once the names run out, the last is used again."""
        self._refused, self._saved = True, None
        taken = self._board.files()
        for number in range(1, _MAX_ASIDE + 1):
            name = "%s.%d" % (SAVE, number)
            if name not in taken:
                break
        if SAVE in taken:
            self._board.rename(SAVE, name)
        self._refused = False
        return name

    def count_crash(self) -> None:
        """Never raises. It stops writing when even a new game crashes, to spare the flash."""
        self._crashes += 1
        if self._crashes <= 2 * _MAX_CRASHES:
            try:
                self._board.write(CRASHES, b"!" * self._crashes)
            except (OSError, MemoryError):
                pass

    def note(self, text: str) -> None:
        """Add to the log. Never raises; with too little memory, older entries are lost."""
        if self._crashes <= 2 * _MAX_CRASHES:
            for kept in (_LOG_BYTES, 0):
                try:
                    log = (self._board.read(LOG, kept) or b"") + text.encode()
                    return self._board.write(LOG, log[-_LOG_BYTES:])
                except (OSError, MemoryError):
                    pass
        return None
