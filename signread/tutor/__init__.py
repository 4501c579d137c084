"""The Auslan tutor: watch a sign, try it before the camera, read it in a quiz, and review it when it is due.

Only `widgets` needs Qt. Nothing is imported here, so that looking up a `lesson` stays quick.
"""
