"""The avatar as a faultless tracker would see it, and made-up signs for it to make."""

from auslan_anim.export import Staging
from auslan_anim.export.pose import pose_bytes
from auslan_anim.motion import perform
from signread.recordings import pose_recording
from signread.synthesis import track_of
from vocab.signfile import parse_sign


def made_up(gloss, *steps, face=""):
    form = "".join(f"\n  - {step}" for step in steps)
    return parse_sign(f"version: 1\ngloss: {gloss}\nlanguage: none\n{face and f'face: {face}'}\nform:{form}")


def pose_file(*signs, **options):
    return pose_bytes(perform(signs, **options).animation, Staging())


def acted(*signs, **options):
    return track_of(pose_recording(pose_file(*signs, **options)))
