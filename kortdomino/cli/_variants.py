import click
from rich.padding import Padding
from rich.text import Text

import kortdomino as kd
from kortdomino._common.language import say
from kortdomino._common.safe_text import one_line
from kortdomino.cli._options import language_option
from kortdomino.cli._terminal import Terminal


@click.command()
@language_option
def variants(language: str | None) -> None:
    """List the installed variants."""
    terminal = Terminal(language or "en")
    for variant in kd.installed_variants(terminal.language):
        source = one_line(f"({variant.distribution} {variant.version})")
        terminal.console.print(
            Text.assemble((one_line(variant.name), "bold"), " ", (source, "dim"))
        )
        options = [
            name if default is None else f"{name}={default}"
            for name, default in variant.options.items()
        ]
        hooks = [hook.removeprefix("kortdomino_") for hook in variant.hooks]
        for label, text, style in [
            ("", variant.summary, ""),
            (say("broken: "), variant.error, "red"),
            (say("options: "), ", ".join(options), ""),
            (say("hooks: "), ", ".join(hooks), "dim"),
        ]:
            if text:
                line = Text(terminal.words(label) + one_line(text), style)
                terminal.console.print(Padding(line, (0, 0, 0, 2), expand=False))
