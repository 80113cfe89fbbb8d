"""Seating the players as the command's options say, and otherwise as a saved game had them."""

from collections.abc import Sequence

import attrs
import click

from kortdomino import ui
from kortdomino.bots import BY_NAME
from kortdomino.cli._user_code import fill_seats


def reseated(
    saved: ui.Seating, humans: int | None, names: Sequence[str], bots: Sequence[str]
) -> ui.Seating:
    players, people = len(saved.bots), saved.people
    if humans is not None or len(names) > len(people):
        people = tuple(range(len(names) if humans is None else humans))
    if len(people) > players or len(names) > len(people):
        raise click.UsageError(
            f"{players} seats cannot take {len(people)} people with {len(names)} names; "
            "check --players, --humans and --name"
        )
    bot_seats = [seat for seat in range(players) if seat not in people]
    seated = dict(zip(bot_seats, fill_seats(bots, len(bot_seats)), strict=True))
    if not bots:
        seated |= {seat: _trusted(bot) for seat in bot_seats if (bot := saved.bots[seat])}
    called = dict(enumerate(saved.names)) | dict(zip(people, names, strict=False))
    return attrs.evolve(saved, names=called.values(), bots=map(seated.get, range(players)))


def _trusted(saved_bot: str) -> str:
    if saved_bot not in BY_NAME:
        raise click.UsageError(
            f"this game was played with the bot {saved_bot[:80]!r}, and a file is never trusted "
            "to name code; choose its bots with --bot"
        )
    return saved_bot
