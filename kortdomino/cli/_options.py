"""The options that mean the same in every command."""

from collections.abc import Callable, Iterable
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
        help=f"{help} Repeatable.",
    )


def _language(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    try:
        return None if text is None else language_code(text)
    except kd.RulesError as error:
        raise click.BadParameter(str(error)) from error


players_option = click.option(
    "--players", type=int, metavar="N", help="How many seats.  [default: 3, if allowed]"
)
_ANY_VARIANT = "An installed variant, such as jokers or jokers:count=4, or module:Class."
variant_option = _variant_option(split_variants, _ANY_VARIANT)
variant_text_option = _variant_option(variant_texts, _ANY_VARIANT)
own_variant_option = _variant_option(
    split_variants, "The module:Class of a variant in the file that is not installed."
)
language_option = click.option(
    "--language",
    callback=_language,
    metavar="CODE",
    help=f"One of {', '.join(languages())}.  [default: en]",
)
rule_sheet_option = click.option(
    "--language",
    callback=_language,
    metavar="CODE",
    help=f"Print the rules for players instead, in one of {', '.join(languages())}.",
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
    click.option("--rotate-start", is_flag=True, help="Let the seats take turns to start."),
]


def simulation_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_SIMULATION_OPTIONS):
        command = option(command)
    return command
