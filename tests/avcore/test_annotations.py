import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from avcore.annotations import write_annotations
from avcore.errors import LipsignError
from avcore.subtitles import Timed, parse_subtitles

AWKWARD = 'say "<b>é</b>" & --> \x00go\n\nnow'
TIDY = 'say "<b>é</b>" & --> go now'
TIERS = {"words": [Timed("late", 3661.5, 3662, 0.25), Timed(AWKWARD, 0.04, 1.2)], "empty": []}


def elan_tiers(path):
    root = ElementTree.parse(path).getroot()
    times = {slot.get("TIME_SLOT_ID"): int(slot.get("TIME_VALUE")) for slot in root.iter("TIME_SLOT")}
    return {
        tier.get("TIER_ID"): [
            (times[a.get("TIME_SLOT_REF1")], times[a.get("TIME_SLOT_REF2")], a.findtext("ANNOTATION_VALUE"))
            for a in tier.iter("ALIGNABLE_ANNOTATION")
        ]
        for tier in root.iter("TIER")
    }


def test_text_stays_text_in_every_format(tmp_path):
    for name in ("a.json", "a.vtt", "a.TextGrid", "a.EAF"):
        write_annotations(tmp_path / name, TIERS, tmp_path / "videos" / "take one.mp4")
    assert [Timed(**row) for row in json.loads((tmp_path / "a.json").read_text())["tiers"]["words"]] == TIERS[
        "words"
    ]
    cues = parse_subtitles((tmp_path / "a.vtt").read_text(), "a.vtt")
    assert cues == [Timed(TIDY, 0.04, 1.2), Timed("late", 3661.5, 3662)]
    assert elan_tiers(tmp_path / "a.EAF") == {
        "words": [(40, 1200, TIDY), (3661500, 3662000, "late")],
        "empty": [],
    }
    assert 'RELATIVE_MEDIA_URL="./videos/take one.mp4"' in (tmp_path / "a.EAF").read_text()
    # Praat wants each tier covered from end to end.
    intervals = re.findall(
        r'xmin = (\S+)\s+xmax = (\S+)\s+text = "(.*)"', (tmp_path / "a.TextGrid").read_text()
    )
    assert [(float(start), float(end), text.replace('""', '"')) for start, end, text in intervals] == [
        (0, 0.04, ""),
        (0.04, 1.2, TIDY),
        (1.2, 3661.5, ""),
        (3661.5, 3662, "late"),
        (0, 3662, ""),
    ]


@given(st.lists(st.tuples(st.integers(0, 50), st.integers(1, 20)), max_size=12))
def test_overlapping_spans_are_all_kept_on_tiers_that_do_not_overlap(tmp_path_factory, spans):
    path = tmp_path_factory.mktemp("tiers") / "a.eaf"
    write_annotations(path, {"signs": [Timed("x", start, start + length) for start, length in spans]})
    tiers = elan_tiers(path).values()
    assert sorted((a // 1000, (b - a) // 1000) for tier in tiers for a, b, _ in tier) == sorted(spans)
    assert all(tier[n][1] <= tier[n + 1][0] for tier in tiers for n in range(len(tier) - 1))


def test_an_unknown_format_is_refused(tmp_path):
    with pytest.raises(LipsignError, match=r"\.TextGrid or \.eaf"):
        write_annotations(tmp_path / "a.doc", TIERS)
