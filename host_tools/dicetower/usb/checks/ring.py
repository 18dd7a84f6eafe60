"""The ring's length, direction and order of colours, from what a person sees."""

from dicetower.usb.checks.visit import Visit
from tower.settings.schema import SETTINGS

LEVEL = 12  # bright enough to see, and safe for the longest ring on USB
_SIZES = SETTINGS["ring"]["leds"][1]


def check(visit: Visit) -> None:
    _light(visit, [LEVEL] * 12)  # four LEDs of three channels, or three of four
    lit = visit.ask("How many LEDs of the ring are lit?", range(_SIZES[-1] + 1))
    if lit in (3, 4):
        order = _order(visit, 12 // lit)
        _paint(visit, order, (("R" * 9 + "B") * 15)[: _SIZES[-1]])
        leds = visit.ask("Every tenth LED is blue. How many LEDs are there?", _SIZES)
        _paint(visit, order, "GRRR")
        question = "Seen from above, does the red run clockwise from the green?"
        clockwise = visit.ask(question, ("clockwise", "anticlockwise")) == "clockwise"
        visit.found["ring"] = {"leds": leds, "clockwise": clockwise, "order": order}
    else:
        cure = "Check its 5 V and ground, and that the data wire enters at DIN, not DOUT"
        visit.fault("ring", "lit wrongly" if lit else "dark", cure)
    _light(visit, [])


def _order(visit: Visit, channels: int) -> str:
    left, order = ["red", "green", "blue", "white"][:channels], ""
    while len(left) > 1:
        _light(visit, [4 * LEVEL * (at == len(order)) for at in range(channels)] * 3)
        colour = visit.ask("What colour are the lit LEDs?", left)
        left.remove(colour)
        order += colour[0].upper()
    return order + left[0][0].upper()


def _paint(visit: Visit, order: str, colours: str) -> None:
    _light(visit, [LEVEL * (channel == colour) for colour in colours for channel in order])


def _light(visit: Visit, data: list[int]) -> None:
    visit.link.run(f"light({visit.pins['ring']}, {_SIZES[-1]}, {bytes(data)!r})")
