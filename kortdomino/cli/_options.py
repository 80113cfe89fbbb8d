"""The options that mean the same in every command."""

import pkgutil
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import cast

import click

from kortdomino.bots import Bot, greedy_bot, planner_bot, random_bot

BUNDLED_BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot, "planner": planner_bot}
FILE = click.Path(dir_okay=False, path_type=Path)


def split_variants(texts: Iterable[str]) -> tuple[str, ...]:
    """Take "jokers+strict-kings" apart, but not "jokers:count=+4"."""
    return tuple(name for text in texts for name in re.split(r"(?<!=)\+", text))


players_option = click.option(
    "--players", type=int, metavar="N", help="How many seats.  [default: 3, if allowed]"
)
variant_option = click.option(
    "--variant",
    "variants",
    multiple=True,
    callback=lambda context, option, texts: split_variants(texts),
    metavar="NAME[:OPTIONS]",
    help="An installed variant, such as jokers or jokers:count=4. Repeatable.",
)
seed_option = click.option("--seed", type=int, metavar="N", help="Makes all chance repeatable.")
bot_option = click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="BOT",
    help="random, greedy, planner or module:function. Repeatable; the last one fills the "
    "remaining seats.  [default: greedy]",
)
_SIMULATION_OPTIONS = [
    players_option,
    variant_option,
    seed_option,
    bot_option,
    click.option(
        "--games", type=click.IntRange(1), default=2000, show_default=True, help="Games to play."
    ),
    click.option(
        "--workers", type=click.IntRange(1), default=1, show_default=True, help="Processes to use."
    ),
    click.option("--json", "as_json", is_flag=True, help="Print JSON, not a table."),
]


def simulation_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_SIMULATION_OPTIONS):
        command = option(command)
    return command


def fill_seats(bots: Sequence[str], seats: int) -> list[str]:
    if len(bots) > seats:
        raise click.UsageError(f"{len(bots)} --bot given, but the seats for bots number {seats}")
    bots = list(map(_plain_name, bots))
    return [*bots, *[bots[-1] if bots else "greedy"] * (seats - len(bots))]


def _plain_name(name: str) -> str:
    short = name.strip().lower().removesuffix("_bot").removesuffix("-bot")
    return short if short in BUNDLED_BOTS else name


def find_bot(name: str) -> Bot:
    """Return the bot that the user named. It may import code, so never pass it a file's text."""
    if ":" not in name:
        if name in BUNDLED_BOTS:
            return BUNDLED_BOTS[name]
        choices = ", ".join(BUNDLED_BOTS)
        raise click.UsageError(f"there is no bot {name!r}; use {choices} or module:function")
    # `python -m` looks in the current folder, and the installed command should act alike.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found = pkgutil.resolve_name(name)
    except Exception as error:
        raise click.UsageError(f"cannot load the bot {name!r}: {error!r}") from error
    if not callable(found):
        raise click.UsageError(f"the bot {name!r} is not callable")
    return cast(Bot, found)
