"""Every parser of ours, on mangled copies of a good file, gives a result or a `LipsignError`."""

import os
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

import vocab
from auslan_anim.translation import translate
from avcore.corpora import read_corpus
from avcore.errors import LipsignError
from avcore.subtitles import parse_subtitles
from signread.english import read_glosses, to_english
from signread.recordings import read_recording
from signread.tutor.lesson import load_lesson
from vocab.dictionary import Dictionary
from vocab.grammar import load_grammar
from vocab.notation.importing import to_sign
from vocab.notation.sources import transcriptions
from vocab.phrasebook import load_phrasebook, phrasebook_path
from vocab.signfile import load_sign

ROUNDS = int(os.environ.get("LIPSIGN_FUZZ_ROUNDS", 150))
SIGNS = Dictionary.open()
ODDITIES = [
    *"\n\t\x00 ,;:|\"'`()[]{}<>*+=/\\#&!%$@-.?é²٣ß\u2028\ufeff😀",
    *[
        "",
        "0",
        "-1",
        "1e999",
        "nan",
        "9" * 5000,
        "null",
        "true",
        "[]",
        "{}",
        "*a",
        "&a ",
        "\n  ",
        "\n- ",
        "(" * 2000,
    ],
]

HNS = """<sigml><hns_sign gloss="x"><hamnosys_nonmanual><hnm_eyebrows tag="RB"/></hamnosys_nonmanual>
<hamnosys_manual><hamsymmlr/><hamfist/><hamextfingeru/><hampalmd/><hamchest/><hamparbegin/><hammoveo/><hamarcu/>
<hamreplace/><hamextfingero/><hamparend/><hamrepeatfromstart/></hamnosys_manual></hns_sign></sigml>"""
GESTURAL = """<sigml><hamgestural_sign gloss="x"><sign_manual both_hands="true">
<handconfig handshape="flat" thumbpos="out" bend1="0 1 2" extfidir="u" palmor="d"/>
<location_bodyarm location="chest" side="right_at"/><rpt_motion repetition="fromstart">
<directedmotion direction="o" size="small" curve="u"/><circularmotion axis="o"/></rpt_motion>
</sign_manual></hamgestural_sign></sigml>"""


def import_all(path):
    return [to_sign(source) for source in transcriptions(path) if source.symbols]


def translate_file(path):
    return translate(path.read_text("utf-8"), SIGNS)


SAMPLES = {
    "sign.yaml": (load_sign, (Path(vocab.__path__[0]) / "signs/words/passport.yaml").read_text("utf-8")),
    "phrases.yaml": (
        load_phrasebook,
        phrasebook_path("airline").read_text("utf-8")[:1500].rpartition("\n")[0],
    ),
    "hamnosys.sigml": (import_all, HNS),
    "gestural.sigml": (import_all, GESTURAL),
    "hamnosys.csv": (
        import_all,
        "gloss,hamnosys\nx,\ue0e9\ue001\ue020\ue03c\ue052\ue0e2\ue089\ue0ba\ue0e3\ue0d8\n",
    ),
    "corpus.csv": (
        read_corpus,
        'path,text,speaker,start_s,end_s\na.mp4,"one two",s1,0.5,1.5\nb.mp4,two,s2,,\n',
    ),
    "subtitles.srt": (
        lambda path: parse_subtitles(path.read_text("utf-8"), path.name),
        "1\n00:00:01,500 --> 00:00:03,000\n<i>Go</i> 12\n\n2\n01:01.000 --> 01:02.250\nTea &amp; milk\n",
    ),
    "grammar.jsgf": (
        load_grammar,
        '#JSGF V1.0 UTF-8;\ngrammar a;\npublic <a> = [please] /* x */ "go to" <b>+ {tag};\n'
        "<b> = /2/ one | /0.5/ (two* <b>) | /1/ <NULL>; // y\n",
    ),
    "lesson.yaml": (
        lambda path: load_lesson(path, SIGNS),
        "version: 1\ntitle: A\nabout: B\nsigns:\n  - YES\n  - 2\nsentences: [Where is it?]\n",
    ),
    "glosses.txt": (
        lambda path: [to_english(each, SIGNS) for each in read_glosses(path.read_text("utf-8"))],
        "POSS2 WHERE?\nfs:IF PRO2 FEEL SICK, YESTERDAY TWO fs:BAG PRO1 fs:NOT WANT. TIME 7 FIVE DOLLAR",
    ),
    "frames.csv": (
        read_recording,
        "frame,timestamp,nose_x,nose_y,right_wrist_x,right_wrist_y,left_x,other\n"
        + "".join(f"{n},{n / 10},1,2,{n},4.5,,7\n" for n in range(4)),
    ),
    "english.txt": (
        translate_file,
        "Dr O'Neil's 3rd flight, QF12, didn't go at 7:45pm on 2/1/2027. If it's $1,250.50, pay 10%?",
    ),
}


def mangled(text, chance):
    pieces = re.findall(r"<[^<>]*/>|\w+|\W", text) if chance.random() < 0.5 else re.findall(r"\w+|\W", text)
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(pieces) + 1)
        pieces[start : start + chance.choice([0, 1, 1, 4])] = [
            chance.choice(chance.choice([ODDITIES, pieces or [""]]))
        ]
    return "".join(pieces)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_mangled_file_is_read_or_refused(name, tmp_path):
    (parse, text), path, chance = SAMPLES[name], tmp_path / name, random.Random(name)
    path.write_text(text, "utf-8")
    assert parse(path)
    for _ in range(ROUNDS):
        path.write_text(mangled(text, chance), "utf-8")
        with suppress(LipsignError):
            parse(path)
