"""``signread spot``"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from avcore.command import Jobs, JsonFlag, print_json
from avcore.options import FolderFps, Folds, SplitBy, TestCorpus, TimesOutput, UseCache, need_one_test

if TYPE_CHECKING:
    from avcore.batch import Batch
    from avcore.corpora import Take


def spot(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="VIDEO...", help="Videos, .pose files or tables to search.", show_default=False
        ),
    ] = None,
    examples: Annotated[
        list[Path] | None,
        typer.Option("--example", "-e", metavar="VIDEO", help="A take of the sign. Repeatable."),
    ] = None,
    corpus: Annotated[
        Path | None,
        typer.Option("--corpus", metavar="CORPUS", help="Examples: single signs, or timed sentences."),
    ] = None,
    signs: Annotated[
        list[str] | None,
        typer.Option(
            "--sign", metavar="NAME", help="A sign of the corpus to find, or the name of the examples."
        ),
    ] = None,
    face: Annotated[bool, typer.Option("--face/--no-face", help="Prune candidates by the face.")] = True,
    output: TimesOutput = None,
    evaluating: Annotated[bool, typer.Option("--eval", help="Measure spotting within the corpus.")] = False,
    split: SplitBy = None,
    test: TestCorpus = None,
    folds: Folds = 5,
    fps: FolderFps = 25.0,
    cache: UseCache = True,
    jobs: Jobs = None,
    as_json: JsonFlag = False,
) -> None:
    """Find signs in running signing, from one or a few examples."""
    need_one_test(split, test)
    if evaluating and (not corpus or paths or examples or signs or output):
        raise typer.BadParameter("--eval takes a --corpus, and no video, --example, --sign or --output")
    if not evaluating and (not paths or not (examples or corpus) or split or test):
        raise typer.BadParameter(
            "give a video to search, and --example or --corpus; --split and --test need --eval"
        )
    if output and len(paths or ()) > 1:
        raise typer.BadParameter("--output holds the times of one video")
    if examples and len(signs or ()) > 1:
        raise typer.BadParameter("the examples are of one sign, so give one --sign; use --corpus for several")

    from avcore.batch import Batch

    batch = Batch(fps, jobs, cache)
    if corpus and evaluating:
        from avcore.evaluation.trial import Protocol
        from signread.spotting import evaluate

        evaluation = evaluate(corpus, Protocol(split, test, folds), batch, face)
        print_json(evaluation.as_json()) if as_json else print(evaluation.summary())
    else:
        takes, wanted = _examples(examples or [], corpus, signs or [])
        _search(paths or [], takes, wanted, face, output, batch, as_json)


def _examples(examples: list[Path], corpus: Path | None, signs: list[str]) -> tuple[list["Take"], list[str]]:
    """The takes to learn from, and the signs to report. A corpus's other signs serve as contrast."""
    from avcore.corpora import Take, read_corpus
    from avcore.corpora.corpus import tidy_name
    from signread.recordings import KINDS

    wanted = [tidy_name(name) for name in signs or [path.name.partition(".")[0] for path in examples[:1]]]
    takes = [Take(path, wanted[0]) for path in examples]
    return [*takes, *(read_corpus(corpus, KINDS).training_takes if corpus else ())], wanted


def _search(
    paths: list[Path],
    takes: list["Take"],
    wanted: list[str],
    by_face: bool,
    output: Path | None,
    batch: "Batch",
    as_json: bool,
) -> None:
    from dataclasses import asdict

    from avcore.annotations import check_annotation_path, with_doubts, write_annotations
    from avcore.corpora import Take
    from signread.preparation import prepare
    from signread.spotting import SURE, learn

    if output:
        check_annotation_path(output, [*paths, *(take.path for take in takes)])
    spotter = learn(takes, batch)
    spotter.check(wanted)
    searched = prepare(
        [Take(path) for path in paths], lambda _, seen: spotter.find(seen, wanted, by_face), batch
    )
    rows = []
    for number, path in enumerate(paths):
        hits, problem = searched.values.get(number, []), searched.problems.get(number)
        found = [asdict(hit) | {"sure": hit.confidence >= SURE} for hit in hits]
        rows.append(
            {"path": str(path), "hits": found, "failed": bool(problem), "cause": problem and problem.cause}
        )
        if not (as_json or problem):
            print(f"{path}:" if hits else f"{path}: nothing found")
            for hit in hits:
                doubt = "" if hit.confidence >= SURE else ", not sure"
                print(f"  {hit.start_s:7.2f} to {hit.end_s:7.2f} s  {hit.text} ({hit.confidence:.2f}{doubt})")
        if output and not problem:
            write_annotations(output, {"signs": with_doubts(hits, SURE)}, path)
    if as_json:
        print_json(rows)
    if searched.problems:
        raise typer.Exit(1)
