"""Makes the manual's tables and pictures, the pictures from the real firmware and the model."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageDraw, ImageFont

from devtools import browser, film, printing
from devtools.markdown import IMAGES, ROOT, refreshed, table
from dicetower import cli
from dicetower.english import ENGLISH
from dicetower.settings import reading
from dicetower.sim import script
from dicetower.sim.board import ChipOptions, VirtualBoard
from dicetower.sim.hands import Hands
from dicetower.views import legend, pictures, tables
from dicetower.views.light import on_screen
from enclosure import pictures as model_pictures
from enclosure import sizes, steps
from enclosure.plan import Plan
from enclosure.render import Camera
from threeman import SET_NAMES
from threeman.effects import EFFECTS

RULES, ENCLOSURE = ROOT / "docs" / "rules.md", ROOT / "docs" / "enclosure.md"
_SEAT_6_WINS = [6] * 10 + [1, 2]


def rules_page() -> str:
    def coded(rows: list[list[str]]) -> list[list[str]]:
        return [[f"`{key}`", *cells] for key, *cells in rows]

    names, effects = [f"`{name}`" for name in SET_NAMES], []
    for name, effect in EFFECTS.items():
        value = {None: "", "words": "WORDS"}.get(effect.argument, "N")
        effects.append(
            [
                f"{name} {value}".strip(),
                ENGLISH.effect(name, value.replace("N", "2")).replace("2", "N"),
            ]
        )
    blocks = {
        "rolls": table(["Key", *names], coded(tables.rolls_side_by_side())),
        "options": table(["Option", *names], coded(tables.options_side_by_side())),
        "effects": table(["Effect", "The tower says"], coded(effects)),
    }
    return refreshed(RULES, blocks)


@contextmanager
def _after(gestures: str) -> Iterator[VirtualBoard]:
    with VirtualBoard(reading.parse(), ChipOptions(seed=0)) as board:
        hands = Hands(board)
        hands.plug_in()
        hands.dice(*_SEAT_6_WINS)
        script.perform(hands, "press; wait 6;" + gestures)
        yield board


def _lights() -> Image.Image:
    drawn = []
    for key, frame in legend.lights().items():
        image = pictures.tower(frame, legend.RING)
        middle, font = (pictures.SIZE / 2, pictures.SIZE / 2), ImageFont.load_default(30)
        ImageDraw.Draw(image).text(
            middle, ENGLISH.say("card.light." + key), (235, 235, 235), font, "mm"
        )
        drawn.append(image.resize((240, 240), Image.Resampling.LANCZOS))
    return pictures.sheet(drawn, 4)


def _towers() -> dict[str, Image.Image]:
    plan = Plan(sizes.load())
    with _after("dice 5 6; press; wait 4.2") as board:
        leds = on_screen(board.showing, board.wiring.settings.ring)
        camera = Camera(15, 42, (0, 0, 58), 3.1, (620, 640))
        (lit,) = model_pictures.lit(plan, leds, board.picture, [camera])
    drawn = steps.all_pictures(plan)
    return {"tower": lit} | {f"step-{name}": image.quantize(96) for name, image in drawn.items()}


def _page() -> Image.Image:
    with browser.usual_page() as file, browser.chromium() as chromium:
        tab = browser.Tab(chromium.new_context(viewport=browser.LAPTOP, has_touch=True), file)
        tab.wait(1).name("Ana", "Ben", "Cleo", "Dev", "Eve", "Finn")
        tab.dice(*_SEAT_6_WINS, 3, 3).tap("Start", 6).tap("Roll", 3.3).seat(3)
        return Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")


def main() -> None:
    RULES.write_text(rules_page(), encoding="utf-8")
    printing.write()
    blocks = {"costs": printing.costs(), "leads": printing.lead_lengths()}
    ENCLOSURE.write_text(refreshed(ENCLOSURE, blocks), encoding="utf-8")
    for name, image in {
        "lights": _lights(),
        "places": film.strips(),
        "page": _page(),
        **_towers(),
    }.items():
        image.save(IMAGES / f"{name}.png", optimize=True)
    examples = ROOT / "examples"
    flags = ["--config", str(examples / "tower.toml"), "--gif", str(IMAGES / "ring.gif")]
    raise SystemExit(cli.main(["replay", str(examples / "demo.txt"), *flags]))


if __name__ == "__main__":
    main()
