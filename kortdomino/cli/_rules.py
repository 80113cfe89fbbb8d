import click

import kortdomino as kd
from kortdomino import render
from kortdomino._common.safe_text import printable
from kortdomino.cli._options import players_option, rule_sheet_option, variant_option
from kortdomino.cli._terminal import Terminal


@click.command()
@players_option
@variant_option
@rule_sheet_option
def rules(players: int | None, variants: tuple[object, ...], language: str | None) -> None:
    """Show each setting and the variant that decided it, or explain how to play."""
    chosen = kd.make_rules(players, variants=variants)
    if language is None:
        click.echo(printable(chosen.explain()))
    else:
        Terminal(language).tell(render.describe_rules(chosen, language=language))
