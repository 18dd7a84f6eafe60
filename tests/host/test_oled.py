"""The simulated screens, judged by drivers that are known to work on real ones."""

import random

import pytest
from luma.oled import device
from PIL import Image

from dicetower.sim.chip.glass import Controller
from dicetower.sim.frames import Picture


class Wire:
    """luma's serial interface, as its I2C one frames things."""

    def __init__(self, kind):
        self.glass = Controller(kind)

    def command(self, *bytes_):
        self.glass.write(bytes([0x00, *bytes_]))

    def data(self, data):
        for at in range(0, len(data), 32):
            self.glass.write(bytes([0x40, *data[at : at + 32]]))

    def cleanup(self):
        pass

    def rows(self):
        return Picture(data=b"".join(self.glass.picture())).rows()


@pytest.mark.parametrize("driver", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("kind", ["ssd1306", "sh1106"])
def test_a_real_driver_gives_the_right_picture_only_on_its_own_controller(driver, kind):
    image, wire = Image.frombytes("1", (128, 64), random.Random(1).randbytes(1024)), Wire(kind)
    getattr(device, driver)(wire).display(image)
    rows = [[int(bool(image.getpixel((x, y)))) for x in range(128)] for y in range(64)]
    assert (wire.rows() == rows) == (driver == kind)


def test_an_ssd1306_is_dark_without_its_charge_pump_and_noisy_with_it():
    wire = Wire("ssd1306")
    wire.command(0xAF)
    assert not any(map(any, wire.rows()))
    wire.command(0x8D, 0x14)
    assert 2000 < sum(map(sum, wire.rows())) < 6000
