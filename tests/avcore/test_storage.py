import hashlib
import pickle
import shutil
import zipfile

import numpy as np
import pytest

from avcore import archive, assets
from avcore.archive import ArchiveFormat
from avcore.assets import Wheel
from avcore.cache import Cache
from avcore.errors import LipsignError

FORMAT = ArchiveFormat("test model", 2)


def test_other_kinds_later_versions_and_oversized_files_are_named(tmp_path, monkeypatch):
    path = tmp_path / "model"
    ArchiveFormat("sign model", 1).save(path, {}, {})
    with pytest.raises(LipsignError, match="is a sign model, not a test model"):
        FORMAT.load(path)
    ArchiveFormat("test model", 3).save(path, {}, {})
    with pytest.raises(LipsignError, match="version 3; upgrade"):
        FORMAT.load(path)
    monkeypatch.setattr(archive, "MOST_BYTES", 10)
    with pytest.raises(LipsignError, match="past the limit"):
        FORMAT.load(path)


def test_pickles_are_never_loaded(tmp_path):
    (tmp_path / "plain").write_bytes(pickle.dumps({}))
    FORMAT.save(tmp_path / "inside", {}, {"thing": np.array([{}], object)})
    for name in ("plain", "inside"):
        with pytest.raises(LipsignError, match="is not a test model"):
            FORMAT.load(tmp_path / name)


def test_a_damaged_cache_entry_is_a_miss_or_unharmed(tmp_path):
    cache, values = Cache(tmp_path), np.arange(40)
    cache.put("key", {"values": values})
    (entry,) = tmp_path.iterdir()
    whole = entry.read_bytes()
    assert cache.get("other") is None
    assert cache.get("key")["values"].tolist() == values.tolist()
    for place in range(len(whole)):
        entry.write_bytes(whole[:place] + bytes([whole[place] ^ 0x11]) + whole[place + 1 :])
        if found := cache.get("key"):
            assert list(found) == ["values"] and found["values"].tolist() == values.tolist()


def test_a_wheel_is_checked_and_fetched_once(tmp_path, monkeypatch):
    source = tmp_path / "thing.whl"
    with zipfile.ZipFile(source, "w") as wheel:
        wheel.writestr("thing/model.bin", "weights")
        wheel.writestr("thing/code.py", "")
    monkeypatch.setenv("LIPSIGN_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(
        Wheel, "_download", lambda self, into: shutil.copy(source, into) and into / source.name
    )
    with pytest.raises(LipsignError, match="wrong SHA-256"):
        Wheel("thing", "1", "0" * 64, ("*.bin",)).unpacked()

    good = Wheel("thing", "1", hashlib.sha256(source.read_bytes()).hexdigest(), ("*.bin",))
    assert [path.name for path in (good.unpacked() / "thing").iterdir()] == ["model.bin"]
    source.unlink()
    assert (good.unpacked() / "thing/model.bin").read_text() == "weights"


@pytest.mark.parametrize("harm", [lambda file: file.write_text("weighta"), lambda file: file.unlink()])
def test_a_damaged_asset_is_made_again(tmp_path, monkeypatch, harm):
    monkeypatch.setenv("LIPSIGN_HOME", str(tmp_path))

    def asset():
        monkeypatch.setattr(assets, "_checked", set())  # as in a new process
        return assets.made_once("thing", lambda folder: (folder / "model").write_text("weights")) / "model"

    harm(asset())
    assert asset().read_text() == "weights"
