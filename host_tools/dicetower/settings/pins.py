"""Which part gets which pin: the board file's, with the settings laid over them."""

from collections.abc import Iterator

from dicetower.portable.words import listed
from dicetower.settings.boards import BoardFile
from tower.settings.default_pins import PARTS, SPEAKER

OFF = -1  # in place of an optional part's pin
OPTIONAL = {"screen": ("screen_sda", "screen_scl"), "beeper": ("beeper",), "speaker": SPEAKER}


def assign(
    board: BoardFile, given: dict[str, int], speaks: bool
) -> tuple[dict[str, int], list[str]]:
    """Return the pins, and why any optional part is off. Such a part yields its usual pin."""
    pins = {part: board.pins[part] for part in PARTS} | given
    beeper = given.get("beeper", OFF)
    usual = {"speaker_data": board.pins.get("beeper") if beeper == OFF else beeper} | board.pins
    for part in ("beeper",) if speaks else SPEAKER:
        pins.pop(part, None)
    notes = []
    for name in ("screen", "speaker" if speaks else "beeper"):
        wanted = {part: pins.pop(part, usual.get(part)) for part in OPTIONAL[name]}
        why = next(_obstacles(wanted, pins, given), None)
        if why:
            notes.append(f"the {name} is off: {why}")
        else:
            pins |= {part: pin for part, pin in wanted.items() if pin is not None}
    return pins, notes


def _obstacles(
    wanted: dict[str, int | None], pins: dict[str, int], given: dict[str, int]
) -> Iterator[str]:
    for part, pin in wanted.items():
        if pin == OFF:
            yield f"[pins] {part} says so"
        elif pin is None:
            yield f"the board file has no pin for it; name one as {part} under [pins]"
        elif part not in given:
            for other in (other for other in pins if pins[other] == pin):
                yield f"its GPIO{pin} is the pin of {other}; name another as {part} under [pins]"


def mistakes(board: BoardFile, pins: dict[str, int], given: dict[str, int]) -> Iterator[str]:
    taken = list(pins.values())
    for part, pin in pins.items():
        reason = board.refusal(pin, part)
        others = [other for other in pins if pins[other] == pin and other != part]
        if others and (part in given or not given):
            reason = reason or f"GPIO{pin} is also the pin of {listed(others)}"
        if reason:
            spare = board.spare(taken)
            taken.append(OFF if spare is None else spare)
            yield f"[pins] {part}: {reason}" + ("" if spare is None else f"; GPIO{spare} would do")


def cautions(board: BoardFile, pins: dict[str, int]) -> Iterator[str]:
    """Yield a warning for each part on a risky pin.

    The screen's pull-ups hold its usual pins just as a strapping pin wants, and an amplifier's
    inputs do not pull at all. The BOOT button is on its pin anyway.
    """
    for part, pin in pins.items():
        harmless = part in OPTIONAL["screen"] + SPEAKER and pin == board.pins.get(part)
        is_boot_button = part == "button" and pin == board.boot_button
        if str(pin) in board.cautions and not (harmless or is_boot_button):
            yield f"[pins] {part}: GPIO{pin} is {board.cautions[str(pin)]}"
