from collections.abc import Mapping, Sequence
from pathlib import Path

import attrs
import click

import kortdomino as kd
from kortdomino import records, render, ui
from kortdomino.cli import _options as options
from kortdomino.cli._loading import games_in, open_record
from kortdomino.cli._opening import show_title, show_variants
from kortdomino.cli._results import tell_game_number, tell_outcome, tell_totals, told_turns
from kortdomino.cli._table import show_table
from kortdomino.cli._terminal import Terminal
from kortdomino.cli._user_code import prints_to_stderr
from kortdomino.series import Series


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option(
    "--game",
    "number",
    type=click.IntRange(1),
    metavar="N",
    help="Show only this game of a series. Games are numbered from 1. Without this option, "
    "--turn and --svg use the last game.",
)
@click.option(
    "--turn",
    type=click.IntRange(0),
    metavar="N",
    help="Stop after this turn. Use 0 to see the deal.",
)
@click.option("--seat", type=int, metavar="N", help="Also show this seat's hand.")
@click.option(
    "--svg", type=options.FILE, help="Draw the position in this file. Use - for standard output."
)
@options.own_variant_option
@options.language_option
def replay(
    file: Path,
    number: int | None,
    turn: int | None,
    seat: int | None,
    svg: Path | None,
    variants: tuple[object, ...],
    language: str | None,
) -> None:
    """Show a saved game or series, turn by turn. To read standard input, use - as the FILE."""
    terminal = Terminal(language or "en")
    played, meta = open_record(file, variants)
    games = dict(enumerate(games_in(played) if isinstance(played, Series) else [played], 1))
    rules = games[1].rules
    names = _names_in(meta, rules.players, terminal.language)
    is_whole = number is None and turn is None
    if (last := number or len(games)) not in games:
        raise click.UsageError(f"--game must be at most {len(games)} for this file")
    if not is_whole:
        games = {last: games[last] if turn is None else _after_turn(games[last], turn)}
    view = games[last].view(seat)
    if svg is not None:
        is_the_record = svg.exists() and file.exists() and svg.samefile(file)
        if svg.is_file() and (svg.suffix.lower() != ".svg" or is_the_record):
            raise click.UsageError(f"--svg would overwrite {svg}, which is not a picture")
        picture = render.to_svg(view, names=names, language=terminal.language)
        with click.open_file(svg, "wb") as output:
            output.write(picture.encode())
            output.flush()  # so that click sees a closed pipe, and not Python as it exits
        return
    show_title(terminal, rules)
    show_variants(terminal, rules)
    for place, game in games.items():
        if isinstance(played, Series):
            tell_game_number(terminal, played, place)
        _tell_game(terminal, game, seat, names)
    if isinstance(played, Series) and is_whole:
        tell_totals(terminal, played, names)


def _names_in(meta: Mapping[str, object], players: int, language: str) -> Sequence[str]:
    """A record that says nothing of its players has seats, and not a person and some bots."""
    seating = ui.Seating.from_meta(meta, players)
    is_the_default = seating == ui.Seating.from_meta({}, players)
    was_never_saved = seating.to_meta(meta).keys() > meta.keys()
    if is_the_default and was_never_saved:
        return [render.seat_name(seat, language=language) for seat in range(players)]
    return attrs.evolve(seating, language=language).names


@prints_to_stderr()
def _after_turn(game: kd.Game, turn: int) -> kd.Game:
    if turn > len(game.history):
        raise click.UsageError(f"--turn must be at most {len(game.history)} for this game")
    # No position lies between a turn and the skipped turns that follow it.
    return next(moment for moment in records.replay(game) if len(moment.history) >= turn)


def _tell_game(terminal: Terminal, game: kd.Game, seat: int | None, names: Sequence[str]) -> None:
    if any(turn.moves for turn in (*game.history, game.turn)):
        show_table(terminal, next(records.replay(game)).view(seat), names)
    for turn, text in told_turns(terminal, game, names):
        terminal.tell(f"{turn.number:>3}. {text}")
    show_table(terminal, game.view(seat), names)
    tell_outcome(terminal, game, names)
