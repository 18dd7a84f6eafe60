"""Versions 1 to 5 of the saved game, as they were written. None of these constants may change.

Each function turns one version's fields into those of the next. They raise ValueError or IndexError
for a damaged save.
"""

import binascii
import json
import struct

from threeman import Game, packing, questions
from threeman.records import Question
from threeman.state import State
from tower.play import move_log
from tower.play.evening import join_fields, split_fields
from tower.play.people import People
from tower.play.places import spread
from tower.play.round import Round
from tower.play.session import as_bytes
from tower.saving import stamps
from tower.settings.model import Settings, rule_set_called, rules_of

# The game had these fields in version 3. Earlier ones stop short, and what they lack is 0.
_GAME = (
    "seats roller locked spiller ending new_holder chooser first second stakes lowest successes "
    "kept doubles pending give away running tied reigns backwards hat_lies_free last_is_crowned "
    "has_rolled more_hats doubled titled handing"
)
_GAME_FORMAT, _GAME_BYTES = "<14B2H3I4s4B2I2B", 48
# The question for each bit of `pending`.
_PENDING: tuple[Question, ...] = (
    "election", "recrown", "race", "give", "tombstone", "ship", "roll_off", "war", "pass_dice",
    "faceoff", "successor", "second", "duel",
)  # fmt: skip
_FIELD_COUNTS = {3: 9, 4: 12, 5: 12}
_GAME_SPANS = {1: (12, 46), 2: (16, 53)}  # where it lay in the save
_SETS = ("eus", "classic", "oakville", "obx", "redstone", "chester")
_STAMP_4, _STAMP_5 = "<IBBHBH", "<IBBHBIB"
_NOT_CHOSEN = b"\xff"


def upgrade(version: int, content: bytes, settings: Settings, name_lists: list[list[str]]) -> bytes:
    """Return what lies between a save's heading and its CRC as version 6 has it."""
    if version < 3:
        fields = _as_version_3(version, content, settings.beeper.volume)
    else:
        fields, after = split_fields(content, _FIELD_COUNTS[version])
        if after:
            raise ValueError
    if version < 4:
        fields = _as_version_4(fields, settings)
    if version < 5:
        fields = [_stamp_of_version_5(fields[0], settings, name_lists)] + fields[1:]
    stamp, choices, flags, rule_set = fields[:4]
    begun, stand_in, unseen, arranged, leaver, handed = flags
    of_the_evening = bytes([begun, arranged, leaver, handed])
    return join_fields(
        [stamp, choices, bytes([stand_in, unseen]), rule_set, of_the_evening] + fields[4:]
    )


def _stamp_of_version_5(old: bytes, settings: Settings, name_lists: list[list[str]]) -> bytes:
    if len(old) != struct.calcsize(_STAMP_4):
        raise ValueError
    rules, seats, brightness, ring, volume, short = struct.unpack(_STAMP_4, old)
    if seats == settings.game.seats and not settings.has_seats:  # it stamped the default too
        seats = 0
    # Version 4 had the players' checksum made shorter. One that fits no list still fits none.
    checksums = [stamps.checksum_of(names) for names in name_lists]
    fitting = [checksum for checksum in checksums if checksum and checksum % 65535 + 1 == short]
    players, goes_right = fitting[0] if fitting else short, stamps.of(settings, []).goes_right
    return struct.pack(_STAMP_5, rules, seats, brightness, ring, volume, players, goes_right)


def _as_version_4(fields: list[bytes], settings: Settings) -> list[bytes]:
    stamp, choices, flags, game, places, given, start, moves, dice = fields
    is_same = stamp[:4] == struct.pack("<I", _rules_checksum(settings))
    rules = struct.pack("<I", stamps.of(settings, []).rules if is_same else 0)
    name = _SETS[choices[0]] if choices[0] < len(_SETS) else ""
    start = _snapshot(start, settings) if moves else b""
    owed = _sips_of(start, moves, name, settings) if moves and is_same else b""
    return [
        rules + stamp[4:] + bytes(2),  # it knew no names
        (choices[1:] + _NOT_CHOSEN)[:4],
        flags + bytes([bool(places) and _is_arranged(places, stamp[6]), 0, 0]),
        name.encode(),
        places,
        bytes(game[0]),
        _snapshot(game, settings),
        owed or given,
        given,
        start,
        moves,
        dice,
    ]


