"""The ``signread`` command. Each subcommand imports what it needs when it runs, so that help is instant."""

from avcore.command import new_app, run
from signread.cli.desk import desk
from signread.cli.evaluate import evaluate
from signread.cli.grade import grade
from signread.cli.markers import markers
from signread.cli.pose import pose
from signread.cli.read import read
from signread.cli.spot import spot
from signread.cli.train import train
from signread.cli.translate import translate
from signread.cli.tutor import tutor

app = new_app("Recognise signing. No Deaf signer has reviewed it: it is not an interpreter.")
app.command("eval")(evaluate)
for command in (train, read, spot, markers, pose, translate, grade, tutor, desk):
    app.command()(command)


def main() -> None:
    """Run the command line."""
    run(app)
