"""The baseline of Fathy, Emary and El Mahdy: where the skin lies within each small block of a picture."""

import cv2
import numpy as np

# The paper's bounds on Y, Cr and Cb, and its block. It gives no size for the crop.
_SKIN = np.array([[0, 133, 77], [255, 173, 127]])
_BLOCK_PX, _BLOCKS = 4, 16


def block_centroids(rgb: np.ndarray) -> np.ndarray:
    """The (16, 16, 2) x and y of the centre of brightness of each block, in pixels from the block's middle.

    The picture is cropped to its skin, and all else is black. One with no skin colour is taken whole.
    """
    smooth = cv2.medianBlur(rgb, 3)
    skin = cv2.inRange(cv2.cvtColor(smooth, cv2.COLOR_RGB2YCrCb), *_SKIN)
    grey = cv2.cvtColor(smooth, cv2.COLOR_RGB2GRAY)
    if skin.any():
        left, top, width, height = cv2.boundingRect(skin)
        grey = (grey & skin)[top : top + height, left : left + width]
    side_px = _BLOCKS * _BLOCK_PX
    crop = cv2.resize(grey, (side_px, side_px), interpolation=cv2.INTER_AREA)
    blocks = crop.reshape(_BLOCKS, _BLOCK_PX, _BLOCKS, _BLOCK_PX).swapaxes(1, 2).astype(float)
    offsets_px = np.arange(_BLOCK_PX) - (_BLOCK_PX - 1) / 2
    moments = np.stack([blocks.sum(axis=2) @ offsets_px, blocks.sum(axis=3) @ offsets_px], axis=-1)
    return moments / np.maximum(blocks.sum(axis=(2, 3)), 1)[..., None]