def _sips_of(start: bytes, moves: bytes, name: str, settings: Settings) -> bytes:
    """Work out the sips that stand by playing the round again, since version 3 kept none."""
    game = Game(rules_of(settings, rule_set_called(settings, name)) if name else settings.rules)
    try:
        game.restore(start)
        round = Round(game)
        for move, numbers in move_log.decode(moves):
            round.play(game, move, numbers, People([], []))
    except Exception:  # the game itself may still be sound
        return b""
    return as_bytes(round.owed)


def _as_version_3(version: int, body: bytes, volume: int) -> list[bytes]:
    """Cut version 1 or 2 into fields. `volume` is the setting, which version 1 did not know."""
    start, end = _GAME_SPANS[version]
    if len(body) < end:
        raise ValueError
    set_volume, chosen_volume, unreadable, given = body[12:start] or (volume, 255, 0, 0)
    stamp, choices = body[:8] + bytes([set_volume]), body[8:11] + bytes([chosen_volume])
    flags, rest = bytes([body[11], unreadable, 0]), body[end:]
    return [stamp, choices, flags, body[start:end], b"", rest[:given], b"", b"", rest[given:]]


def _is_arranged(places: bytes, leds: int) -> bool:
    return list(places) != spread(leds, len(places), places[0])


def _rules_checksum(settings: Settings) -> int:
    """Return the CRC of the JSON for [name, options, lines], which is too long to hold whole."""
    start = json.dumps([settings.game.rules, sorted(settings.options.items()), []])
    checksum = binascii.crc32(start[:-2].encode())
    for at, line in enumerate(sorted(settings.rolls.items())):
        checksum = binascii.crc32(((", " if at else "") + json.dumps(line)).encode(), checksum)
    return int(binascii.crc32(b"]]", checksum))


def _snapshot(game: bytes, settings: Settings) -> bytes:
    """Return today's snapshot of a game as versions 1 to 3 packed it."""
    values = struct.unpack(_GAME_FORMAT, (game + bytes(_GAME_BYTES))[:_GAME_BYTES])
    old, state = dict(zip(_GAME.split(), values)), State(settings.rules.options, {}, 0)
    state.seats, state.roller, state.away = old["seats"], old["roller"], _bits(old["away"])
    state.backwards, state.titled = old["backwards"], old["titled"]
    reigns, more = old["reigns"], _bits(old["more_hats"])
    state.hats = [reigns[at] for at in (0, 2) if reigns[at]] + more
    state.turns = [reigns[at + 1] for at in (0, 2) if reigns[at]] + [0] * len(more)
    state.locked, state.spiller = old["locked"], old["spiller"]
    state.hat_lies_free, state.doubled = old["hat_lies_free"], _bits(old["doubled"])
    asked = [name for bit, name in enumerate(_PENDING) if bit in _bits(old["pending"])]
    state.pending, state.give = sorted(asked, key=questions.rank), old["give"]
    state.handing = {1: "chug", 2: "finish"}.get(old["handing"], "")
    state.last_is_crowned, state.ending = old["last_is_crowned"], old["ending"]
    state.new_holder, state.chooser = old["new_holder"], old["chooser"]
    state.first, state.second, state.stakes = old["first"], old["second"], old["stakes"]
    state.running, state.tied = _bits(old["running"]), _bits(old["tied"])
    state.lowest, state.successes, state.kept = old["lowest"], old["successes"], old["kept"]
    state.doubles, state.has_rolled = old["doubles"], old["has_rolled"]
    return packing.pack(state)


def _bits(mask: int) -> list[int]:
    return [bit for bit in range(21) if mask >> bit & 1]
