"""The ``lipread`` command. Each subcommand imports what it needs when it runs, so that help is instant."""

from importlib import import_module
from importlib.util import find_spec

from avcore.command import new_app, run

app = new_app("Read speech from the lips in video.")
for name in ("evaluate", "train", "adapt", "read", "live", "record", "track", "view", "features"):
    if find_spec(f"{__name__}.{name}"):
        app.command(name.replace("evaluate", "eval"))(getattr(import_module(f"{__name__}.{name}"), name))


def main() -> None:
    """Run the command line."""
    run(app)
