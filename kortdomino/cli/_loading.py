"""Opening the game or series in a file, or in a pipe."""

import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

import kortdomino as kd
from kortdomino import records
from kortdomino._common.safe_text import one_line
from kortdomino.cli._user_code import prints_to_stderr
from kortdomino.series import Series

_READ_AT_MOST = 2**26  # past the limit for a record, so that an endless stream is refused


@prints_to_stderr()
def open_record(
    path: Path, variants: Sequence[object]
) -> tuple[kd.Game | Series, dict[str, object]]:
    """Return what a file holds, and its meta. It is read once, as a pipe can be."""
    if names := [variant for variant in variants if isinstance(variant, str)]:
        raise click.UsageError(
            f"the variants come from the file, so leave out --variant {names[0]}; "
            "only a module:Class must be named again"
        )
    with click.open_file(path, "rb") as file:
        data = file.read(_READ_AT_MOST)
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", kd.VariantVersionWarning)
            played = _game_or_series(data, variants)
    except kd.RecordError as error:
        if error.code is not kd.RecordErrorCode.UNKNOWN_VARIANT:
            raise
        advice = "a file is never trusted to name code, so name your own by --variant module:Class"
        raise click.ClickException(f"{error} ({advice})") from error
    for warning in caught:
        click.echo(f"Warning: {one_line(str(warning.message))}", err=True)
    used = _classes_in(current_game(played).rules, variants)
    if unused := [type(variant).__name__ for variant in variants if type(variant) not in used]:
        raise click.UsageError(f"the variants come from the file, and {unused[0]} is not in it")
    return played, records.read_meta(data)


def _game_or_series(data: bytes, variants: Sequence[object]) -> kd.Game | Series:
    try:
        return records.loads(data, variants=variants)
    except kd.RecordError as error:
        if error.code is not kd.RecordErrorCode.WRONG_KIND:
            raise
    return records.loads_series(data, variants=variants)


def current_game(played: kd.Game | Series) -> kd.Game:
    return played.game if isinstance(played, Series) else played


def games_in(series: Series) -> tuple[kd.Game, ...]:
    """Return the games that have been dealt, the current one last."""
    return series.finished_games if series.game.is_over else (*series.finished_games, series.game)


def _classes_in(rules: kd.Rules, own: Sequence[object]) -> set[type]:
    """Return the classes of the rules' variants, leaving out any that cannot be made again."""
    classes: set[type] = set()
    for entry in rules.to_dict()["variants"]:
        with suppress(kd.VariantError):
            classes.add(type(kd.load_variant(**entry, among=own)))
    return classes
