"""The ``lipread`` command. Each subcommand imports what it needs when it runs, so that help is instant."""

from avcore.command import new_app, run
from lipread.cli import adapt, evaluate, features, live, read, record, track, train, view

app = new_app("Read speech from the lips in video.")
app.command("eval", cls=evaluate.Command)(evaluate.evaluate)
for command in (
    train.train,
    adapt.adapt,
    read.read,
    live.live,
    record.record,
    track.track,
    view.view,
    features.features,
):
    app.command()(command)


def main() -> None:
    """Run the command line."""
    run(app)
