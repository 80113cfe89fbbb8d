import click

from kortdomino import render
from kortdomino._common.safe_text import printable
from kortdomino.cli._options import players_option, rule_sheet_option, variant_option
from kortdomino.cli._terminal import Terminal
from kortdomino.cli._user_code import rules_for


@click.command()
@players_option
@variant_option
@rule_sheet_option
def rules(players: int | None, variants: tuple[object, ...], language: str | None) -> None:
    """Show each setting and the variant that decided it, or explain how to play."""
    chosen = rules_for(players, variants, language)
    if language is None:
        click.echo(printable(chosen.explain()))
    else:
        Terminal(language).tell(render.describe_rules(chosen, language=language))
