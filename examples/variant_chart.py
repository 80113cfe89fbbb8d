"""Chart what each bundled variant does to the game's length and to the first seat's edge.

It needs matplotlib.

    python examples/variant_chart.py docs/images/variants.svg
"""

import argparse

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import MultipleLocator, PercentFormatter

import kortdomino as kd
from kortdomino.bots import greedy_bot
from kortdomino.simulation import simulate

# House does nothing without an option, so it is shown with one.
VARIANTS = [
    "jokers",
    "deuces-wild",
    "no-wilds",
    "strict-kings",
    "double-nine",
    "solitaire",
    "equal-turns",
    "house:hand_size=6",
]


def main() -> None:
    parser = argparse.ArgumentParser(description="Chart the bundled variants.")
    parser.add_argument("output")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()

    tables = [kd.make_rules(), *(kd.make_rules(variants=[name]) for name in VARIANTS)]
    reports = [
        simulate(rules, greedy_bot, games=options.games, seed=1, workers=options.workers)
        for rules in tables
    ]
    figure = Figure(figsize=(8.5, 3.8), layout="constrained")
    length, edge = figure.subplots(1, 2, sharey=True)
    for axes, title, form, estimates in [
        (length, "Turns in a game", "{:.1f}", [each.mean_turns for each in reports]),
        (edge, "First seat's edge", "{:.1%}", [each.first_seat_edge for each in reports]),
    ]:
        values = [estimate.value for estimate in estimates]
        bars = axes.barh(
            ["standard", *VARIANTS],
            values,
            xerr=[estimate.high - estimate.value for estimate in estimates],
            color=["#8a939b", *["#2f8f62"] * len(VARIANTS)],
        )
        axes.bar_label(bars, [form.format(value) for value in values], padding=4)
        axes.set_title(title)
        axes.margins(x=0.24)
        axes.spines[["top", "right"]].set_visible(False)
    length.invert_yaxis()
    edge.xaxis.set_major_locator(MultipleLocator(0.05))
    edge.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.supxlabel(f"{options.games:,} games each between greedy bots; 95% intervals", size=9)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "kortdomino"}):
        figure.savefig(options.output, metadata={"Date": None})


if __name__ == "__main__":
    main()
