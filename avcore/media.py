"""Open a file of video or sound with FFmpeg."""

import warnings
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer

from avcore.errors import LipsignError

# Before version 19, which needs Python 3.12, PyAV refuses a file whose tags are not UTF-8 unless told not to.
_ANY_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
# Only the reader of pictures takes this option, and PyAV 19 warns whenever another is chosen.
warnings.filterwarnings("ignore", "The demuxer did not use these options: {'pattern_type': 'none'}$")


def open_media(path: Path, wanted: str) -> InputContainer:
    """Open `path`, which an error will say is not what was `wanted`, such as "a video"."""
    if not path.is_file():
        raise LipsignError(f"{path}: no such file")
    if not path.stat().st_size:
        raise LipsignError(f"{path}: the file is empty")
    # A name is only ever a local file: never an address, a numbering pattern or a playlist of addresses.
    options = {"protocol_whitelist": "file", "pattern_type": "none"}
    try:
        return av.open(f"file:{path.absolute()}", container_options=options, **_ANY_TAGS)
    except av.error.PermissionError as error:
        raise LipsignError(f"{path}: permission denied") from error
    except av.FFmpegError as error:
        raise LipsignError(f"{path}: not {wanted}, or cut off before its index") from error
