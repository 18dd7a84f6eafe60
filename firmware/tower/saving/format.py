"""The saved game's format. Reading it is in tower/startup/resume.py.

After three bytes of heading come the FIELDS, each led by its length, and then a CRC-32. A run of
zeros is written as one zero and the run's length.
"""

import binascii
import struct

from tower.settings import HOUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tower.play.session import Session

MAGIC, VERSION = b"DT", 4
FIELDS = ("settings", "choices", "flags", "game", "places", "given", "start", "moves", "dice")
CHOICES = ("rule_set", "aim", "brightness", "volume", "voice")
AS_SET = 255  # in place of a choice that the table has not made
_SMALL = 124  # littlefs keeps 128 bytes in its directory, which takes a tenth of the erases
_MOST_MOVES = 40  # bytes


def encode(session: "Session", settings: bytes) -> bytes:
    """`settings` are those that the table can overrule, so that a later change of them shows."""
    choices = [session.choices.made.get(name, AS_SET) for name in CHOICES]
    if choices[0] == HOUSE:  # its number moves when a set is added
        choices[0] = AS_SET
    standing, put_back = session.round, session.dice.put_back[:_SMALL]
    fields = [
        settings,
        bytes(choices),
        bytes([session.begun, session.settings.unreadable, session.unseen]),
        session.game.snapshot(),
        bytes(session.places),
        bytes(min(sips, 255) for sips in standing.given),
    ]
    retold = standing.results and len(standing.moves) <= _MOST_MOVES
    fields += [standing.start, standing.moves] if retold else [b"", b""]
    body = MAGIC + bytes([VERSION]) + _squeezed(fields)
    body += _squeezed([put_back[: max(2, _SMALL - 1 - len(body))]])
    return body + checksum(body)


def checksum(body: bytes) -> bytes:
    return struct.pack("<I", binascii.crc32(body))


def _squeezed(fields: list[bytes]) -> bytes:
    out, in_a_run = bytearray(), False
    for field in fields:
        for byte in bytes([len(field)]) + field:
            if byte:
                out.append(byte)
            elif in_a_run:
                out[-1] += 1
            else:
                out.extend(b"\0\1")
            in_a_run = not byte
    return bytes(out)
