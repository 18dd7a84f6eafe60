"""The manual's pictures of the finished tower."""

import numpy as np
from PIL import Image

from dicetower.sim.frames import Colour, Picture
from dicetower.views.light import DARK
from enclosure import leads, parts, tower
from enclosure.plan import Plan
from enclosure.render import Camera, Thing, render
from enclosure.shapes import about, annulus, at, box, round_at, union

_STONE, _PART = (172, 168, 160), (205, 110, 50)
_COLOURS = {
    **dict.fromkeys(("walls", "crown", "base"), _STONE),
    **dict.fromkeys(("speaker", "feet", "knob", "USB plug"), (70, 70, 76)),
    "hood": (132, 92, 58),
    "diffuser": (236, 236, 240),
    "button": (245, 235, 205),
    "circuit board": (70, 125, 70),
    "screen": (20, 30, 70),
    "pane": (190, 225, 240),
    "ring": (50, 120, 70),
}
_NIGHT = (12, 12, 16)


def things(plan: Plan) -> dict[str, Thing]:
    solids = tower.pieces(plan) | {name: part.solid for name, part in parts.all_parts(plan).items()}
    solids |= {f"{name}'s lead": lead.solid for name, lead in leads.all_leads(plan).items()}
    found = {name: Thing(solid, _COLOURS.get(name, _PART)) for name, solid in solids.items()}
    board = parts.on_the_circuit_board(plan)["board"]
    found["circuit board"] = found["circuit board"]._replace(solid=solids["circuit board"] - board)
    return found | {"ESP32": Thing(board, (40, 110, 170))}


def lit(
    plan: Plan, leds: list[Colour], picture: Picture, cameras: list[Camera]
) -> list[Image.Image]:
    top, pitch = plan.diffuser_z[1], np.pi * sum(plan.ring_radii) / len(leds)
    wedge = box(about(0, pitch - 1), (-999, 0), (0, 999))
    cell = annulus(plan.ring_radii, (top, top + 0.2)) ^ wedge
    glowing = [
        Thing(at(round_at(cell, angle), plan.ring_at), colour, True)
        for angle, colour in zip(parts.led_angles(plan), leds, strict=True)
        if colour != DARK
    ]
    shown = things(plan)
    del shown["pane"]  # it is clear
    shown["diffuser"] = shown["diffuser"]._replace(colour=(110, 110, 114))
    dim = [
        Thing(solid, (r * 3 // 4, g * 3 // 4, b * 4 // 5)) for solid, (r, g, b), _ in shown.values()
    ]
    return [render([*dim, *glowing, _pixels(plan, picture)], camera, _NIGHT) for camera in cameras]


def _pixels(plan: Plan, picture: Picture) -> Thing:
    size, glass = plan.sizes.screen, plan.pane_z - plan.gap
    dot = size.picture_width / 128
    dots = (
        box(
            about((x - 64) * dot, dot * 1.2), about((32 - y) * dot, dot * 1.2), (glass, glass + 0.1)
        )
        for y, row in enumerate(picture.rows())
        for x, on in enumerate(row)
        if on
    )
    return Thing(at(at(union(dots), plan.screen_at), (0, size.picture_up)), (215, 235, 255), True)
