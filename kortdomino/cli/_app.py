"""The group of commands, and the one place where errors become a line of text."""

import errno
import io
import os
import sys
from collections.abc import Sequence

import click

import kortdomino as kd
from kortdomino._common.safe_text import one_line
from kortdomino.cli._listing import rules, variants
from kortdomino.cli._play import play
from kortdomino.cli._replay import replay
from kortdomino.cli._simulate import compare, simulate

_INTERRUPTED = 130


@click.group(
    commands=[play, simulate, compare, replay, variants, rules],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(kd.__version__, prog_name="kortdomino")
@click.pass_context
def app(context: click.Context) -> None:
    """Play and study Kortdomino, the race to match dominoes with playing cards."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def run(arguments: Sequence[str]) -> int:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app.main(arguments, "kortdomino", standalone_mode=False)
    except click.Abort:
        return _INTERRUPTED
    except click.ClickException as error:
        return _fail(error.format_message(), error.exit_code)
    except kd.KortdominoError as error:
        return _fail(str(error))
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename:
            # The output's pipe is closed. Click keeps quiet about that on other systems.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 1
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except Exception as error:
        return _fail(f"{type(error).__name__}: {error}")
    return 0


def _fail(message: str, status: int = 1) -> int:
    click.echo(f"Error: {one_line(message)}", err=True)
    return status
