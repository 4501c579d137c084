"""Describe a face by its points, its edges, and what the mesh network's inner layers make of it."""

from dataclasses import replace

import cv2
import numpy as np
from scipy.linalg import orthogonal_procrustes

from avcore.landmarks.face import FaceMesh, detect_faces, face_window
from avcore.landmarks.network import network
from avcore.video.crop import Window
from head3d import AVERAGE_FACE, average_shape

# Each layer's tensor, and the cells across the face in which its mean is taken.
_LAYERS = {"p_re_lu_6": 8, "p_re_lu_9": 8, "p_re_lu_12": 4, "p_re_lu_17": 3}
# The first layers are fine enough to show wrinkles, so their spread within each cell is taken too.
_FINE_LAYERS, _SPREAD_CELLS = 2, 4
# The mesh's window has a margin round the face, of this share on each side.
_MARGIN = 1 / 6
# Log odds. A small, blurred or half-hidden face may score this little.
_LEAST_PRESENCE = -2.0
# The face is read at these sizes, and in a mirror, and the readings are averaged.
_ZOOMS = (0.94, 1.06)
_EDGE_CELLS, _CELL_PX, _DIRECTIONS = 8, 6, 12
_FIXED, _FIXED_SHAPE = [point.mesh_index for point in AVERAGE_FACE.values()], average_shape(AVERAGE_FACE)


def face_parts(rgb: np.ndarray) -> tuple[list[np.ndarray], bool]:
    """Flat descriptions of the largest face, and whether there seems to be one.

    A picture in which the detector finds no face is taken to be cropped to one.
    """
    height, width = rgb.shape[:2]
    whole = face_window(np.array([width - 1, height - 1]) / 2, 0.87 * max(height, width), np.array([1, 0]))
    window = next(iter(detect_faces(rgb) or detect_faces(rgb, far=True)), whole)
    rough, presence, _ = _look(window.cut(rgb))
    if presence > 0:
        window = FaceMesh(window.pixels(rough[:, :2] - 0.5)).window
    crops = [replace(window, cell_px=window.cell_px * zoom).cut(rgb) for zoom in _ZOOMS]
    readings, presences = [], []
    for crop in [*crops, *(cv2.flip(crop, 1) for crop in crops)]:
        points, presence, layers = _look(crop)
        means = [_pooled(layer, cells) for layer, cells in zip(layers, _LAYERS.values(), strict=True)]
        readings.append([_from_the_front(points), _edges(crop), *means, *map(_spread, layers[:_FINE_LAYERS])])
        presences.append(presence)
    parts = [np.mean(part, axis=0).ravel() for part in zip(*readings, strict=True)]
    return parts, bool(np.mean(presences) > _LEAST_PRESENCE)


def _look(crop: np.ndarray) -> tuple[np.ndarray, float, list[np.ndarray]]:
    points, presence, *layers = network("face_landmark/face_landmark", *_LAYERS)(crop)
    return points.reshape(-1, 3).astype(float), presence.item(), [layer[0] for layer in layers]


def _pooled(layer: np.ndarray, cells: int) -> np.ndarray:
    margin = int(len(layer) * _MARGIN)
    face = layer[margin : len(layer) - margin, margin : len(layer) - margin]
    return face.reshape(cells, len(face) // cells, cells, len(face) // cells, -1).mean(axis=(1, 3))


def _spread(layer: np.ndarray) -> np.ndarray:
    variances = _pooled(layer**2, _SPREAD_CELLS) - _pooled(layer, _SPREAD_CELLS) ** 2
    return np.maximum(variances, 0) ** 0.25


def _from_the_front(points: np.ndarray) -> np.ndarray:
    centred = points - points[_FIXED].mean(axis=0)
    turn, _ = orthogonal_procrustes(centred[_FIXED], _FIXED_SHAPE)
    return centred @ turn / np.linalg.norm(centred[_FIXED])


def _edges(crop: np.ndarray) -> np.ndarray:
    """A histogram of gradients: the share of each cell's edges that runs in each direction."""
    side_px, middle = _EDGE_CELLS * _CELL_PX, (len(crop) - 1) / 2
    face = Window((middle, middle), len(crop) * (1 - 2 * _MARGIN) / side_px, 0.0, (side_px, side_px))
    down, across = np.gradient(face.cut(cv2.cvtColor(crop, cv2.COLOR_RGB2GRAY)).astype(np.float32))
    directions_rad = np.linspace(0, 2 * np.pi, _DIRECTIONS, endpoint=False, dtype=np.float32)
    agreement = np.maximum(np.cos(np.arctan2(down, across)[..., None] - directions_rad), 0) ** 6
    votes = np.hypot(down, across)[..., None] * agreement
    cells = votes.reshape(_EDGE_CELLS, _CELL_PX, _EDGE_CELLS, _CELL_PX, -1).sum(axis=(1, 3))
    strengths = cells.sum(axis=-1, keepdims=True)
    # A cell that is nearly flat stays weak.
    return np.sqrt(cells / (strengths + 0.3 * strengths.mean() + 1e-3))
