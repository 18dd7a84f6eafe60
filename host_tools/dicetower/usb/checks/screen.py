"""The screen, which a tower may lack."""

from typing import Any

from dicetower.lettering import new_canvas, text_width
from dicetower.usb.checks.visit import Visit
from tower.outputs.screen import connection
from tower.outputs.screen.oled import HEIGHT, WIDTH, Oled

_HELD = -1
_EDGES = "Is there a thin line down both the left and the right edge of the screen, and no specks?"
_ONCE = "Is the word on the screen there just once, with no stripes through it?"
_READS = "Does it read 'dicetower', perhaps upside down, and not in mirror writing?"


def check(visit: Visit) -> None:
    if why_not := visit.find_pins_for_the_screen():
        return visit.say("  " + why_not)
    sda, scl = visit.pins["screen_sda"], visit.pins["screen_scl"]
    for pins in ((sda, scl), (scl, sda)):
        for address in connection.ADDRESSES:
            status = _send(visit, pins, address, [])
            if status == _HELD:
                return visit.fault("screen_sda", "SDA or SCL is held low", "Look for a short")
            if status is not None:
                return _identify(visit, pins, address, connection.kind_of(status))
    if visit.yes("No screen answers. Is there one?"):
        cure = (
            "Check its four wires; some modules have VCC and GND the other way round. Many "
            "2.42-inch ones never answer until the diode marked D2 is bridged"
        )
        visit.fault("screen_sda", "no screen answers", cure)


def _identify(visit: Visit, pins: tuple[int, int], address: int, guess: str) -> None:
    if pins[0] != visit.pins["screen_sda"]:
        visit.say("  the screen's SDA and SCL are swapped, which [pins] mends")
    visit.locate("screen_sda", pins[0])
    visit.locate("screen_scl", pins[1])

    def shows(question: str, **tried: Any) -> bool:
        _send(visit, pins, address, _test_picture(**(found | tried)))
        return visit.yes(question)

    found: dict[str, Any] = {}
    for question, key, values in (
        (_EDGES, "kind", (guess, "sh1106" if guess == "ssd1306" else "ssd1306")),
        (_ONCE, "rows", ("alternate", "sequential")),
        (_READS, "mirror", (False, True)),
    ):
        right = next((value for value in values if shows(question, **{key: value})), None)
        if right is None:
            cure = "It must be a 128 x 64 SSD1306, SSD1309 or SH1106"
            return visit.fault("screen_sda", "the picture is wrong", cure)
        found[key] = right
    visit.say(f"  screen: an {found['kind'].upper()}, at address {address:#x}")
    visit.found["screen"] = found


def _test_picture(**screen: Any) -> list[bytes]:
    """Return the packets that the firmware's own driver would send."""
    canvas, packets = new_canvas(), list[bytes]()
    canvas.box(0, 0, WIDTH, HEIGHT, 1)
    canvas.box(1, 1, WIDTH - 2, HEIGHT - 2, 0)
    canvas.text((WIDTH - text_width("dicetower")) // 2, 26, "dicetower")
    oled = Oled(canvas.pixels, lambda packet: packets.append(bytes(packet)))
    oled.start(**screen)
    oled.configure(128, False)
    while oled.send_next():
        pass
    return packets


def _send(visit: Visit, pins: tuple[int, int], address: int, packets: list[bytes]) -> int | None:
    status: int | None = visit.link.value(f"on_the_bus({pins[0]}, {pins[1]}, {address}, {packets})")
    return status
