"""Who sits where and speaks what, and how that is kept in a record's meta."""

from collections.abc import Mapping, Sequence
from types import UnionType
from typing import Any

import attrs
import click

from kortdomino import render
from kortdomino._common.language import languages, say, translated
from kortdomino.cli._user_code import BUNDLED_BOTS, fill_seats

# A key of its own, so that resuming another app's game overwrites none of that app's meta.
_KEY = "kortdomino-play"


@attrs.frozen
class Seating:
    names: list[str]
    bots: list[str | None]
    """Each seat's bot by name, or None for a person."""


def saved_seating(
    meta: Mapping[str, object],
    players: int,
    humans: int | None,
    names: Sequence[str],
    bots: Sequence[str],
    language: str,
) -> Seating:
    """Seat the players. What the user typed wins, and the rest is as a saved game had it."""
    saved_bots = _per_seat(_own(meta).get("bots"), players, str | None)
    if humans is None and saved_bots is not None:
        people = [seat for seat, bot in enumerate(saved_bots) if bot is None]
    else:
        people = list(range(max(1, len(names)) if humans is None else humans))
    if len(people) > players or len(names) > len(people):
        raise click.UsageError(
            f"{players} seats cannot take {len(people)} people with {len(names)} names; "
            "check --players, --humans and --name"
        )
    bot_seats = [seat for seat in range(players) if seat not in people]
    seated = dict(zip(bot_seats, fill_seats(bots, len(bot_seats)), strict=True))
    if saved_bots and not bots:
        seated |= {seat: _trusted(saved_bots[seat]) for seat in bot_seats if saved_bots[seat]}

    called = [_usual_name(seat, seat in seated, language) for seat in range(players)]
    for seat, name in enumerate(_names_in(meta, players) or ()):
        # A name such as "Bot 2" goes with the kind of player, and any other stays with its seat.
        if name != _usual_name(seat, seat not in seated, saved_language(meta)):
            called[seat] = name
    for seat, name in zip(people, names, strict=False):
        called[seat] = name
    return Seating(
        [render.seat_name(seat, called, language=language) for seat in range(players)],
        [seated.get(seat) for seat in range(players)],
    )


def _usual_name(seat: int, is_bot: bool, language: str) -> str:
    name = say("Bot {seat}", seat=seat) if is_bot else say("Player {seat}", seat=seat)
    return translated(name, language)


def _trusted(saved_bot: str) -> str:
    if saved_bot not in BUNDLED_BOTS:
        raise click.UsageError(
            f"this game was played with the bot {saved_bot[:80]!r}, and a file is never trusted "
            "to name code; choose its bots with --bot"
        )
    return saved_bot


def _names_in(meta: Mapping[str, object], players: int) -> list[str] | None:
    return _per_seat(_own(meta).get("names", meta.get("names")), players, str)


def saved_names(meta: Mapping[str, object], players: int, language: str) -> list[str]:
    names = _names_in(meta, players)
    return [render.seat_name(seat, names, language=language) for seat in range(players)]


def saved_language(meta: Mapping[str, object]) -> str:
    return next((code for code in languages() if code == _own(meta).get("language")), "en")


def was_practice(meta: Mapping[str, object]) -> bool:
    return _own(meta).get("practice") is True


def with_seating(
    meta: Mapping[str, object], seating: Seating, language: str, is_practice: bool
) -> dict[str, object]:
    return {**meta, _KEY: {**attrs.asdict(seating), "language": language, "practice": is_practice}}


def _own(meta: Mapping[str, object]) -> Mapping[str, object]:
    own = meta.get(_KEY)
    return own if isinstance(own, dict) else {}


def _per_seat(value: object, players: int, kind: type | UnionType) -> list[Any] | None:
    """Return a list from meta if it has the shape that `play` writes; other apps' may not."""
    if (
        isinstance(value, list)
        and len(value) == players
        and all(isinstance(x, kind) for x in value)
    ):
        return value
    return None
