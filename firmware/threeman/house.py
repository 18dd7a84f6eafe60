"""What a house's own lines and options may be. It is loaded only for rules that have some."""

from collections.abc import Callable, Mapping

from threeman import lines
from threeman.effects import EFFECTS, WHOLE_DRINKS, Argument
from threeman.options import Options
from threeman.records import EffectName

MAX_EFFECTS = 8  # a line; keeps the sips to hand out within a saved game's 16 bits
MAX_WORDS = 40  # characters
# The only values that these options can have when there are many hats.
_FOR_A_LAP: dict[str, object] = {
    "three_men": 1,
    "reign_limit": 0,
    "spill_lock": False,
    "successor": "pick",
    "mercy": 0,
}


def roll_keys() -> list[str]:
    """Return the key of every line for one roll, in the order that tables show them."""
    faces = range(1, 7)
    keys = ["each %d" % face for face in faces]
    keys += ["%d-%d" % (low, high) for low in faces for high in faces if low < high]
    keys += ["total %d" % total for total in range(2, 13)]
    keys += ["any %d" % face for face in faces]
    keys.append("double")
    return keys + ["%d-%d" % (face, face) for face in faces] + ["miss", "first miss"]


def streak_key(length: int, kind: str) -> str:
    """Return a key such as "2nd hit" or "3rd double"."""
    return "%d%s %s" % (length, "nd" if length == 2 else "rd" if length == 3 else "th", kind)


def streak_keys() -> list[str]:
    """Return the keys of the lines that count a turn's hits or doubles."""
    return [streak_key(length, kind) for kind in ("hit", "double") for length in range(2, 10)]


def check(rolls: dict[str, str]) -> None:
    """Raise ValueError unless each key is a roll, and each line is a list of effects."""
    keys = roll_keys() + streak_keys()
    for key, line in rolls.items():
        parts = lines.split(line) if line else []
        if key not in keys or len(parts) > MAX_EFFECTS:
            raise ValueError("not a line: %s = %s" % (key, line))
        for part in parts:
            name, _, value = part.strip().partition(" ")
            if name not in EFFECTS or not _suits(EFFECTS[name].argument, value):
                raise ValueError("not an effect: " + part)


def check_hats(
    options: Options, given: Mapping[str, object], uses: Callable[[EffectName], bool]
) -> None:
    """Raise ValueError for options and effects that cannot go with the election."""
    keys, effects = clashes(options, given, uses)
    wrong = ["%s = %s" % (key, str(options.get(key)).lower()) for key in keys] + effects
    if wrong:
        raise ValueError(
            "election = %s cannot go with %s" % (options["election"], ", ".join(wrong))
        )


def clashes(
    options: Options, given: Mapping[str, object], uses: Callable[[EffectName], bool]
) -> tuple[list[str], list[EffectName]]:
    """Return the options and the effects that cannot go with a lap, or with no hat at all.

    `options` has them all, and `given` the house's own: a set's may lie idle where there is no hat.
    """
    keys: list[str] = []
    effects: list[EffectName] = []
    if options["election"] == "none":
        usual = dict(
            _FOR_A_LAP, escape="none", parting_sip=False, double_hat=False, awkward_three=False
        )
        keys = [key for key in usual if given.get(key, usual[key]) != usual[key]]
        if options["spill"] == "crown":
            keys.append("spill")
        effects = [name for name in EFFECTS if EFFECTS[name].needs_hat] + ["crown", "crown_last"]
    elif options["election"] in ("lap", "lap_two"):
        keys = [key for key in _FOR_A_LAP if options.get(key) != _FOR_A_LAP[key]]
        effects = ["recrown", "pass_hat_left", "pass_hat_right"]
    return sorted(keys), sorted(filter(uses, effects))


def _suits(argument: Argument | None, value: str) -> bool:
    """Whether `value` is an argument of that kind."""
    if argument is None:
        return not value
    if argument == "words":
        words = lines.unquoted(value)
        closed = lines.is_quoted(value.strip()) or not words.startswith('"')
        return closed and 0 < len(words) <= MAX_WORDS and not _has_controls(words.encode())
    return value in ("face", "total") + WHOLE_DRINKS or (value.isdigit() and 1 <= int(value) <= 99)


def _has_controls(utf8: bytes) -> bool:
    """Whether the text has a control character."""
    # It goes by bytes, since MicroPython keeps for good each character that it has looped over.
    after_c2 = [rest[0] for rest in utf8.split(b"\xc2")[1:]]
    return min(utf8) < 32 or b"\x7f" in utf8 or min(after_c2 + [160]) < 160
