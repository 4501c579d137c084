"""Local binary patterns of the upper face, which show the wrinkles that landmarks miss."""

import numpy as np

# Rows and columns of a recording's face picture. Each is symmetric, so a mirror changes nothing.
_REGIONS = {
    "forehead": np.s_[:, 2:16, 14:50],
    "between the brows": np.s_[:, 16:34, 25:39],
    "brows": np.s_[:, 16:29, 8:56],
    "eyes": np.s_[:, 29:40, 8:56],
}
_NEIGHBOURS = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))
# A neighbour is brighter only by more than this share of the grey level, so smooth skin is not read as noise.
_CONTRAST = 0.03
# A ring that changes at most twice is binned by how many of it are bright. All others share the last bin.
_BINS = 10
TEXTURE_SIZE = len(_REGIONS) * _BINS
_BIN_OF = np.array(
    [
        code.bit_count() if (code ^ (code >> 1 | code << 7) & 255).bit_count() <= 2 else 9
        for code in range(256)
    ],
    np.uint8,
)


def texture(face_pictures: np.ndarray) -> np.ndarray:
    """The (frames, 40) root histograms of rotation-invariant uniform patterns in (frames, 80, 64) faces."""
    histograms = []
    for frames, rows, columns in _REGIONS.values():
        brighter_than = face_pictures[frames, rows, columns] * np.float32(1 + _CONTRAST)
        codes = np.zeros(brighter_than.shape, np.uint8)
        for bit, (down, across) in enumerate(_NEIGHBOURS):
            shifted = face_pictures[
                :, rows.start + down : rows.stop + down, columns.start + across : columns.stop + across
            ]
            codes |= (shifted > brighter_than).astype(np.uint8) << bit
        bins = _BIN_OF[codes]
        histograms += [(bins == each).mean(axis=(1, 2)) for each in range(_BINS)]
    return np.sqrt(np.column_stack(histograms))
