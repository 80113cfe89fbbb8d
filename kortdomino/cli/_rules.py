import click

import kortdomino as kd
from kortdomino.cli._options import players_option, variant_option
from kortdomino.cli._terminal import printable


@click.command()
@players_option
@variant_option
def rules(players: int | None, variants: tuple[object, ...]) -> None:
    """Show each setting and which variant decided it."""
    click.echo(printable(kd.make_rules(players, variants=variants).explain()))
