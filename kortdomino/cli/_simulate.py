import json
from collections.abc import Sequence

import click
from rich.markup import escape
from rich.progress import Progress

import kortdomino as kd
from kortdomino import simulation
from kortdomino._common.safe_text import one_line, printable
from kortdomino.bots import BY_NAME
from kortdomino.cli import _options as options
from kortdomino.cli._terminal import make_console
from kortdomino.cli._user_code import fill_seats, find_bot, prints_to_stderr, rules_for


@click.command()
@options.simulation_options
def simulate(
    players: int | None,
    variants: tuple[object, ...],
    seed: int | None,
    bots: tuple[str, ...],
    games: int | None,
    workers: int | None,
    as_json: bool,
    rotate_start: bool,
) -> None:
    """Let bots play many games, and report who wins."""
    rules = rules_for(players, variants, None)
    bots, games = with_defaults(bots, games, [rules])
    report = run_with_bar(rules, bots, games, seed, workers, rotate_start)
    click.echo(to_json(report_data(report)) if as_json else printable(str(report)))


def with_defaults(
    bots: tuple[str, ...], games: int | None, rule_sets: Sequence[kd.Rules]
) -> tuple[tuple[str, ...], int]:
    """The greedy bot hardly ever plays a variant's own move. The planner does, but is slower."""
    if not bots and any(rules.extra_actions for rules in rule_sets):
        return ("planner",), games or 500
    return bots or ("greedy",), games or 2000


def run_with_bar(
    rules: kd.Rules,
    bots: Sequence[str],
    games: int,
    seed: int | None,
    workers: int | None,
    rotate_start: bool,
) -> simulation.Report:
    seated = list(map(find_bot, fill_seats(bots, rules.players)))
    if workers is None and not all(bot in BY_NAME.values() for bot in seated):
        workers = 1  # the user's own bot may keep state, or write files
    console = make_console(stderr=True)
    # No refresh thread: forking workers beside one could deadlock.
    bar = Progress(
        console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    )
    with bar, prints_to_stderr():
        task = bar.add_task(escape(one_line(str(rules))), total=games)
        return simulation.simulate(
            rules,
            seated,
            games=games,
            seed=seed,
            rotate_start=rotate_start,
            workers=workers,
            progress=lambda finished: bar.update(task, completed=finished, refresh=True),
        )


def to_json(data: object) -> str:
    """Write data as JSON, with null for the ends of an infinite interval."""
    return json.dumps(json.loads(json.dumps(data), parse_constant=lambda _: None), indent=2)


def report_data(report: simulation.Report) -> dict[str, object]:
    return {
        "players": report.rules.players,
        "variants": list(map(str, report.rules.variants)),
        "bots": list(report.wins_by_bot),
        "games": report.games,
        "seed": str(report.seed),
        "rotate_start": report.rotate_start,
        "rows": report.rows(),
        "lengths": report.lengths,
    }
