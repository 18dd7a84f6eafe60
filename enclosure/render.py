"""Draws solids as a picture, with a depth buffer and no graphics card."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from manifold3d import Manifold
from PIL import Image, ImageChops, ImageFilter

from enclosure.tower import mesh

_SMOOTH = 2
_LIGHT = np.array([-0.45, 0.6, 0.66])  # towards it, as the camera sees things


class Thing(NamedTuple):
    solid: Manifold
    colour: tuple[int, int, int]
    glows: bool = False


class Camera(NamedTuple):
    round_degrees: float  # anticlockwise from seat 1
    up_degrees: float
    middle: tuple[float, float, float]
    pixels_a_mm: float
    size: tuple[int, int]

    def project(self, points: Any) -> Any:
        """Pixels across and down, and nearness."""
        seen = (points - self.middle) @ self.axes().T * self.pixels_a_mm
        return seen * [1, -1, 1] + [self.size[0] / 2, self.size[1] / 2, 0]

    def fitted(self, points: Any, margins: tuple[int, int]) -> "Camera":
        """Moved and zoomed so that the points just fill the picture."""
        seen = points @ self.axes().T
        middle = (seen.min(0) + seen.max(0)) / 2 @ self.axes()
        scale = min((np.array(self.size) - 2 * np.array(margins)) / np.ptp(seen, 0)[:2])
        return self._replace(middle=tuple(middle), pixels_a_mm=scale)

    def axes(self) -> Any:
        """Right, up, and towards the camera."""
        turn, rise = math.radians(self.round_degrees), math.radians(self.up_degrees)
        right = np.array([math.cos(turn), math.sin(turn), 0])
        near = np.array([right[1] * math.cos(rise), -right[0] * math.cos(rise), math.sin(rise)])
        return np.array([right, np.cross(near, right), near])


def render(things: Sequence[Thing], camera: Camera, paper: tuple[int, int, int]) -> Image.Image:
    width, height = (side * _SMOOTH for side in camera.size)
    depth = np.full((height, width), -1e9)
    colours, glow = (
        np.full((height, width, 3), paper, np.uint8),
        np.zeros((height, width, 3), np.uint8),
    )
    for thing in things:
        surface = mesh(thing.solid)
        normals = surface.face_normals @ camera.axes().T
        shades = 0.42 + 0.58 * np.clip(normals @ _LIGHT, 0, 1)
        corners = camera.project(surface.vertices)[surface.faces] * _SMOOTH
        for at in np.flatnonzero(normals[:, 2] > 1e-4):
            rows, columns = _fill(corners[at], depth)
            colours[rows, columns] = np.array(thing.colour) * (1 if thing.glows else shades[at])
            glow[rows, columns] = thing.colour if thing.glows else 0
    steps = np.maximum(*(np.abs(np.diff(depth, 2, axis, -1e9, -1e9)) for axis in (0, 1)))
    colours[(steps > 3 * camera.pixels_a_mm) & (depth > -1e9)] //= 2  # an outline
    haze = Image.fromarray(glow).reduce(_SMOOTH).filter(ImageFilter.GaussianBlur(9))
    return ImageChops.screen(Image.fromarray(colours).reduce(_SMOOTH), haze)


def _fill(triangle: Any, depth: Any) -> tuple[Any, Any]:
    """The pixels in which the triangle is the nearest thing so far."""
    low = np.maximum(np.floor(triangle[:, :2].min(0)).astype(int), 0)
    high = np.minimum(np.ceil(triangle[:, :2].max(0)).astype(int) + 1, depth.shape[::-1])
    y, x = np.mgrid[low[1] : max(low[1], high[1]), low[0] : max(low[0], high[0])]
    (ax, ay, az), (bx, by, bz), (cx, cy, cz) = triangle
    area = (by - cy) * (ax - cx) + (cx - bx) * (ay - cy) or 1e-9
    a = ((by - cy) * (x - cx) + (cx - bx) * (y - cy)) / area
    b = ((cy - ay) * (x - cx) + (ax - cx) * (y - cy)) / area
    near = a * az + b * bz + (1 - a - b) * cz
    shown = (a >= -1e-6) & (b >= -1e-6) & (a + b <= 1 + 1e-6) & (near > depth[y, x])
    depth[y[shown], x[shown]] = near[shown]
    return y[shown], x[shown]
