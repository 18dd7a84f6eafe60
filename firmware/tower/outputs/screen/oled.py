"""The SSD1306 and SH1106 controllers, in the page mode that they share."""

import binascii
from collections.abc import Callable

from tower.settings.model import RowWiring

WIDTH, HEIGHT, PAGES = 128, 64, 8

_COMMANDS = 0x00
_ONE_COMMAND = 0x80
_DATA = 0x40
_OFF = 0xAE
_ON = 0xAF
_CONTRAST = 0x81
_PAGE = 0xB0
_COLUMN_LOW = 0x00
_COLUMN_HIGH = 0x10
_LEFT_TO_RIGHT = 0xA1
_RIGHT_TO_LEFT = 0xA0
_TOP_DOWN = 0xC8
_BOTTOM_UP = 0xC0
_ROW_WIRING = {"alternate": b"\xda\x12", "sequential": b"\xda\x02"}
_SET_UP = (
    b"\xd5\x80"  # the clock
    b"\xa8\x3f\xd3\x00\x40"  # 64 rows, from the top
    b"\xa4\xa6"  # show the RAM, light on dark
)
_OWN_SET_UP = {
    "ssd1306": b"\x20\x02\xd9\xf1\xdb\x30\x8d\x14",  # page mode, drive levels, the charge pump
    "sh1106": b"\xd9\x22\xdb\x35\xad\x8b",  # drive levels, the converter
}
_FIRST_COLUMN = {"ssd1306": 0, "sh1106": 2}
_HEAD = 7  # bytes before a page's data


class Oled:
    """Brings the glass into line with `pixels`, one transfer at a time."""

    def __init__(self, pixels: bytearray, send: Callable[[bytes | bytearray], None]) -> None:
        self._pages = [memoryview(pixels)[at * WIDTH : (at + 1) * WIDTH] for at in range(PAGES)]
        self._send = send
        self._sent = [-1] * PAGES  # a checksum of what each page of the glass holds
        self._packet = bytearray(_HEAD + WIDTH)
        self._mode: tuple[int, bool] | None = None
        self._column = 0
        self._on = self._mirror = False

    def start(self, kind: str, rows: RowWiring = "alternate", mirror: bool = False) -> None:
        """Set the controller up. It stays dark until every page is sent, as its RAM is noise."""
        self._send(bytes([_COMMANDS, _OFF]) + _SET_UP + _ROW_WIRING[rows] + _OWN_SET_UP[kind])
        self._column, self._mirror = _FIRST_COLUMN[kind], mirror
        self._mode, self._on = None, False

    def configure(self, contrast: int, turned: bool) -> None:
        if (contrast, turned) != self._mode:
            across = _RIGHT_TO_LEFT if turned != self._mirror else _LEFT_TO_RIGHT
            down = _BOTTOM_UP if turned else _TOP_DOWN
            self._send(bytes([_COMMANDS, _CONTRAST, contrast, across, down]))
            if not self._mode or turned != self._mode[1]:
                self._sent = [-1] * PAGES  # the order of columns holds only for data sent after it
            self._mode = (contrast, turned)

    def send_next(self) -> bool:
        """Send one page that has changed. Returns False once the glass is right."""
        for page in range(PAGES):
            checksum = binascii.crc32(self._pages[page]) >> 2  # small enough not to need the heap
            if checksum != self._sent[page]:
                self._send_page(page)
                self._sent[page] = checksum
                return True
        if not self._on:
            self._send(bytes([_COMMANDS, _ON]))
            self._on = True
        return False

    def switch_off(self) -> None:
        self._send(bytes([_COMMANDS, _OFF]))

    def _send_page(self, page: int) -> None:
        packet = self._packet
        packet[0] = packet[2] = packet[4] = _ONE_COMMAND
        packet[1], packet[3], packet[5] = _PAGE | page, _COLUMN_LOW | self._column, _COLUMN_HIGH
        packet[6] = _DATA
        packet[_HEAD:] = self._pages[page]
        self._send(packet)
