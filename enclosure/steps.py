"""A picture for each step of the assembly, with what goes in drawn apart and named."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from enclosure import foot, leads, mounts, parts, pictures, tower, trial
from enclosure.plan import BASE_SCREWS, CROWN_SCREWS, SCREW_LENGTH, Plan
from enclosure.render import Camera, Thing, render
from enclosure.shapes import around, cylinder, tube
from pcb.circuit import TITLES
from pcb.layout import PLUGS

_SIZE, _MARGIN = (860, 560), 150
_STEEL, _PALE, _WHITE = (60, 110, 200), (150, 175, 215), (235, 232, 220)
_TOP = "crown, ring, diffuser"
_CONTROLS = f"{_TOP}, screen, pane, hood, button, dial, knob"
_UPPER = f"{_CONTROLS}, walls, speaker"
_LOWER = "base, feet, circuit board, ESP32"


class Step(NamedTuple):
    seen: str  # from where, in words
    view: tuple[float, float]  # degrees round, and up
    there: str
    new: dict[str, float]  # and how far above its place each is drawn


STEPS = {
    "ring": Step(
        "from the front, above", (25, 28), "",
        {"crown": 0, "ring": 36, "diffuser": 72, "2 screws": 100},
    ),
    "duct": Step("from the front, below", (10, -62), _TOP, {"ring's lead": 0}),
    "screen": Step(
        "from the front, above", (25, 35), _TOP,
        {"screen": 36, "pane": 58, "hood": 82, "2 more screws": 108},
    ),
    "controls": Step(
        "from the front", (25, 16), f"{_TOP}, screen, pane, hood",
        {"button": 80, "dial": -56, "knob": 36},
    ),
    "speaker": Step("from the back, below", (170, -50), "", {"walls": 0, "speaker": -52}),
    "crown": Step(
        "from the front, above", (25, 20), "speaker",
        {"walls": 0, "crown": 72, "3 screws": 125},
    ),
    "base": Step(
        "from the back, above", (200, 30), "",
        {"feet": -34, "base": 0, "circuit board": 36, "ESP32": 70},
    ),
    "close": Step(
        "from the back, below", (200, -14), _UPPER,
        dict.fromkeys(_LOWER.split(", "), -44) | {"USB plug": -44, "2 last screws": -74},
    ),
    "cable": Step("from the back, above", (215, 22), f"{_UPPER}, {_LOWER}, USB plug", {"cable": 0}),
}  # fmt: skip


def all_pictures(plan: Plan) -> dict[str, Image.Image]:
    every = pictures.things(plan) | _screws(plan) | {"cable": Thing(foot.cable(plan), _STEEL)}
    drawn = {name: _step(every, step) for name, step in STEPS.items()}
    test_piece = {"test piece": every["walls"]._replace(solid=trial.piece(plan))}
    return drawn | {
        "test-piece": _picture(test_piece, [], "from above", (75, 50)),
        "plugs": _plugs(plan, every),
        "board": _filled_board(plan),
    }


def _screws(plan: Plan) -> dict[str, Thing]:
    down = cylinder(1.5, (-SCREW_LENGTH, -1)) + cylinder(1.5, (-1.7, 0), 3)
    ears = parts.pane_size(plan)[0] / 2 + 5
    solids = {
        "2 screws": around(down, plan.lug_radius, plan.lug_angles).translate(
            (*plan.ring_at, plan.diffuser_z[1])
        ),
        "2 more screws": around(down, ears, (90, 270)).translate(
            (*plan.screen_at, mounts.hood_top(plan))
        ),
        "3 screws": around(down, plan.screw_radius, CROWN_SCREWS).translate(
            (0, 0, plan.plinth_top)
        ),
        "2 last screws": around(down.rotate((180, 0, 0)), foot.screw_radius(plan), BASE_SCREWS),
    }
    return {name: Thing(solid, _STEEL) for name, solid in solids.items()}


def _step(every: dict[str, Thing], step: Step) -> Image.Image:
    lifts = dict.fromkeys(filter(None, step.there.split(", ")), 0.0) | step.new
    if "walls" in step.new and "crown" in step.new:  # all that is on the crown comes with it
        lifts = dict.fromkeys(_CONTROLS.split(", "), step.new["crown"]) | lifts
    shown = {
        name: every[name]._replace(solid=every[name].solid.translate((0, 0, lift)))
        for name, lift in lifts.items()
    }
    return _picture(shown, list(step.new), step.seen, step.view)


def _filled_board(plan: Plan) -> Image.Image:
    """From above, with each part's name on it. A piezo would stand where the amplifier is."""
    solids = parts.on_the_circuit_board(plan)
    del solids["piezo"]
    card = solids.pop("card")
    things = [Thing(card, (70, 125, 70))]
    things += [Thing(solid, _WHITE if part in PLUGS else _PALE) for part, solid in solids.items()]
    camera = Camera(180, 76, (0, 0, 0), 1, _SIZE).fitted(tower.mesh(card).vertices, (40, 40))
    image = render(things, camera, (255, 255, 255))
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(18)
    for part, solid in solids.items():
        left, front, _, right, back, top = solid.bounding_box()
        x, y, _ = camera.project(np.array([[(left + right) / 2, (front + back) / 2, top]]))[0]
        name = {"C1": "C1", "F1": "fuse"}.get(part) or TITLES[part]
        pen.text((x, y), name, (20, 20, 20), font, "mm", stroke_width=3, stroke_fill="white")
    return image


