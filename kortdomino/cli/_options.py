"""The options that mean the same in every command."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import click

import kortdomino as kd
from kortdomino._common.language import language_code, languages
from kortdomino.cli._user_code import split_variants, variant_texts

Decorator = Callable[[Callable[..., None]], Callable[..., None]]

FILE = click.Path(dir_okay=False, path_type=Path)


def _variant_option(read: Callable[[Iterable[str]], object], help: str) -> Decorator:
    return click.option(
        "--variant",
        "variants",
        multiple=True,
        callback=lambda context, option, texts: read(texts),
        metavar="VARIANT",
        help=f"{help} You can repeat this option.",
    )


def _language(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    try:
        return None if text is None else language_code(text)
    except kd.RulesError as error:
        raise click.BadParameter(str(error)) from error


players_option = click.option(
    "--players", type=int, metavar="N", help="The number of players, including bots.  [default: 3]"
)
_ANY_VARIANT = (
    "Change the rules with a variant, such as jokers or jokers:count=4. For a variant of your own, "
    "write module:Class."
)
variant_option = _variant_option(split_variants, _ANY_VARIANT)
variant_text_option = _variant_option(variant_texts, _ANY_VARIANT)
own_variant_option = _variant_option(
    split_variants, "If the game uses a variant that is not installed, name it as module:Class."
)
_CODES = " or ".join(languages())
_language_option = partial(click.option, "--language", callback=_language, metavar="CODE")
language_option = _language_option(help=f"The language to use: {_CODES}.  [default: en]")
rule_sheet_option = _language_option(
    help=f"Print the rules for players instead, in this language: {_CODES}."
)
seed_option = click.option(
    "--seed", type=int, metavar="N", help="A number from 0 up. The same seed gives the same deals."
)
_bot_option = partial(click.option, "--bot", "bots", multiple=True, metavar="BOT")
_ANY_BOT = (
    "The bot for the next free seat: random, greedy, planner, or module:function for your own. "
    "You can repeat this option. The last bot fills all the remaining seats."
)
bot_option = _bot_option(help=f"{_ANY_BOT}  [default: greedy]")
_SIMULATION_OPTIONS = [
    players_option,
    variant_option,
    seed_option,
    _bot_option(help=f"{_ANY_BOT}  [default: greedy, or planner if a variant adds a move]"),
    click.option(
        "--games",
        type=click.IntRange(1),
        metavar="N",
        help="How many games to play.  [default: 2000, or 500 if the planner plays by default]",
    ),
    click.option(
        "--workers",
        type=click.IntRange(1),
        metavar="N",
        help="How many processes to use.  [default: 1 with a bot of your own; otherwise one for "
        "each core, up to 8, if the run is long]",
    ),
    click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table."),
    click.option("--rotate-start", is_flag=True, help="Let each seat in turn start a game."),
]


def simulation_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_SIMULATION_OPTIONS):
        command = option(command)
    return command
