import click

from kortdomino import simulation
from kortdomino._common.safe_text import printable
from kortdomino.cli import _options as options
from kortdomino.cli._simulate import report_data, run_with_bar, to_json, with_defaults
from kortdomino.cli._user_code import fill_seats, rules_for, split_variants


@click.command()
@click.argument("changes", nargs=-1, metavar="[VARIANT[+VARIANT]]...")
@options.simulation_options
def compare(
    changes: tuple[str, ...],
    players: int | None,
    variants: tuple[object, ...],
    seed: int | None,
    bots: tuple[str, ...],
    games: int | None,
    workers: int | None,
    as_json: bool,
    rotate_start: bool,
) -> None:
    """Show what variants do to the game.

    The options describe the baseline game. Each argument adds one or more variants to the baseline,
    and that game is compared with it. If you give no argument, the game that --variant describes is
    compared with the standard game.

    Example: kortdomino compare jokers jokers+strict-kings
    """
    if changes:
        sets = [variants, *((*variants, *split_variants([change])) for change in changes)]
    elif variants:
        sets = [(), variants]
    else:
        raise click.UsageError("name a variant to compare, as in: kortdomino compare jokers")
    rule_sets, reports = [rules_for(players, names, None) for names in sets], []
    bots, games = with_defaults(bots, games, rule_sets)
    for rules in rule_sets:
        reports.append(run_with_bar(rules, bots, games, seed, workers, rotate_start))
        seed = reports[0].seed
    comparison = simulation.compare(*reports)
    if as_json:
        data = {"reports": list(map(report_data, reports)), "differences": comparison.rows()}
        click.echo(to_json(data))
    else:
        # The report names a bot for each seat, and a bot that has several seats is told once.
        names: dict[str, str] = {}
        for typed, name in zip(
            fill_seats(bots, reports[0].rules.players), reports[0].wins_by_bot, strict=True
        ):
            names.setdefault(typed, name)
        heading = f"{games:,} games each, seed {seed}, played by {', '.join(names.values())}"
        click.echo(printable(f"{heading}\n{comparison}"))