def _plugs(plan: Plan, every: dict[str, Thing]) -> Image.Image:
    """The tower lies open on its gate, and each lead reaches its plug."""
    shown = {name: every[name] for name in [*_LOWER.split(", "), "USB plug"]}
    for name in _UPPER.split(", "):
        lying = every[name].solid.rotate((90, 0, 0)).translate(leads.open_offset(plan))
        shown[name] = every[name]._replace(solid=lying)
    all_leads = leads.all_leads(plan)
    for name, lead in all_leads.items():
        x, y, z = lead.way[-1]
        way = [leads.laid_open(plan, (x * 0.6, y, plan.base_top + 20)), (x, y, z + 14), (x, y, z)]
        shown[f"{name}'s lead"] = every[f"{name}'s lead"]._replace(solid=tube(way, lead.thickness))
    named = [f"{name}'s lead" for name in all_leads] + ["USB plug"]
    return _picture(shown, named, "from the back, above", (192, 42))


def _picture(
    shown: dict[str, Thing], named: list[str], seen: str, view: tuple[float, float]
) -> Image.Image:
    points = {name: tower.mesh(thing.solid).vertices for name, thing in shown.items()}
    everything = np.vstack(list(points.values()))
    camera = Camera(*view, (0, 0, 0), 1, _SIZE).fitted(everything, (_MARGIN, 30))
    image = render(list(shown.values()), camera, (255, 255, 255))
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(18)
    pen.text((10, 8), f"Seen {seen}", (90, 90, 90), font)
    spots = {name: camera.project(points[name]) for name in named}
    below = {True: 30.0, False: 30.0}
    for name, spot in sorted(spots.items(), key=lambda item: item[1][:, 1].max()):
        left = bool(spot[:, 0].mean() < image.width / 2 - 12)
        is_lead = name.endswith("lead")  # named at its plug
        edge = spot[:, 0].argmin() if left else spot[:, 0].argmax()
        x, y, _ = spot[spot[:, 1].argmax() if is_lead else edge]
        below[left] = row = max(y, below[left] + 24)
        end = _MARGIN - 10 if left else image.width - _MARGIN + 10
        pen.line([(x, y), (end, row)], (90, 90, 90))
        pen.text((end + (-6 if left else 6), row), name, (20, 20, 20), font, "rm" if left else "lm")
    return image
