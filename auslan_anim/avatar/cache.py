"""Bake the standard signer once, and keep it as plain arrays."""

import json
import logging
from collections.abc import Callable
from dataclasses import asdict, fields
from functools import lru_cache
from pathlib import Path

import numpy as np

from auslan_anim.avatar.body import Body
from auslan_anim.avatar.model import Avatar
from auslan_anim.avatar.skeleton import Skeleton
from avcore.cache import Cache
from avcore.files import digest_files, home

log = logging.getLogger(__name__)

_ARRAYS = [field.name for field in fields(Avatar) if field.name not in ("skeleton", "landmarks")]


def load_avatar(body: Body | None = None) -> Avatar:
    """The standard signer, from the cache; or another `body`, baked afresh in a second or two."""
    return _standard(home()) if body is None or body == Body() else _baked(body)


def kept_arrays(what: str, version: str, make: Callable[[], dict[str, np.ndarray]]) -> dict[str, np.ndarray]:
    """This `version` of `what` from the cache. If it is absent or damaged, it is made and put there."""
    store = Cache.named("avatar", version)
    if not (arrays := store.get(what)):
        log.info("Building %s (once only)", what)
        store.put(what, arrays := make())
    return arrays


@lru_cache(maxsize=1)
def _standard(folder: Path) -> Avatar:
    """The avatar of one home `folder`."""
    # The code that bakes and stores the avatar is its version, so a stale one is never read.
    version = digest_files(sorted(Path(__file__).parent.rglob("*.py")))
    arrays = kept_arrays("the avatar", version, lambda: _as_arrays(_baked(Body())))
    return Avatar(
        skeleton=Skeleton(arrays["joints_m"], arrays["tails_m"]),
        landmarks=json.loads(str(arrays["landmarks"])),
        **{name: arrays[name] for name in _ARRAYS},
    )


@lru_cache(maxsize=4)
def _baked(body: Body) -> Avatar:
    from auslan_anim.avatar.bake import bake  # slow to import, and seldom needed

    return bake(body)


def _as_arrays(avatar: Avatar) -> dict[str, np.ndarray]:
    arrays = {name: getattr(avatar, name) for name in _ARRAYS}
    return arrays | asdict(avatar.skeleton) | {"landmarks": np.array(json.dumps(avatar.landmarks))}
