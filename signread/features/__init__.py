"""From a `Recording` to features that do not depend on the signer's size, place or dominant hand.

`smoothing` mends the tracks; `arms`, `handshape` and `face` measure them; `Signing` gathers the streams.
Recognisers start from a `sample` of one sign, from `running` signing, or from the hands' `courses`.
"""

from signread.features.arms import Arms
from signread.features.signing import Signing
from signread.features.smoothing import filled, smoothed

__all__ = ["Arms", "Signing", "filled", "smoothed"]
