"""Chart what each bundled variant does to the game's length and to the first seat's edge.

It needs matplotlib.

    python examples/variant_chart.py docs/images/variants.svg
"""

import argparse
import random

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import MultipleLocator, PercentFormatter

import kortdomino as kd
from kortdomino.bots import greedy_bot
from kortdomino.simulation import Report, simulate

# Each variant follows the standard game for as many players, where there is one.
TABLES = [
    (3, []),
    (3, ["jokers"]),
    (3, ["deuces-wild"]),
    (3, ["no-wilds"]),
    (3, ["wild-cards:ranks=2"]),
    (3, ["strict-kings"]),
    (3, ["short-deck"]),
    (3, ["up-to-ten"]),
    (3, ["no-singles"]),
    (3, ["double-nine"]),
    (3, ["arithmetic"]),
    (3, ["house:hand_size=6"]),
    (3, ["handicap:seat=0,cards=-1"]),
    (3, ["equal-turns"]),
    (3, ["take-discard"]),
    (3, ["action-cards"]),
    (3, ["open-hands"]),
    (3, ["pip-scoring"]),
    (3, ["fewest-pips"]),
    (3, ["cooperative"]),
    (4, []),
    (4, ["partners"]),
    (4, ["partners:share_dominoes=true"]),
    (1, ["solitaire"]),
]


def curious_bot(view: kd.View, rng: random.Random) -> kd.Action:
    """Try what a variant offers, which a greedy bot seldom does.

    It makes any match. With none, it takes any extra action half of the time, and is otherwise
    greedy.
    """
    legal = view.legal_actions()
    if legal.matches:
        return rng.choice(legal.matches)
    extras = [action for action in legal if isinstance(action, kd.ExtraAction)]
    return rng.choice(extras) if extras and rng.random() < 0.5 else greedy_bot(view, rng)


def label(names: list[str], report: Report) -> str:
    if not names:
        return f"standard, {report.rules}"
    points = sum(score.value for score in report.scores_by_seat)
    return "+".join(names) + (f" ({points:.0f} points a game)" if points else "")


def main() -> None:
    parser = argparse.ArgumentParser(description="Chart the bundled variants.")
    parser.add_argument("output")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()

    labels, reports = [], []
    for players, names in TABLES:
        rules = kd.make_rules(players, variants=names)
        report = simulate(rules, curious_bot, games=options.games, seed=1, workers=options.workers)
        labels.append(label(names, report))
        reports.append(report)
    figure = Figure(figsize=(4.4, 10), layout="constrained")  # narrow enough for a phone
    figure.get_layout_engine().set(w_pad=0.15)  # room for a wider font than matplotlib's own
    length, edge = figure.subplots(2, 1, sharey=True)
    for axes, title, form, estimates in [
        (length, "Turns in a game", "{:.1f}", [each.mean_turns for each in reports]),
        (edge, "First seat's edge", "{:.1%}", [each.first_seat_edge for each in reports]),
    ]:
        values = [each.value for each in estimates]
        below = [each.value - each.low for each in estimates]
        above = [each.high - each.value for each in estimates]
        colours = ["#2f8f62" if names else "#8a939b" for _, names in TABLES]
        bars = axes.barh(labels, values, xerr=[below, above], color=colours)
        axes.bar_label(bars, [form.format(value) for value in values], padding=4)
        axes.set_title(title)
        axes.margins(x=0.6, y=0.02)
        axes.spines[["top", "right"]].set_visible(False)
    length.invert_yaxis()
    edge.xaxis.set_major_locator(MultipleLocator(0.1))
    edge.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.supxlabel(f"{options.games:,} games each; 95% intervals", size=10)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "kortdomino"}):
        figure.savefig(options.output, metadata={"Date": None})


if __name__ == "__main__":
    main()
