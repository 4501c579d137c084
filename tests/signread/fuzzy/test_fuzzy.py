"""The fuzzy rules, on the avatar, whose signs are known from their entries, and on a made-up glove."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from auslan_anim.export.pose import pose_bytes
from auslan_anim.export.staging import Staging
from auslan_anim.motion import perform
from avcore.batch import Batch
from avcore.errors import LipsignError
from avcore.evaluation.kinds import Split
from avcore.evaluation.trial import Protocol
from signread.fuzzy import MODEL_FORMAT, FuzzyModel, evaluate
from signread.fuzzy.description import observe
from signread.fuzzy.rules import RuleTable, adapted, clauses
from signread.recordings import GLOVE_CHANNELS, Recording, pose_recording
from vocab.grades import best_term
from vocab.signfile import parse_sign

# Made up, and each unlike the first in one way.
FORMS = {
    "A": "dominant: point, fingers up, palm out, at chest, move right 20 cm",
    "SHAPE": "dominant: spread, fingers up, palm out, at chest, move right 20 cm",
    "PALM": "dominant: point, fingers up, palm in, at chest, move right 20 cm",
    "WAY": "dominant: point, fingers up, palm out, at chest, move left 20 cm",
    "BOTH": "both: point, fingers up, palm out, at chest, move right 20 cm",
}
ENTRIES = {
    name: parse_sign(f"version: 1\ngloss: {name}\nform:\n  - {form}\n") for name, form in FORMS.items()
}
BENDS = {"point": (1, 0, 1, 1, 1), "fist": (1, 1, 1, 1, 1), "flat": (0, 0, 0, 0, 0), "horns": (0, 0, 1, 1, 0)}
TERMS = st.fixed_dictionaries(dict.fromkeys("abc", st.floats(0.01, 1)))
DESCRIPTIONS = st.dictionaries(st.sampled_from("wxyz"), TERMS, min_size=1)


def performed(name, left_handed=False):
    return pose_recording(
        pose_bytes(perform([ENTRIES[name]], left_handed=left_handed).animation, Staging((480, 480)))
    )


def gloved(shape, swings=0, seed=0, side=0):
    """One hand rises 30 cm with its fingers up, swings from side to side, and rests. Its tracker drifts."""
    rng = np.random.default_rng(seed)
    up = np.interp(range(60), (4, 8, 30, 34), (0, 1, 1, 0))
    gloves = np.zeros((60, 2, 11)) + np.array([*rng.uniform(-0.2, 0.2, 3), 0.5, 0.5, 0.5, 0, 0, 0, 0, 0])
    gloves[:, side] += np.outer(up, [0, 0.3, 0, 0, 0.45, 0, *BENDS[shape]])
    gloves[8:30, side, 0] += 0.05 * np.sin(np.linspace(0, 2 * np.pi * swings, 22))
    gloves[..., 6:] += rng.normal(0, 0.03, (60, 2, 5))
    return Recording.of(np.arange(60) / 25, gloves=gloves)


@pytest.fixture(scope="module")
def model():
    signs = {"point": ("point", 0), "wag": ("point", 2), "fist": ("fist", 0)}
    takes = [(observe(gloved(*how, seed)).terms, name) for name, how in signs.items() for seed in range(4)]
    return FuzzyModel.fit(*zip(*takes, strict=True))


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_avatars_sign_is_described_as_its_entry_says(left_handed):
    seen = {part: best_term(terms) for part, terms in observe(performed("A", left_handed)).terms.items()}
    midway = {
        thing: seen[f"dominant hand's {thing} midway"] for thing in ("index", "ring", "pointing", "palm")
    }
    assert midway == {"index": "straight", "ring": "closed", "pointing": "up", "palm": "out"}
    assert "right" in seen["dominant hand's travel sideways"]
    assert seen["other hand"] == "at rest"


@pytest.mark.parametrize("name", FORMS)
def test_an_entry_matches_its_own_performance_best(name):
    assert FuzzyModel.of_entries(ENTRIES.values()).recognise(performed(name)).ranked[0][0] == name


def test_the_reasons_name_the_one_difference_from_the_rival():
    reasons = FuzzyModel.of_entries([ENTRIES["A"], ENTRIES["PALM"]]).recognise(performed("A")).reasons
    against = reasons[next(n for n, line in enumerate(reasons) if line.startswith("PALM matches")) + 1 :]
    assert against
    assert all("palm" in line and "is out, not in" in line for line in against)


@pytest.mark.parametrize("side", [0, 1])
def test_adapted_rules_tell_shape_and_movement_with_either_hand(model, side):
    assert model.recognise(gloved("fist", seed=9, side=side)).text == "fist"
    reading = model.recognise(gloved("point", 2, seed=9, side=side))
    assert reading.text == "wag"
    assert "index straight" in reading.reasons[0]
    assert any("movement is repeated, not made once" in line for line in reading.reasons)
    assert (reading.words[0].start_s, reading.words[0].end_s) == pytest.approx((8 / 25, 30 / 25), abs=0.1)


def test_it_is_not_sure_of_an_unknown_sign_or_of_none(model):
    assert model.recognise(gloved("flat")).doubt == "no rule fits"
    assert model.recognise(gloved("flat")[40:]).doubt == "no hand leaves its rest"
    assert model.recognise(Recording.of(np.arange(9) / 25)).doubt == "no hands, wrists or gloves"


@given(st.lists(DESCRIPTIONS, min_size=1, max_size=3), DESCRIPTIONS)
def test_a_match_is_the_geometric_mean_of_the_clauses_that_explain_it(takes, seen):
    rules = [adapted([take]) for take in takes]
    for rule, match in zip(rules, RuleTable(rules).matches(seen), strict=True):
        grades = [max(claim.grade, 0.03) for claim in clauses(rule, seen)]
        assert match == pytest.approx(np.prod(grades) ** (1 / len(grades)) if grades else 0)


@pytest.mark.parametrize("rules", [[], [["a", {"part": 1}]], [["a", {"part": {"term": "high"}}]]])
def test_a_damaged_model_is_refused(tmp_path, rules):
    MODEL_FORMAT.save(tmp_path / "model", {"rules": rules, "limits": [1, 1]}, {})
    with pytest.raises(LipsignError, match="damaged"):
        FuzzyModel.load(tmp_path / "model")


def test_the_commands_train_and_explain(command, tmp_path):
    header = ",".join(f"{side}_{channel}" for side in ("right", "left") for channel in GLOVE_CHANNELS)
    for shape in ("point", "horns"):
        (tmp_path / "corpus" / shape).mkdir(parents=True)
        for seed in range(3):
            take = tmp_path / "corpus" / shape / f"{seed}.csv"
            np.savetxt(
                take, gloved(shape, seed=seed).gloves.reshape(60, -1), "%.4f", ",", header=header, comments=""
            )
    command("signread", "train", tmp_path / "corpus", "--method", "fuzzy", "-o", tmp_path / "model")
    (row,) = json.loads(command("signread", "read", tmp_path / "model", take, "--json").stdout)
    assert row["text"] == "horns"
    assert "is out, not across" in row["reasons"][-1] or "is straight, not closed" in row["reasons"][-1]


def test_accuracy_on_22_glove_signs_by_day(corpora, tmp_path):
    paths = [path for path in corpora.glob("auslan/glove/*/*/*") if "alive" <= path.parent.name <= "girl"]
    rows = [f"{path},{path.parent.name},{path.parent.parent.name}" for path in sorted(paths)]
    (tmp_path / "22.csv").write_text("\n".join(["path,text,speaker", *rows]))
    score = evaluate(tmp_path / "22.csv", Protocol(Split.SPEAKERS), Batch(jobs=1)).score
    assert score.n == 462
    assert score.accuracy >= 0.9


def test_among_very_many_entries_the_best_is_ranked_but_not_named(monkeypatch):
    assert FuzzyModel.of_entries(ENTRIES.values()).recognise(performed("A")).text == "A"
    monkeypatch.setattr("signread.fuzzy.model.MOST_ENTRIES_NAMED", len(ENTRIES) - 1)
    reading = FuzzyModel.of_entries(ENTRIES.values()).recognise(performed("A"))
    assert (reading.text, reading.ranked[0][0]) == (None, "A")
