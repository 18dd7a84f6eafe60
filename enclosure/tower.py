"""The pieces: as they stand in the tower, and as they lie on the printer."""

from pathlib import Path

import numpy as np
import trimesh
from manifold3d import Manifold

from enclosure import foot, keep, mounts, top, trial
from enclosure.plan import Plan

# In the order in which they go together, each with the turn that lays it on the printer's bed.
_PIECES = {
    "base": (foot.base, (0, 0, 0)),
    "walls": (keep.walls, (0, 0, 0)),
    "crown": (top.crown, (0, 0, 0)),
    "diffuser": (top.diffuser, (180, 0, 0)),
    "hood": (mounts.hood, (180, 0, 0)),
}


def pieces(plan: Plan) -> dict[str, Manifold]:
    wanted = [name for name in _PIECES if name != "hood" or plan.sizes.screen]
    return {name: _PIECES[name][0](plan).simplify(0.005) for name in wanted}


def to_print(plan: Plan) -> dict[str, Manifold]:
    return {"test-piece": trial.piece(plan).simplify(0.005)} | pieces(plan)


def as_printed(name: str, piece: Manifold) -> Manifold:
    lying = piece.rotate(_PIECES[name][1]) if name in _PIECES else piece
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
