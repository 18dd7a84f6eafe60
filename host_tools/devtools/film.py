"""Film strips of people coming, going and sitting unevenly, with each drawn where they sit."""

from PIL import Image, ImageDraw, ImageFont

from dicetower.settings import reading
from dicetower.sim import script
from dicetower.sim.board import ChipOptions, VirtualBoard
from dicetower.sim.hands import Hands
from dicetower.views import pictures
from dicetower.views.light import round_the_ring

_SIZE = 560
_ROUND = dict(zip("ABCDEFGH", range(0, 360, 45), strict=True))  # degrees, clockwise
_WITHOUT_B = {name: at for name, at in _ROUND.items() if name != "B"}
_LONG = dict(zip("ABCDEFGH", (0, 54, 78, 102, 126, 180, 246, 294), strict=True))
_PLACING = "".join(f"turn {clicks}; wait 0.2; push;" for clicks in (1, -2, -6, -9, -8, -4, -4))
# Each strip's frames: the caption, the gestures that lead to it, and who sits where.
_STRIPS = [
    [
        ("C wears the hat", "", _ROUND),
        ("Who is leaving?", "turn -1; wait 0.2; push; turn 2; wait 0.5", _ROUND),
        ("B has left", "press; wait 2", _WITHOUT_B),
        ("Where does N sit?", "turn 1; wait 0.2; push; turn -3; wait 0.5", _WITHOUT_B | {"N": 202}),
        ("N has joined", "press; wait 2", _WITHOUT_B | {"N": 202}),
    ],
    [
        ("A long table", "", _LONG),
        ("Placing A", "hold; turn 9; wait 0.2; push; turn 1; wait 0.2; push; wait 0.5", _LONG),
        ("All are placed", f"push; {_PLACING} wait 1", _LONG),
        ("11: E drinks", "dice 5 6; press; wait 1.8", _LONG),
        ("D rolls again", "wait 1.5", _LONG),
    ],
]


def strips() -> Image.Image:
    drawn = []
    for strip in _STRIPS:
        with VirtualBoard(reading.parse("[game]\nseats = 8"), ChipOptions(seed=0)) as board:
            hands = Hands(board)
            hands.plug_in()
            script.perform(hands, "dice 6 6 6 6 1 1" + " 6 6" * 5 + "; press; wait 6")
            for caption, gestures, guests in strip:
                script.perform(hands, gestures)
                drawn.append(_frame(board, caption, guests))
    return pictures.sheet(drawn, len(_STRIPS[0]), 4)


def _frame(board: VirtualBoard, caption: str, guests: dict[str, int]) -> Image.Image:
    image, middle = Image.new("RGB", (_SIZE, _SIZE), pictures.BACKGROUND), _SIZE / 2
    edge = (_SIZE - pictures.SIZE) // 2
    image.paste(pictures.tower(board.showing, board.wiring.settings.ring), (edge, edge))
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(32)
    pen.text((middle, middle), caption, "white", font, "mm")
    for name, degrees in guests.items():
        x, y = round_the_ring(degrees / 360, 0.43 * _SIZE)
        pen.circle((middle + x, middle + y), 28, (70, 70, 84))
        pen.text((middle + x, middle + y), name, "white", font, "mm")
    return image.resize((_SIZE // 2, _SIZE // 2), Image.Resampling.LANCZOS)
