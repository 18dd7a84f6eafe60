"""The saved game's format. Only reader.py knows it too.

After three bytes of heading come the fields, each led by its length, and then a CRC-32. A run of
zeros is written as one zero and the run's length.
"""

import binascii
import struct

from tower.play.session import Session
from tower.settings.model import LOOKS

MAGIC, VERSION = b"DT", 5
AS_SET = 255  # in place of a choice that the table has not made


def encoded(session: Session, stamp: bytes) -> bytes:
    settings, evening, people = session.settings, session.evening, session.evening.people
    # The settings' own rules go unnamed, since stand-in settings would name the wrong ones.
    rule_set = "" if evening.rule_set == settings.rule_set else evening.rule_set.name
    flags = (evening.begun, settings.unreadable, session.unseen, people.arranged)
    fields = (
        stamp,
        bytes([session.choices.made.get(name, AS_SET) for name in LOOKS]),
        bytes(flags + (people.leaver, people.handed)),
        rule_set.encode(),
        bytes(people.places),
        bytes(people.names),
        evening.game,
        evening.owed,
        evening.given,
        evening.start,
        evening.moves,
        evening.dice,
    )
    body = MAGIC + bytes([VERSION]) + _squeezed(fields)
    return body + checksum(body)


def checksum(body: bytes) -> bytes:
    return struct.pack("<I", binascii.crc32(body))


def _squeezed(fields: tuple[bytes, ...]) -> bytes:
    """littlefs keeps up to 128 bytes in its directory, which takes a tenth of the erases."""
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
