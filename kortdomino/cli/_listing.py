"""The two commands that only show things: `rules` and `variants`."""

import click
from rich.padding import Padding
from rich.text import Text

import kortdomino as kd
from kortdomino import render
from kortdomino._common.language import say
from kortdomino._common.safe_text import one_line, printable
from kortdomino.cli import _options as options
from kortdomino.cli._terminal import Terminal
from kortdomino.cli._user_code import rules_for


@click.command()
@options.players_option
@options.variant_option
@options.rule_sheet_option
def rules(players: int | None, variants: tuple[object, ...], language: str | None) -> None:
    """Show each setting and the variant that decided it, or explain how to play."""
    chosen = rules_for(players, variants, language)
    if language is None:
        click.echo(printable(chosen.explain()))
    else:
        Terminal(language).tell(render.describe_rules(chosen, language=language))


@click.command()
@options.language_option
def variants(language: str | None) -> None:
    """List the installed variants."""
    terminal = Terminal(language or "en")
    for variant in kd.installed_variants(terminal.language):
        source = one_line(f"({variant.distribution} {variant.version})")
        heading = Text.assemble((one_line(variant.name), "bold"), " ", (source, "dim"))
        terminal.console.print(heading)
        defaults = [
            name if default is None else f"{name}={default}"
            for name, default in variant.options.items()
        ]
        hooks = [hook.removeprefix("kortdomino_") for hook in variant.hooks]
        for label, text, style in [
            ("", variant.summary, ""),
            (say("broken: "), variant.error, "red"),
            (say("options: "), ", ".join(defaults), ""),
            (say("hooks: "), ", ".join(hooks), "dim"),
        ]:
            if text:
                line = Text(terminal.words(label) + one_line(text), style)
                terminal.console.print(Padding(line, (0, 0, 0, 2), expand=False))
