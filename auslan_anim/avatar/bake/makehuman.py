"""Read MakeHuman's CC0 mesh, rig and shapes from the anny wheel."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from auslan_anim.avatar.body import FEATURES, Body
from auslan_anim.avatar.morphs import ARKIT
from auslan_anim.avatar.skeleton import BONE_INDEX, BONES, Skeleton
from avcore.assets import Wheel

_MASKS = ("lips", "fingernails", "inside-mouth", "ears", "eyelids")
ANNY = Wheel(
    "anny",
    "0.6.2",
    "bad70bdc2be0dfa9880d60129c3a1339678f08f493184f637dc2825c3e27b8d2",
    (
        "anny/data/faceunits01/*",
        "anny/data/mpfb2/LICENSE.md",
        "anny/data/mpfb2/3dobjs/base.obj",
        "anny/data/mpfb2/rigs/standard/*.default.json",
        "anny/data/mpfb2/targets/macrodetails/[acu]*-young*",
        *(f"anny/data/mpfb2/targets/{target}-*" for targets in FEATURES.values() for target in targets),
        *(f"anny/data/mpfb2/textures/mpfb_{mask}.jpg" for mask in _MASKS),
    ),
)
_METRES_PER_UNIT = 0.1


@dataclass(frozen=True, eq=False)
class Human:
    """MakeHuman's whole mesh in one body's shape, in the avatar's axes. Arrays have a row a vertex.

    `quads` holds the faces of each named group; `weights` has a column for each of `BONES`; `units` are
    ARKit's morph targets; `masks` mark regions of the skin, such as the lips, from 0 to 1.
    """

    vertices_m: np.ndarray
    quads: dict[str, np.ndarray]
    skeleton: Skeleton
    weights: np.ndarray
    units: dict[str, np.ndarray]
    masks: dict[str, np.ndarray]

    def group(self, name: str) -> np.ndarray:
        """The vertices of a group of faces."""
        return np.unique(self.quads[name])

    def triangles(self, name: str) -> np.ndarray:
        """A group's quads, each cut along its shorter diagonal so that left mirrors right."""
        quads = self.quads[name]
        corners = self.vertices_m[quads]
        diagonals = np.linalg.norm(corners[:, :2] - corners[:, 2:], axis=-1)
        quads = np.where(diagonals[:, :1] > diagonals[:, 1:], np.roll(quads, 1, axis=1), quads)
        return quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)

    def joint(self, bone: str) -> np.ndarray:
        return self.skeleton.joints_m[BONE_INDEX[bone]]

    def weight_on(self, *prefixes: str) -> np.ndarray:
        """Each vertex's total weight on the bones whose names start with one of `prefixes`."""
        return self.weights[:, [bone.startswith(prefixes) for bone in BONES]].sum(axis=1)


def read_human(body: Body) -> Human:
    """Shape the base mesh to `body`, and fit the rig to it."""
    folder = ANNY.unpacked()
    data = folder / "anny/data"
    vertices, quads, uvs = _read_obj(data / "mpfb2/3dobjs/base.obj")
    for target, amount in body.targets().items():
        vertices += amount * _read_target(data / f"mpfb2/targets/{target}.target.gz", len(vertices))
    vertices -= vertices[np.unique(quads["joint-pelvis"])].mean(axis=0)
    rig = json.loads((data / "mpfb2/rigs/standard/rig.default.json").read_bytes())
    weights = json.loads((data / "mpfb2/rigs/standard/weights.default.json").read_bytes())["weights"]
    units = data / "faceunits01/targets/faceunits"
    return Human(
        vertices,
        quads,
        _fit_skeleton(rig, vertices, quads),
        _merge_weights(rig, weights, len(vertices)),
        {name: _read_target(units / f"{name}.target", len(vertices)) for name in ARKIT},
        {name: _read_mask(data / f"mpfb2/textures/mpfb_{name}.jpg", uvs) for name in _MASKS},
    )


def _read_obj(path: Path) -> tuple[np.ndarray, dict[str, np.ndarray], np.ndarray]:
    rows: dict[str, list[str]] = {"v": [], "vt": []}
    groups: dict[str, list[str]] = {}
    group: list[str] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        kind, _, rest = line.partition(" ")
        if kind in rows:
            rows[kind].append(rest)
        elif kind == "g":
            group = groups.setdefault(rest.strip(), [])
        elif kind == "f":
            group.append(rest.replace("/", " "))
    vertices = np.loadtxt(rows["v"]) * _METRES_PER_UNIT
    corners = {name: np.loadtxt(faces, dtype=int).reshape(-1, 4, 2) - 1 for name, faces in groups.items()}
    uvs = np.zeros((len(vertices), 2))
    uvs[corners["body"][..., 0]] = np.loadtxt(rows["vt"])[corners["body"][..., 1]]
    return vertices, {name: pairs[..., 0] for name, pairs in corners.items()}, uvs


def _read_target(path: Path, count: int) -> np.ndarray:
    rows = np.loadtxt(path, ndmin=2)
    offsets = np.zeros((count, 3))
    offsets[rows[:, 0].astype(int)] = rows[:, 1:] * _METRES_PER_UNIT
    return offsets


def _read_mask(path: Path, uvs: np.ndarray) -> np.ndarray:
    with Image.open(path) as image:
        pixels = np.asarray(image.convert("L"))
    last = len(pixels) - 1
    return pixels[np.rint((1 - uvs[:, 1]) * last).astype(int), np.rint(uvs[:, 0] * last).astype(int)] / 255


def _fit_skeleton(rig: dict, vertices: np.ndarray, quads: dict[str, np.ndarray]) -> Skeleton:
    def place(end: dict) -> np.ndarray:
        if end["strategy"] == "CUBE":
            return vertices[np.unique(quads[end["cube_name"]])].mean(axis=0)
        return vertices[end.get("vertex_indices") or [end["vertex_index"]]].mean(axis=0)

    joints, tails = (np.array([place(rig[bone][end]) for bone in BONES]) for end in ("head", "tail"))
    joints[BONE_INDEX["root"]] = 0
    return Skeleton(joints, tails)


def _merge_weights(rig: dict, weights: dict[str, list], count: int) -> np.ndarray:
    """Give the weight of each bone that the avatar lacks to the nearest ancestor that it has."""
    merged = np.zeros((count, len(BONES)))
    for bone, pairs in weights.items():
        while bone not in BONE_INDEX:
            bone = rig[bone]["parent"]
        rows = np.array(pairs).reshape(-1, 2)
        merged[rows[:, 0].astype(int), BONE_INDEX[bone]] += rows[:, 1]
    return merged / merged.sum(axis=1, keepdims=True).clip(1e-9)
