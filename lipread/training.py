"""Train a lip reader on a corpus, or adapt one to a new speaker."""

import logging
from collections.abc import Sequence
from pathlib import Path

from avcore.batch import Batch, run_all
from avcore.corpora import Take, read_corpus
from avcore.corpora.corpus import are_sentences
from avcore.errors import LipsignError
from avcore.evaluation.trial import Training
from lipread.model import LipModel
from lipread.preparation import kinds_for, prepare, prepare_to_learn, recorded_modality
from lipread.settings import FeatureSet, Modality, Region
from lipread.utterance import Frontend
from vocab.grammar import load_grammar, words_of

log = logging.getLogger(__name__)


def train(
    corpus: Path | str,
    *,
    feature_set: FeatureSet = FeatureSet.DEFAULT,
    region: Region = Region.AUTO,
    modality: Modality | None = None,
    grammar: Path | str | None = None,
    batch: Batch | None = None,
) -> Training[LipModel]:
    """Learn the words or sentences of `corpus`.

    With no `modality`, the model uses whatever the takes have. With no `grammar`, it infers one from them.
    """
    allowed = load_grammar(grammar) if grammar else None
    found = read_corpus(corpus, kinds_for(modality))
    takes = found.training_takes
    frontend = Frontend(feature_set, chosen_modality(takes, modality, Modality.BOTH))
    if frontend.modality == Modality.BOTH and not modality:
        log.info("The takes have sound, so the model will use it beside the lips")
    sentences = are_sentences(takes, allowed is not None)
    prepared = prepare_to_learn(takes, sentences, region, frontend, batch or Batch())
    (model,) = run_all(
        lambda numbers: prepared.fit(numbers, sentences, allowed), [list(prepared.utterances)], "Training"
    )
    return Training(
        model, model.words, len(prepared.utterances), tuple(prepared.problems.values()), found.strays
    )


def adapt(model: LipModel, corpus: Path | str, *, batch: Batch | None = None) -> Training[LipModel]:
    """A copy of `model` that reads the speaker of `corpus` better. One take of some of its words will do."""
    found = read_corpus(corpus, kinds_for(model.frontend.modality))
    learned = set(model.recogniser.hmms.learned)
    causes = {
        number: f"the model was trained on no take of {unknown[0]!r}"
        for number, take in enumerate(found.takes)
        if take.text not in learned
        and (unknown := [w for w in words_of(take.text) or [take.text] if w not in learned])
    }
    prepared = prepare(found.takes, model.region, model.frontend, batch or Batch()).without(causes)
    examples = [
        prepared.example(number, found.takes[number].text not in learned) for number in prepared.utterances
    ]
    if not examples:
        raise LipsignError(f"{corpus}: has no usable take of the model's words")
    (adapted,) = run_all(model.adapted, [examples], "Adapting")
    return Training(adapted, adapted.words, len(examples), tuple(prepared.problems.values()), found.strays)


def chosen_modality(takes: Sequence[Take], wanted: Modality | None, if_both: Modality) -> Modality:
    """The `wanted` modality, if `takes` have it; or else what they have, or `if_both` if that is both."""
    if wanted == Modality.VIDEO:
        return wanted
    recorded = recorded_modality(takes)
    if wanted and recorded == Modality.VIDEO:
        raise LipsignError(f"--modality {wanted} needs sound, but most of the takes have none")
    return wanted or (if_both if recorded == Modality.BOTH else recorded)
