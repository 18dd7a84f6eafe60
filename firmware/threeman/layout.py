"""Stored fields, each named beside its width."""

import struct


class Layout:
    """Packs the attributes that `fields` name, each with its `struct` code, little-endian."""

    def __init__(self, *fields: tuple[str, str]) -> None:
        self._fields = fields
        self._format = "<" + "".join(code for _, code in fields)
        self.size = struct.calcsize(self._format)

    def pack(self, owner: object) -> bytes:
        return struct.pack(self._format, *[getattr(owner, name) for name, _ in self._fields])

    def unpack(self, data: bytes, owner: object) -> None:
        values = struct.unpack_from(self._format, data)
        for at in range(len(values)):
            setattr(owner, self._fields[at][0], values[at])
