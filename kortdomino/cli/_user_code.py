"""Finding the variants and the bots that a user names, which may be code of their own."""

import os
import pkgutil
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import cast

import click

import kortdomino as kd
from kortdomino import render
from kortdomino.bots import BY_NAME, Bot

# A "+" starts another variant only before a name, and never as part of an option's value.
_ONE_VARIANT = re.compile(r"""(?:=\s*"(?:[^"\\]|\\.)*"|=\s*\+?|\+(?!\s*\w)|[^+])+""")
_IN_A_MODULE = re.compile(r"(?P<module>[\w.]+):(?P<name>[\w.]*)(?P<options>:.*)?")


@contextmanager
def prints_to_stderr() -> Iterator[None]:
    """Keep what the user's code prints out of a command's output, here and in any new process."""
    output = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(output, 1)
        os.close(output)


@prints_to_stderr()
def rules_for(players: int | None, variants: Iterable[object], language: str | None) -> kd.Rules:
    try:
        return kd.make_rules(players, variants=variants)
    except kd.KortdominoError as error:
        problem = render.describe_error(error, language=language or "en")
        raise click.ClickException(problem) from error


def variant_texts(texts: Iterable[str]) -> tuple[str, ...]:
    """Take "jokers+strict-kings" apart, but not "arithmetic:operations=*+-"."""
    return tuple(part.strip() for text in texts for part in _ONE_VARIANT.findall(text) or [text])


def split_variants(texts: Iterable[str]) -> tuple[object, ...]:
    """Return the variants that the user named, ready for `make_rules`."""
    return tuple(map(find_variant, variant_texts(texts)))


@prints_to_stderr()
def find_variant(text: str) -> object:
    """Import ``module:Class``, and leave a name as text. Never pass it a file's text."""
    if file := re.search(r"(\w+)\.py(?::(\w+))?$", text.partition("=")[0]):
        name = f"{file[1]}:{file[2] or 'YourClass'}"
        raise click.UsageError(f"name a variant as module:Class, such as {name}, from its folder")
    if not (parts := _IN_A_MODULE.fullmatch(text)):
        return text
    try:
        if not parts["name"] and _is_installed(parts["module"]):
            return text
        found = _imported("variant", f"{parts['module']}:{parts['name']}")
    except click.UsageError:
        if _is_installed(parts["module"]):  # "jokers:count" only lacks a value
            return text
        raise
    try:
        if not parts["options"]:
            return found() if isinstance(found, type) else found
        problem = "options cannot follow it"
    except (Exception, SystemExit) as error:
        problem = repr(error)
    raise click.UsageError(
        f"cannot make the variant {text!r}: {problem}; to set options, make an instance in the "
        "module and name that"
    )


def _is_installed(name: str) -> bool:
    try:
        kd.load_variant(name)
    except kd.VariantError:
        return False
    return True


def fill_seats(bots: Sequence[str], seats: int) -> list[str]:
    if len(bots) > seats:
        raise click.UsageError(f"{len(bots)} --bot given, but the seats for bots number {seats}")
    bots = list(map(_plain_name, bots))
    return [*bots, *[bots[-1] if bots else "greedy"] * (seats - len(bots))]


def _plain_name(name: str) -> str:
    short = name.strip().lower().removesuffix("_bot").removesuffix("-bot")
    return short if short in BY_NAME else name


@prints_to_stderr()
def find_bot(name: str) -> Bot:
    """Return the bot that the user named. It may import code, so never pass it a file's text."""
    if ":" not in name:
        if name in BY_NAME:
            return BY_NAME[name]
        choices = ", ".join(BY_NAME)
        raise click.UsageError(f"there is no bot {name!r}; use {choices} or module:function")
    found = _imported("bot", name)
    if not callable(found):
        raise click.UsageError(f"the bot {name!r} is not callable")
    return cast(Bot, found)


def _imported(what: str, name: str) -> object:
    # `python -m` looks in the current folder, and the installed command should act alike.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        return pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        raise click.UsageError(f"cannot load the {what} {name!r}: {error!r}") from error
