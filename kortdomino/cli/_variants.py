import click
from rich.padding import Padding
from rich.text import Text

import kortdomino as kd
from kortdomino._common.safe_text import one_line
from kortdomino.cli._terminal import make_console


@click.command()
def variants() -> None:
    """List the installed variants."""
    console = make_console()
    for variant in kd.installed_variants():
        source = one_line(f"({variant.distribution} {variant.version})")
        console.print(Text.assemble((one_line(variant.name), "bold"), " ", (source, "dim")))
        options = [
            name if default is None else f"{name}={default}"
            for name, default in variant.options.items()
        ]
        hooks = [hook.removeprefix("kortdomino_") for hook in variant.hooks]
        for label, text, style in [
            ("", variant.summary, ""),
            ("broken: ", variant.error, "red"),
            ("options: ", ", ".join(options), ""),
            ("hooks: ", ", ".join(hooks), "dim"),
        ]:
            if text:
                line = Text(label + one_line(text), style)
                console.print(Padding(line, (0, 0, 0, 2), expand=False))
