"""The manual's pictures of the tower: lit, and exploded."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from dicetower.sim.frames import Colour, Picture
from dicetower.views.light import DARK
from enclosure import parts, tower
from enclosure.plan import Plan
from enclosure.render import Camera, Thing, render
from enclosure.shapes import about, annulus, box, round_at, union

_STONE = (172, 168, 160)
COLOURS = {
    **dict.fromkeys(("walls", "crown"), _STONE),
    **dict.fromkeys(("base", "floor"), (134, 131, 126)),
    "door": (132, 92, 58),
    "diffuser": (236, 236, 240),
    "button": (245, 240, 225),
    "board": (40, 110, 170),
    "screen": (12, 14, 22),
    "ring": (50, 120, 70),
}
_PART = (205, 110, 50)
# How far each thing is lifted, and moved towards seat 1, in the exploded picture.
_APART = {
    "base": (0, 0), "board": (36, 0), "shifter": (30, 0), "tilt switch": (30, 0),
    "capacitor": (30, 0), "piezo": (30, 0), "plug": (0, -25), "floor": (84, 0), "walls": (128, 0),
    "dial": (128, 0), "door": (128, 75), "screen": (82, 75), "crown": (178, 0), "ring": (212, 0),
    "diffuser": (246, 0), "button": (325, 0),
}  # fmt: skip


def things(plan: Plan) -> dict[str, Thing]:
    solids = tower.pieces(plan) | {name: part.solid for name, part in parts.all_parts(plan).items()}
    return {name: Thing(solid, COLOURS.get(name, _PART)) for name, solid in solids.items()}


def lit(plan: Plan, leds: list[Colour], picture: Picture) -> Image.Image:
    top, pitch = plan.diffuser_z[1], np.pi * sum(plan.ring_radii) / len(leds)
    cell = annulus(plan.ring_radii, (top, top + 0.2)) ^ box(
        about(0, pitch - 1), (-999, 0), (0, 999)
    )
    cells = zip(parts.led_angles(plan), leds, strict=True)
    glowing = [Thing(round_at(cell, at), colour, True) for at, colour in cells if colour != DARK]
    unlit = Thing(tower.pieces(plan)["diffuser"], (84, 84, 88))
    dim = [
        Thing(t.solid, (t.colour[0] * 2 // 3, t.colour[1] * 2 // 3, t.colour[2] * 3 // 4))
        for t in (things(plan) | {"diffuser": unlit}).values()
    ]
    camera = Camera(20, 24, 78, 3.0, (620, 640))
    return render([*dim, *glowing, _pixels(plan, picture)], camera, (12, 12, 16))


def _pixels(plan: Plan, picture: Picture) -> Thing:
    size, front = plan.sizes.screen, parts.screen(plan).bounding_box()[1]
    dot = size.picture_width / 128
    top = plan.screen_foot + size.height / 2 + size.picture_up + 32 * dot
    lit_ones = [(x, y) for y, row in enumerate(picture.rows()) for x, on in enumerate(row) if on]
    dots = (
        box(about((x - 64) * dot, dot * 1.2), (front - 0.1, front), about(top - y * dot, dot * 1.2))
        for x, y in lit_ones
    )
    return Thing(union(dots), (215, 235, 255), True)


def exploded(plan: Plan) -> Image.Image:
    moved = {
        name: thing._replace(solid=thing.solid.translate((0, -_APART[name][1], _APART[name][0])))
        for name, thing in things(plan).items()
    }
    camera = Camera(32, 20, 228, 2.0, (760, 1040))
    image = render(list(moved.values()), camera, (255, 255, 255))
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(18)
    spots = {
        name: camera.project(tower.mesh(thing.solid).vertices) for name, thing in moved.items()
    }
    on_the_left = ("door", "screen", "piezo", "shifter", "base", "ring", "button")
    below = {True: 0.0, False: 0.0}
    for name, points in sorted(spots.items(), key=lambda item: item[1][:, 1].mean()):
        left = name in on_the_left
        x, y, _ = points[points[:, 0].argmin() if left else points[:, 0].argmax()]
        below[left] = row = max(y, below[left] + 24)
        end = 110 if left else image.width - 120
        pen.line([(x, y), (end, row)], (120, 120, 120))
        pen.text((end + (-6 if left else 6), row), name, (20, 20, 20), font, "rm" if left else "lm")
    return image
