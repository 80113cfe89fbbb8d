from pathlib import Path

import click

from kortdomino import records, render
from kortdomino.cli._options import FILE
from kortdomino.cli._seating import saved_names
from kortdomino.cli._table import show_table
from kortdomino.cli._terminal import make_console, one_line


@click.command()
@click.argument("file", type=FILE)
@click.option(
    "--turn",
    type=click.IntRange(0),
    metavar="N",
    help="Stop after this turn; 0 is the deal.  [default: the last]",
)
@click.option("--seat", type=int, metavar="N", help="Show this seat's hand.  [default: none]")
@click.option(
    "--svg", type=FILE, help="Draw the last position into this file instead; - prints it."
)
def replay(file: Path, turn: int | None, seat: int | None, svg: Path | None) -> None:
    """Tell a saved game turn by turn."""
    game = records.load(file)
    names = saved_names(records.read_meta(file), game.rules.players)
    if turn is not None:
        if turn > len(game.history):
            raise click.UsageError(f"--turn must be at most {len(game.history)} for this game")
        game = next(moment for moment in records.replay(game) if len(moment.history) == turn)
    view = game.view(seat)
    if svg is not None:
        if svg.is_file() and (svg.suffix.lower() != ".svg" or svg.samefile(file)):
            raise click.UsageError(f"--svg would overwrite {svg}, which is not a picture")
        with click.open_file(svg, "wb") as picture:
            picture.write(render.to_svg(view, names=names).encode())
        return
    console = make_console()
    console.print(one_line(f"Kortdomino for {game.rules}"), style="bold")
    if played := [each for each in (*game.history, game.turn) if each.actions]:
        show_table(console, next(records.replay(game)).view(seat), names)
    for each in played:
        console.print(f"{each.number:>3}. {render.describe_turn(each, names=names)}")
    show_table(console, view, names)
    if game.outcome is not None:
        console.print(render.describe_outcome(game.outcome, names=names), style="bold green")
