"""The ring's length, direction and order of colours, from what a person sees."""

import contextlib
import threading
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from dicetower.errors import Failure
from dicetower.usb.checks.visit import Visit
from tower.play import places
from tower.settings.schema import MOST_SKIPPED, RING_SIZES

LEVEL = 12  # bright enough to see, and safe for the longest ring on USB
_RESEND_S = 0.4


def check(visit: Visit) -> None:
    """Check the ring. That takes one question, if the settings are right about it."""
    settings = visit.config.settings
    ring = {key: getattr(settings.ring, key) for key in ("leds", "clockwise", "order")}
    if settings.ring.skip:
        ring["skip"] = settings.ring.skip
    if "leds" in visit.config.sections["ring"]:
        way = "clockwise" if ring["clockwise"] else "anticlockwise"
        visit.say(f"Your settings have a ring of {ring['leds']} LEDs, {way}, in {ring['order']}.")
        if is_as_set(visit, ring, 4):
            visit.found["ring"] = ring
            return
    find(visit)


def is_as_set(visit: Visit, ring: Mapping[str, Any], seats: int) -> bool:
    """Light so many seats as the tower would, and ask whether they look right."""
    leds, sense = ring["leds"], 1 if ring["clockwise"] else -1
    colours = [""] * leds
    for led, colour in zip(places.spread(leds, seats), ["RGB", "R", *"B" * seats], strict=False):
        colours[led * sense] = colour
    with _lit(visit, _painted(ring["order"], ring.get("skip", 0), colours)):
        return visit.yes(
            f"Are {seats} LEDs lit, evenly round the whole ring, with seat 1 white and its left "
            "neighbour (the next one clockwise) red?"
        )


def find(visit: Visit) -> None:
    """Find the ring's settings by asking what is lit."""
    lit = _count(visit, 36)  # twelve LEDs of three channels, or nine of four, less any hidden ones
    channels = 3 if lit == 12 or (lit and lit - _count(visit, 24) == 4) else 4
    skip = 36 // channels - lit
    if not 0 <= skip <= MOST_SKIPPED:
        cure = "Check its 5 V and ground, and that the data wire enters at DIN, not DOUT"
        return visit.fault("ring", "lit wrongly" if lit else "dark", cure)
    order = _order(visit, channels, skip)
    with _lit(visit, _painted(order, skip, (("R" * 9 + "B") * 15)[: RING_SIZES[-1]])):
        leds = visit.ask("Every tenth LED is blue. How many LEDs are there?", RING_SIZES)
    with _lit(visit, _painted(order, skip, "GRRR")):
        question = "Seen from above, does the red run clockwise from the green?"
        clockwise = visit.ask(question, ("clockwise", "anticlockwise")) == "clockwise"
    visit.found["ring"] = {"leds": leds, "clockwise": clockwise, "order": order}
    if skip or visit.config.settings.ring.skip:
        visit.found["ring"]["skip"] = skip


def _count(visit: Visit, channels: int) -> int:
    """Light the first so many channels, and return how many LEDs of the circle that makes."""
    question = "How many LEDs of the ring are lit? Count none that is outside the circle."
    with _lit(visit, [LEVEL] * channels):
        return int(visit.ask(question, range(RING_SIZES[-1] + 1)))


def _order(visit: Visit, channels: int, skip: int) -> str:
    left, order = ["red", "green", "blue", "white"][:channels], ""
    while len(left) > 1:
        pixel = [4 * LEVEL if at == len(order) else 0 for at in range(channels)]
        with _lit(visit, [0] * channels * skip + pixel * 3):
            colour = visit.ask("What colour are the lit LEDs?", left)
        left.remove(colour)
        order += colour[0].upper()
    return order + left[0][0].upper()


def _painted(order: str, skip: int, colours: Sequence[str]) -> list[int]:
    chain = [""] * skip + list(colours)
    return [LEVEL if channel in colour else 0 for colour in chain for channel in order]


@contextlib.contextmanager
def _lit(visit: Visit, data: list[int]) -> Iterator[None]:
    """Show a frame while the person looks. It is sent again and again, since one can glitch."""
    answered = threading.Event()

    def resend() -> None:
        with contextlib.suppress(Failure):  # the next use of the link will report it
            while not answered.wait(_RESEND_S):
                visit.link.run("pixels.write()")

    _light(visit, data)
    resending = threading.Thread(target=resend)
    resending.start()
    try:
        yield
    finally:
        answered.set()
        resending.join()
        _light(visit, [])


def _light(visit: Visit, data: list[int]) -> None:
    longest = MOST_SKIPPED + RING_SIZES[-1]
    visit.link.run(f"pixels = light({visit.pins['ring']}, {longest}, {bytes(data)!r})")
