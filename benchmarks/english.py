"""English to glosses and back: what survives? ``--misses`` lists the sentences that lose something.

The checks read the two English texts with their own few rules, and use nothing of `signread.english`.
"""

import csv
import re
import sys
import time
from collections import Counter
from pathlib import Path

import jiwer
from lemminflect import getAllLemmas

from auslan_anim.translation import translate
from auslan_anim.translation.english.word import listed
from signread.english import read_glosses, to_english
from vocab.dictionary import Dictionary
from vocab.phrasebook import load_phrasebook

QUESTION_WORDS = listed("what where when why who whom whose which how")
NEGATIVES = listed("not no never none nothing nobody without cannot neither nor")
NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
SMALL_WORDS = listed(
    "a an the any some this that these those i me my mine you your yours yourself we us our he him his she"
    " her it its they them their am is are was were be been do does did have has had will would shall should"
    " can could may might must to of at on in into for with from by about up down out off over and or but if"
    " so as there anyone anything someone something just"
)
FRESH = "check-in, fresh"
CHECKS = ("type", "negation", "numbers", "content, same sign", "content, same word")


def words_of(text):
    text = text.lower().replace("can't", "can not").replace("won't", "will not").replace("n't", " not")
    return re.findall(r"[a-z]+", re.sub(r"'(s|re|ll|m|ve|d)\b", "", text))


def type_of(text):
    if not text.endswith("?"):
        return "statement"
    openings = {word for clause in text.split(",") for word in words_of(clause)[:1]}
    return "wh" if openings & QUESTION_WORDS else "yes-no"


def negations(text):
    """How many there are, leaving out a closing "isn't it?" and the answer "No,", which deny nothing."""
    return sum(word in NEGATIVES for word in words_of(re.sub(r", \w+n't \w+\?$|^No,", "", text)))


def numbers(text):
    """Each number, with its dollar sign or its half of the day."""
    text = re.sub(
        r"[a-z]+",
        lambda word: str(NUMBER_WORDS.index(w)) if (w := word[0]) in NUMBER_WORDS else w,
        text.lower(),
    )
    text = re.sub(r"([\d.]+) dollars?", r"$\1", re.sub(r"(?<=\d),(?=\d{3})", "", text))
    return Counter(re.findall(r"(\$?\d+(?:[.:]\d+)?) ?(am\b|pm\b)?", text))


def lemmas(word):
    return {word, *(lemma for found in getAllLemmas(word).values() for lemma in found)}


def lost_words(english, returned):
    kept = {lemma for word in words_of(returned) for lemma in lemmas(word)}
    other = SMALL_WORDS | NEGATIVES | {*NUMBER_WORDS, "pm", "dollars"}
    return [word for word in words_of(english) if word not in other and not lemmas(word) & kept]


def signs_of(text, dictionary):
    return [sign for sentence in translate(text, dictionary) for sign in sentence.signs]


def survivals(english, returned, dictionary):
    """Which of `CHECKS` hold. A word may return as another that has the same signs: evening as night."""
    lost, signs = lost_words(english, returned), signs_of(english, dictionary)
    again = {sign.label for sign in signs_of(returned, dictionary)}
    became = [{sign.label for sign in signs if word in words_of(" ".join(sign.words))} for word in lost]
    passed = (
        type_of(english) == type_of(returned),
        negations(english) == negations(returned),
        numbers(english) == numbers(returned),
        all(labels and labels <= again for labels in became),
        not lost,
    )
    return dict(zip(CHECKS, passed, strict=True))


def glossed(english, dictionary):
    return "\n".join(sentence.gloss for sentence in translate(english, dictionary))


def by_rule(line, dictionary):
    return " ".join(to_english(sentence, dictionary).text for sentence in read_glosses(line))


def word_for_word(line, dictionary):
    """The trivial answer: each sign's first keyword, in the signs' order."""

    def keyword(gloss):
        known = not gloss[1] and gloss[2] in dictionary and dictionary.find(gloss[2]).english
        return known[0] if known else gloss[2].lower()

    return re.sub(r"(fs:)?([A-Z][A-Z\d-]*)", keyword, line)


def phrasebook_sentences():
    books = map(load_phrasebook, ("airline", "hospital"))
    return list(dict.fromkeys(phrase.example for book in books for phrase in book.phrases))


def checkin_sentences():
    with Path(__file__).with_name("checkin_sentences.tsv").open(encoding="utf-8") as table:
        return [row["english"] for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)]


def main():
    dictionary = Dictionary.open()
    checkin = checkin_sentences()
    # The rules were written with the first two sets in view. The last is kept unread, so it lists no misses.
    sets = {"phrasebooks": phrasebook_sentences(), "check-in, seen": checkin[::2], FRESH: checkin[1::2]}
    for name, sentences in sets.items():
        lines = [glossed(each, dictionary) for each in sentences]
        for method in by_rule, word_for_word:
            start_s = time.process_time()
            returned = [method(line, dictionary) for line in lines]
            each_ms = 1000 * (time.process_time() - start_s) / len(lines)
            results = [survivals(*pair, dictionary) for pair in zip(sentences, returned, strict=True)]
            plain = [[" ".join(words_of(text)) or "-" for text in texts] for texts in (sentences, returned)]
            print(f"{name}, {len(lines)} sentences, {method.__name__}, {each_ms:.1f} ms each")
            for check in CHECKS:
                print(f"  {check}: {sum(result[check] for result in results)}")
            print(f"  the very same words: {sum(a == b for a, b in zip(*plain, strict=True))}")
            print(f"  word error rate: {jiwer.wer(*plain):.1%}")
            for english, line, text, result in zip(sentences, lines, returned, results, strict=True):
                if (
                    "--misses" in sys.argv
                    and name != FRESH
                    and method is by_rule
                    and not all(result.values())
                ):
                    print(f"    {english} | {line} | {text} | {[c for c in CHECKS if not result[c]]}")


if __name__ == "__main__":
    main()
