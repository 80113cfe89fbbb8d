import click

import kortdomino as kd
from kortdomino._common.safe_text import printable
from kortdomino.cli._options import players_option, variant_option


@click.command()
@players_option
@variant_option
def rules(players: int | None, variants: tuple[object, ...]) -> None:
    """Show each setting and which variant decided it."""
    click.echo(printable(kd.make_rules(players, variants=variants).explain()))
