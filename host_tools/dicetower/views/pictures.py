"""The ring and the screen as a picture, and a replay as an animated one."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from dicetower.sim.board import VirtualBoard
from dicetower.sim.frames import Frame, Picture
from dicetower.views import top_layout
from dicetower.views.light import DARK, on_screen, round_the_ring
from tower.outputs.screen.oled import HEIGHT, WIDTH

SIZE = 400
BACKGROUND = (12, 12, 16)
GIF_STEP_US = 40_000
_SMOOTH = 2  # drawn this many times too large, then reduced
_RING = 0.44  # its radius, as a share of SIZE
_GLASS, _LIT, _GREY = (0, 0, 0), (215, 235, 255), (150, 150, 160)
_FONT = ImageFont.load_default(15)


def screen(picture: Picture, scale: int = 1) -> Image.Image:
    mask = Image.frombytes(
        "L", (WIDTH, HEIGHT), bytes(255 * lit for row in picture.rows() for lit in row)
    )
    image = Image.composite(
        Image.new("RGB", mask.size, _LIT), Image.new("RGB", mask.size, _GLASS), mask
    )
    return image.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)


def tower(
    frame: Frame, ring: Any, picture: Picture | None = None, has_controls: bool = False
) -> Image.Image:
    """Draw the tower from above, with the first LED at the foot, and any screen again beside it,
    enlarged.
    """
    image = Image.new("RGB", (SIZE + 2 * WIDTH + 24 if picture else SIZE, SIZE), BACKGROUND)
    image.paste(_leds(frame, ring))
    _draw_the_top(image, picture, has_controls)
    if not picture:
        return image
    pen, left, top = ImageDraw.Draw(image), SIZE + 8, SIZE // 2 - HEIGHT
    edge = (left - 7, top - 7, left + 2 * WIDTH + 6, top + 2 * HEIGHT + 6)
    pen.rounded_rectangle(edge, 6, _GLASS, DARK, 2)
    image.paste(screen(picture, 2), (left, top))
    pen.text((left + WIDTH, top - 22), "The screen, enlarged", _GREY, _FONT, "mm")
    return image


def _draw_the_top(image: Image.Image, picture: Picture | None, has_controls: bool) -> None:
    """Draw the tower's top, to the ring's scale."""
    scale, pen = SIZE * _RING / top_layout.LEDS_RADIUS, ImageDraw.Draw(image)
    button, dial, (x, y) = (
        (SIZE / 2 + right * scale, SIZE / 2 - behind * scale)
        for right, behind in (top_layout.BUTTON, top_layout.DIAL, top_layout.SCREEN)
    )
    if has_controls:
        pen.circle(button, top_layout.BUTTON_WIDTH / 2 * scale, (70, 68, 62), DARK, 6)
        pen.circle(dial, top_layout.KNOB_WIDTH / 2 * scale, DARK)
    if not picture:
        return
    half = round(top_layout.PICTURE_WIDTH / 4 * scale)
    pen.rectangle((x - 2 * half - 6, y - half - 6, x + 2 * half + 5, y + half + 5), _GLASS, DARK, 3)
    small = screen(picture).resize((4 * half, 2 * half), Image.Resampling.BOX)
    image.paste(small, (round(x) - 2 * half, round(y) - half))


def _leds(frame: Frame, ring: Any) -> Image.Image:
    size = SIZE * _SMOOTH
    dots, glow = Image.new("RGB", (size, size), BACKGROUND), Image.new("RGB", (size, size))
    radius = min(size * 1.1 / ring.leds, size / 32)
    for index, colour in enumerate(on_screen(frame, ring)):
        x, y = round_the_ring(index / ring.leds, size * _RING)
        for layer in (dots, glow) if colour != DARK else (dots,):
            ImageDraw.Draw(layer).circle((size / 2 + x, size / 2 + y), radius, colour)
    glow = glow.reduce(_SMOOTH).filter(ImageFilter.GaussianBlur(7))
    return ImageChops.lighter(dots.reduce(_SMOOTH), glow)


def sheet(pictures: list[Image.Image], across: int, gap: int = 0) -> Image.Image:
    width, height = (side + gap for side in pictures[0].size)
    size = (width * across + gap, height * -(-len(pictures) // across) + gap)
    page = Image.new("RGB", size, (50, 50, 58) if gap else BACKGROUND)
    for at, one in enumerate(pictures):
        page.paste(one, (at % across * width + gap, at // across * height + gap))
    return page


def save_gif(board: VirtualBoard, path: Path) -> None:
    """Save all that the board has shown as a film, in real time."""
    images: list[Image.Image] = []
    durations: list[int] = []
    last = None
    for frame, picture in _moments(board):
        if (frame.data, picture.data) != last:
            last = frame.data, picture.data
            shown = picture if board.pictures else None
            image = tower(frame, board.wiring.settings.ring, shown, not board.wiring.by_boot)
            images.append(image.quantize(64, Image.Quantize.FASTOCTREE))
            durations.append(0)
        durations[-1] += GIF_STEP_US // 1000
    images[0].save(path, "GIF", save_all=True, append_images=images[1:], duration=durations, loop=0)


def _moments(board: VirtualBoard) -> Iterator[tuple[Frame, Picture]]:
    """Return the moments to film.

    They start once there is something to see, since a still viewer shows only the first.
    """
    frames, pictures = board.frames[::-1], board.pictures[::-1]
    frame, picture = Frame(0, b""), Picture()
    lit = [each.us for each in board.pictures if any(each.data)] or [f.us for f in board.frames]
    for now in range(lit[0] if lit else 0, board.now + 1, GIF_STEP_US):
        while frames and frames[-1].us <= now:
            frame = frames.pop()
        while pictures and pictures[-1].us <= now:
            picture = pictures.pop()
        yield frame, picture
