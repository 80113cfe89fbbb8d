"""The two commands that let bots play many games: `simulate` and `compare`."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click
from rich.markup import escape
from rich.progress import Progress

import kortdomino as kd
from kortdomino import simulation
from kortdomino._common.safe_text import one_line, printable
from kortdomino.bots import BY_NAME
from kortdomino.cli import _options as options
from kortdomino.cli import _user_code as user_code
from kortdomino.cli._terminal import make_console


@click.command()
@options.simulation_options
def simulate(players: int | None, variants: Sequence[object], as_json: bool, **run: Any) -> None:
    """Let bots play many games, and report who wins."""
    [report] = _reports_on([user_code.rules_for(players, variants, None)], **run)
    click.echo(_to_json(_report_data(report)) if as_json else printable(str(report)))


@click.command()
@click.argument("changes", nargs=-1, metavar="[VARIANT[+VARIANT]]...")
@options.simulation_options
def compare(
    changes: Sequence[str],
    players: int | None,
    variants: Sequence[object],
    as_json: bool,
    **run: Any,
) -> None:
    """Show what variants do to the game.

    The options describe the baseline game. Each argument adds one or more variants to the baseline,
    and that game is compared with it. If you give no argument, the game that --variant describes is
    compared with the standard game.

    Example: kortdomino compare jokers jokers+strict-kings
    """
    if changes:
        sets = [variants, *((*variants, *user_code.split_variants([change])) for change in changes)]
    elif variants:
        sets = [(), variants]
    else:
        raise click.UsageError("name a variant to compare, as in: kortdomino compare jokers")
    rule_sets = [user_code.rules_for(players, names, None) for names in sets]
    reports = list(_reports_on(rule_sets, **run))
    comparison, first = simulation.compare(*reports), reports[0]
    if as_json:
        data = {"reports": list(map(_report_data, reports)), "differences": comparison.rows()}
        click.echo(_to_json(data))
        return
    # The report names a bot for each seat, and a bot that has several seats is told once.
    seated, names = user_code.fill_seats(run["bots"], first.rules.players), dict[str, str]()
    for typed, name in zip(seated, first.wins_by_bot, strict=True):
        names.setdefault(typed, name)
    heading = f"{first.games:,} games each, seed {first.seed}"
    click.echo(printable(f"{heading}, played by {', '.join(names.values())}\n{comparison}"))


def _reports_on(
    rule_sets: Sequence[kd.Rules],
    bots: Sequence[str],
    games: int | None,
    seed: int | None,
    workers: int | None,
    rotate_start: bool,
) -> Iterator[simulation.Report]:
    """Play the same deals under each set of rules."""
    # The greedy bot hardly ever plays a variant's own move. The planner does, but is slower.
    if not bots and any(rules.extra_actions for rules in rule_sets):
        bots, games = ["planner"], games or 500
    games = games or 2000
    for rules in rule_sets:
        seated = list(map(user_code.find_bot, user_code.fill_seats(bots, rules.players)))
        if workers is None and not all(bot in BY_NAME.values() for bot in seated):
            workers = 1  # the user's own bot may keep state, or write files
        with _progress_bar(rules, games) as progress, user_code.prints_to_stderr():
            report = simulation.simulate(
                rules,
                seated,
                games=games,
                seed=seed,
                rotate_start=rotate_start,
                workers=workers,
                progress=progress,
            )
        seed = report.seed
        yield report


@contextmanager
def _progress_bar(rules: kd.Rules, games: int) -> Iterator[Callable[[int], None]]:
    console = make_console(stderr=True)
    is_hidden = not console.is_terminal
    # No refresh thread: forking workers beside one could deadlock.
    with Progress(console=console, transient=True, auto_refresh=False, disable=is_hidden) as bar:
        task = bar.add_task(escape(one_line(str(rules))), total=games)
        yield lambda finished: bar.update(task, completed=finished, refresh=True)


def _to_json(data: object) -> str:
    """Write data as JSON, with null for the ends of an infinite interval."""
    return json.dumps(json.loads(json.dumps(data), parse_constant=lambda _: None), indent=2)


def _report_data(report: simulation.Report) -> dict[str, object]:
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
