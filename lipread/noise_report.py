"""Word error against noise, as a table and as a plot."""

from collections.abc import Mapping
from pathlib import Path

from avcore.errors import LipsignError
from avcore.files import atomic_path
from lipread.evaluation import LipEvaluation
from lipread.settings import Modality

# Okabe and Ito's colours, with a marker each for print.
_LINES = {
    Modality.AUDIO: ("sound", "#D55E00", "s"),
    Modality.VIDEO: ("lips", "#009E73", "^"),
    Modality.BOTH: ("sound and lips", "#0072B2", "o"),
}


def noise_table(evaluation: LipEvaluation) -> str:
    """A row for each level of noise, and a column for each modality."""
    levels, curves = _curves(evaluation)
    lines = ["word error" + "".join(f"{_LINES[modality][0]:>16}" for modality in curves)]
    for row, level in enumerate(levels):
        lines.append(f"{level:<10}" + "".join(f"{errors[row]:16.1%}" for errors in curves.values()))
    return "\n".join(lines)


def check_plot_path(path: Path | str) -> None:
    """Refuse a name that `plot_noise` would, before any slow work is done for it."""
    if Path(path).suffix.lower() not in (".png", ".svg", ".pdf"):
        raise LipsignError(f"{path}: a plot is written as .png, .svg or .pdf")


def plot_noise(path: Path | str, evaluation: LipEvaluation) -> None:
    """Draw a line for each modality."""
    from matplotlib.figure import Figure

    check_plot_path(path)
    levels, curves = _curves(evaluation)
    figure = Figure((6, 4), dpi=150, layout="constrained")
    axes = figure.subplots()
    for modality, errors in curves.items():
        label, colour, marker = _LINES[modality]
        axes.plot(
            levels, [100 * error for error in errors], color=colour, marker=marker, label=label, clip_on=False
        )
    axes.set_yscale("symlog", linthresh=1, linscale=0.4)
    ticks = [0, 1, 2, 5, 10, 20, 50, 100]
    axes.set_yticks(ticks, map(str, ticks))
    noise = "white noise" if evaluation.settings.get("noise", "white") == "white" else "recorded noise"
    axes.set(xlabel=f"Ratio of speech to {noise}", ylabel="Word error (%)", ylim=(0, 100))
    axes.grid(alpha=0.3)
    axes.legend()
    with atomic_path(path) as temporary:
        figure.savefig(temporary)


def _curves(evaluation: LipEvaluation) -> tuple[list[str], Mapping[Modality, list[float]]]:
    """The names of the levels from quiet to noisy, and each modality's word error at them."""
    results = evaluation.conditions
    levels = [None, *sorted({snr_db for _, snr_db in results if snr_db is not None}, reverse=True)]
    curves = {m: [results[m, level].wer for level in levels] for m in _LINES if (m, None) in results}
    return ["clean" if level is None else f"{level:g} dB" for level in levels], curves
