"""Where a user's own work is kept. None of it is in the cache, which may be deleted at any time."""

import hashlib
import os
from pathlib import Path

from avcore.files import data_folder


def user_signs_folder() -> Path:
    """The user's dictionary when no folder is named. It does not exist until a sign is saved there."""
    return data_folder() / "signs"


def recovery_folder(signs_folder: Path) -> Path:
    """Where unsaved edits to `signs_folder` wait. It is apart from that folder, which may be read-only."""
    return data_folder() / "recovery" / hashlib.sha256(os.fsencode(signs_folder.resolve())).hexdigest()[:16]
