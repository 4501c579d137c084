import shutil
from dataclasses import fields

import numpy as np
import pytest

from auslan_anim.avatar import Avatar, Body, cache, load_avatar
from auslan_anim.avatar.bake import bake
from auslan_anim.avatar.bake.makehuman import ANNY


@pytest.fixture
def new_home(tmp_path, monkeypatch):
    assets = ANNY.unpacked()
    shutil.copytree(assets, tmp_path / "assets" / assets.name)
    monkeypatch.setenv("LIPSIGN_HOME", str(tmp_path))
    return tmp_path


def in_a_new_process():
    cache._standard.cache_clear()
    cache._baked.cache_clear()
    return load_avatar()


def test_the_cache_holds_what_was_baked_and_is_rebuilt_when_damaged(new_home):
    baked = bake(Body())
    load_avatar()
    (stored,) = (new_home / "avatar").rglob("*.npz")
    whole = stored.read_bytes()
    stored.write_bytes(whole[:100_000] + bytes(1000) + whole[101_000:])
    rebuilt = in_a_new_process()
    shutil.rmtree(new_home / "assets")  # only the mended cache is left to read from
    for avatar in rebuilt, in_a_new_process():
        for name in {field.name for field in fields(Avatar)} - {"skeleton"}:
            assert np.array_equal(getattr(avatar, name), getattr(baked, name)), name
        assert np.array_equal(avatar.skeleton.tails_m, baked.skeleton.tails_m)
