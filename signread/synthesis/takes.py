"""A real take of a sign, kept in the same form as the avatar's."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from auslan_anim.capture.repertoire import PRIOR
from auslan_anim.capture.strokes import find_stroke
from signread.synthesis.enactment import Enactment, telling_frames
from signread.synthesis.matching import Chains
from signread.synthesis.watching import View


def enactment_of_take(views: Sequence[View], known: Sequence[Enactment]) -> Enactment:
    """The stroke in a take. The sign's `known` enactments, if there are any, show which hand leads."""
    chains = Chains(known)

    def merit(view: View) -> float:
        if known:
            return float(chains.scores(chains.emissions(view)).max())
        return float(np.linalg.norm(view.poses.velocities[view.raised[:, 0], 0], axis=-1).sum())

    view = max(views, key=merit)
    stroke = find_stroke(view.scene)
    ends = np.searchsorted(view.frames, [stroke.keys[0].middle, stroke.keys[-1].middle])
    kept = telling_frames(view.poses, *ends.clip(max=len(view.frames) - 1).tolist())
    poses, idle = view.poses[kept], ~np.isin((0, 1), stroke.sides)
    poses = replace(poses, points_m=np.where(idle[:, None, None], np.nan, poses.points_m))
    shapes = np.where(poses.present, (view.shapes[kept] * PRIOR).argmax(axis=2), -1)
    return Enactment(poses, shapes, 0, len(kept) - 1)
