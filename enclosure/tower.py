"""The six pieces: as they stand in the tower, and as they lie on the printer."""

from pathlib import Path

import numpy as np
import trimesh
from manifold3d import Manifold

from enclosure import foot, keep, top
from enclosure.plan import Plan

# In the order in which they go together, each with the turn that lays it on the printer's bed.
_PIECES = {
    "base": (foot.base, (0, 0, 0)),
    "floor": (foot.floor, (0, 0, 0)),
    "walls": (keep.walls, (0, 0, 0)),
    "door": (keep.door, (90, 0, 0)),
    "crown": (top.crown, (0, 0, 0)),
    "diffuser": (top.diffuser, (180, 0, 0)),
}


def pieces(plan: Plan) -> dict[str, Manifold]:
    return {name: make(plan).simplify(0.005) for name, (make, _) in _PIECES.items()}


def as_printed(name: str, piece: Manifold) -> Manifold:
    lying = piece.rotate(_PIECES[name][1])
    left, front, low, right, back, _ = lying.bounding_box()
    return lying.translate((-(left + right) / 2, -(front + back) / 2, -low))


def mesh(solid: Manifold) -> trimesh.Trimesh:
    found = solid.to_mesh()
    return trimesh.Trimesh(
        np.array(found.vert_properties)[:, :3], np.array(found.tri_verts), process=False
    )


def write(name: str, piece: Manifold, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    mesh(as_printed(name, piece)).export(path)
