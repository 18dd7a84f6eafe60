"""Writes the saved game. reader.py reads it, and docs/saving.md describes it.

After three bytes of heading come four fields, each led by its length, then the evening, and then a
CRC-32. Between the heading and the CRC, a run of zeros is written as one zero and the run's length.
"""

import binascii
import struct

from tower.play import evening
from tower.play.session import Session
from tower.settings.preferences import PREFERENCES

MAGIC, VERSION = b"DT", 6
NOT_CHOSEN = 255  # in place of a preference that is as the settings say


def encode(session: Session, stamp: bytes) -> bytes:
    """Return the content of the save. `stamp` says which settings it was made under."""
    settings, now = session.settings, session.evening
    # The settings' own rules go unnamed, since stand-in settings would name the wrong ones.
    rule_set = "" if now.rule_set == settings.rule_set else now.rule_set.name
    fields = (
        stamp,
        bytes([session.preferences.chosen.get(name, NOT_CHOSEN) for name in PREFERENCES]),
        bytes([settings.unreadable, session.unseen]),
        rule_set.encode(),
    )
    body = MAGIC + bytes([VERSION]) + _squeezed(evening.join_fields(fields) + evening.encode(now))
    return body + checksum(body)


def checksum(body: bytes) -> bytes:
    return struct.pack("<I", binascii.crc32(body))


def _squeezed(data: bytes) -> bytes:
    """Shorten runs of zeros, since littlefs saves up to 128 bytes with a tenth of the erases."""
    out, in_a_run = bytearray(), False
    for byte in data:
        if byte:
            out.append(byte)
        elif in_a_run:
            out[-1] += 1
        else:
            out.extend(b"\0\1")
        in_a_run = not byte
    return bytes(out)
