"""Synthetic pictures of the avatar holding a sign."""

from auslan_anim.avatar import Animation, load_avatar
from auslan_anim.motion import perform
from signread.synthesis.filming import Studio
from vocab.dictionary import SHIPPED, Dictionary

ALPHABET = Dictionary.read(SHIPPED / "alphabet")


def portrait(letter, markings, random):
    """The middle of a letter, in random colours and from a random viewpoint."""
    performance = perform([ALPHABET.find(letter)], markings)
    (span,), moving = performance.spans, performance.animation
    frame = round((span.start_s + span.end_s) / 2 * moving.fps)
    held = Animation(moving.fps, moving.rotations[[frame]], moving.morphs[[frame]])
    return next(Studio.random(random, 5).frames(load_avatar(), held)).rgb()
