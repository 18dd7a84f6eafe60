"""An SSD1306 or SH1106 behind a 128 x 64 glass, as unforgiving as the real one."""

WIDTH, PAGES = 128, 8
DARK = [bytes(WIDTH)] * PAGES

# How many bytes follow a command. The SH1106 knows no addressing modes and no charge pump,
# so it takes their arguments for commands.
_SHARED = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
_OWN = {"ssd1306": {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}, "sh1106": {0xAD: 1}}
_HORIZONTAL, _VERTICAL, _PAGED = range(3)
_UPSIDE_DOWN = bytes(sum((byte >> bit & 1) << 7 - bit for bit in range(8)) for byte in range(256))


class Controller:
    """A screen's controller, which powers up dark, with noise in its RAM.

    `rows` and `mirror` are its glass's wiring.
    """

    def __init__(self, kind: str, rows: str = "alternate", mirror: bool = False) -> None:
        self._rows, self._mirror = 0x12 if rows == "alternate" else 0x02, mirror
        self._sh1106 = kind == "sh1106"
        self._arguments = dict(_SHARED)
        self._arguments.update(_OWN[kind])
        self._columns = 132 if self._sh1106 else WIDTH
        self._ram = [
            bytearray((at * at + 37 * page) * 167 >> 3 & 255 for at in range(self._columns))
            for page in range(PAGES)
        ]
        self._command: list[int] = []  # while it waits for its arguments
        self._set = {0xA8: 63, 0xD3: 0, 0xDA: 0x12, 0x8D: 0x10, 0xAD: 0x8B, 0x20: _PAGED}
        self._window = [0, WIDTH - 1, 0, PAGES - 1]
        self._page = self._column = self._start_line = 0
        self._on = self._mirrored = self._from_top = self._inverse = self._all_lit = False
        self.contrast = 0x7F

    def status(self) -> int:
        return (8 if self._sh1106 else 3) | (0 if self._on else 0x40)

    def write(self, transfer: bytes) -> None:
        """Take one transfer.

        A control byte with bit 7 covers one byte; without, all the rest. Bit 6 means data.
        """
        at = 0
        while at < len(transfer):
            control = transfer[at]
            end = at + 2 if control & 0x80 else len(transfer)
            take = self._data if control & 0x40 else self._command_byte
            for byte in transfer[at + 1 : end]:
                take(byte)
            at = end

    def picture(self) -> list[bytes]:
        """Return what the glass shows, a page at a time from the top: no large block is ever
        needed.
        """
        powered = self._set[0xAD] & 1 if self._sh1106 else self._set[0x8D] & 4
        if not (self._on and powered):
            return DARK
        first = (self._columns - WIDTH) // 2
        pages = [bytes(page[first : first + WIDTH]) for page in self._ram]
        if self._all_lit or self._inverse:
            pages = [bytes(255 if self._all_lit else ~b & 255 for b in page) for page in pages]
        shift = self._start_line + self._set[0xD3]
        if shift or self._set[0xA8] != 63 or self._set[0xDA] != self._rows:
            pages = self._misplace_rows(pages, shift)
        if self._from_top:
            return pages
        return [bytes(_UPSIDE_DOWN[byte] for byte in page) for page in reversed(pages)]

    def _misplace_rows(self, pages: list[bytes], shift: int) -> list[bytes]:
        moved = [bytearray(WIDTH) for _ in pages]
        for row in range(self._set[0xA8] + 1):
            crossed = row // 2 + row % 2 * 32 if self._rows == 0x12 else row % 32 * 2 + row // 32
            source = (row if self._set[0xDA] == self._rows else crossed) + shift & 63
            for x in range(WIDTH):
                moved[row // 8][x] |= (pages[source // 8][x] >> source % 8 & 1) << row % 8
        return [bytes(page) for page in moved]

    def _data(self, byte: int) -> None:
        if self._column < self._columns:
            straight = self._mirrored != self._mirror
            at = self._column if straight else self._columns - 1 - self._column
            self._ram[self._page][at] = byte
        left, right, top, foot = self._window
        mode = self._set[0x20]
        if mode == _PAGED:  # an SH1106 does not even go back to the left
            self._column = self._column + 1 if self._sh1106 else (self._column + 1) % WIDTH
            return
        last_column, last_page = self._column >= right, self._page >= foot
        if mode == _HORIZONTAL or last_page:
            self._column = left if last_column else self._column + 1
        if mode == _VERTICAL or last_column:
            self._page = top if last_page else self._page + 1

    def _command_byte(self, byte: int) -> None:
        self._command.append(byte)
        if len(self._command) > self._arguments.get(self._command[0], 0):
            command, self._command = self._command, []
            if command[1:]:
                self._with_arguments(*command)
            else:
                self._alone(byte)

    def _with_arguments(self, command: int, first: int, second: int = 0) -> None:
        if command == 0x81:
            self.contrast = first
        elif command == 0x21:
            self._window[:2], self._column = [first & 127, second & 127], first & 127
        elif command == 0x22:
            self._window[2:], self._page = [first & 7, second & 7], first & 7
        else:
            self._set[command] = first

    def _alone(self, command: int) -> None:
        paged, odd = self._set[0x20] == _PAGED, bool(command & 1)
        if command < 0x10 and paged:
            self._column = self._column & 0xF0 | command
        elif command < 0x20 and paged:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif command & 0xF8 == 0xB0 and paged:
            self._page = command & 7
        elif command & 0xC0 == 0x40:
            self._start_line = command & 63
        elif command & 0xF0 == 0xC0:
            self._from_top = bool(command & 8)
        elif command | 1 == 0xA1:
            self._mirrored = odd
        elif command | 1 == 0xA5:
            self._all_lit = odd
        elif command | 1 == 0xA7:
            self._inverse = odd
        elif command | 1 == 0xAF:
            self._on = odd
