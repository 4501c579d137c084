"""The ``signread`` command. Each subcommand imports what it needs when it runs, so that help is instant."""

from importlib import import_module
from importlib.util import find_spec

from avcore.command import new_app, run

app = new_app("Recognise signing. No Deaf signer has reviewed it: it is not an interpreter.")
app.callback()(lambda: None)
for name in ("evaluate", "train", "read", "spot", "markers", "pose", "translate", "grade", "tutor", "desk"):
    if find_spec(f"{__name__}.{name}"):
        app.command(name.replace("evaluate", "eval"))(getattr(import_module(f"{__name__}.{name}"), name))


def main() -> None:
    """Run the command line."""
    run(app)
