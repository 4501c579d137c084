"""Keypoints as the camera sees them, in the ``.pose`` format of the pose-format library."""

import numpy as np

from auslan_anim.avatar import Animation
from auslan_anim.export.keypoints import keypoints
from auslan_anim.export.staging import Staging
from avcore.posefile import pose_file


def pose_bytes(animation: Animation, staging: Staging) -> bytes:
    """x and y are pixels; z is depth behind the camera's target, on the same scale."""
    camera, size = staging.camera, staging.size

    def seen(path_m: np.ndarray) -> np.ndarray:
        depth_px = (camera.target_m - path_m) @ camera.to_world[:3, 2:3] * min(size) / camera.span_m
        return np.concatenate([camera.project(path_m, size), depth_px], axis=-1)

    groups = {
        group: {name: seen(path_m) for name, path_m in points.items()}
        for group, points in keypoints(staging.avatar, animation).items()
    }
    return pose_file(groups, size, animation.fps)
