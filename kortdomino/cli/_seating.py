"""Who sits where and speaks what, and how that is kept in a record's meta."""

from collections.abc import Mapping, Sequence
from types import UnionType
from typing import Any

import attrs
import click

from kortdomino import render
from kortdomino._common.language import languages, say, translated
from kortdomino.cli._options import BUNDLED_BOTS, fill_seats

# A key of its own, so that resuming another app's game overwrites none of that app's meta.
_KEY = "kortdomino-play"


@attrs.frozen
class Seating:
    names: list[str]
    bots: list[str | None]
    """Each seat's bot by name, or None for a person."""


def new_seating(
    players: int, humans: int | None, names: Sequence[str], bots: Sequence[str], language: str
) -> Seating:
    humans = max(1, len(names)) if humans is None else humans
    if humans > players or len(names) > humans:
        raise click.UsageError(
            f"{players} seats cannot take {humans} people with {len(names)} names; "
            "check --players, --humans and --name"
        )
    seated = [*[None] * humans, *fill_seats(bots, players - humans)]
    called = [
        translated(say("Bot {seat}", seat=n) if bot else say("Player {seat}", seat=n), language)
        for n, bot in enumerate(seated)
    ]
    return _seating([*names, *called[len(names) :]], seated, language)


def saved_seating(
    meta: Mapping[str, object],
    players: int,
    humans: int | None,
    names: Sequence[str],
    bots: Sequence[str],
    language: str,
) -> Seating:
    """Seat the players of a saved game. What the user typed wins over what the file says."""
    saved = _per_seat(_own(meta).get("bots"), players, str | None)
    if saved is None or humans is not None:
        return new_seating(players, humans, names, bots, language)
    if bots:
        replacements = iter(fill_seats(bots, players - saved.count(None)))
        saved = [bot if bot is None else next(replacements) for bot in saved]
    elif foreign := [bot for bot in saved if bot is not None and bot not in BUNDLED_BOTS]:
        raise click.UsageError(
            f"this game was played with the bot {foreign[0][:80]!r}, and a file is never trusted "
            "to name code; choose its bots with --bot"
        )
    called, new_names = saved_names(meta, players, language), iter(names)
    called = [
        name if bot else next(new_names, name) for name, bot in zip(called, saved, strict=True)
    ]
    return _seating(called, saved, language)


def saved_names(meta: Mapping[str, object], players: int, language: str) -> list[str]:
    names = _per_seat(_own(meta).get("names", meta.get("names")), players, str)
    return [render.seat_name(seat, names, language=language) for seat in range(players)]


def saved_language(meta: Mapping[str, object]) -> str:
    return next((code for code in languages() if code == _own(meta).get("language")), "en")


def with_seating(meta: Mapping[str, object], seating: Seating, language: str) -> dict[str, object]:
    return {**meta, _KEY: {**attrs.asdict(seating), "language": language}}


def _own(meta: Mapping[str, object]) -> Mapping[str, object]:
    own = meta.get(_KEY)
    return own if isinstance(own, dict) else {}


def _seating(names: Sequence[str], bots: Sequence[str | None], language: str) -> Seating:
    shown = [render.seat_name(seat, names, language=language) for seat in range(len(bots))]
    return Seating(shown, list(bots))


def _per_seat(value: object, players: int, kind: type | UnionType) -> list[Any] | None:
    """Return a list from meta if it has the shape that `play` writes; other apps' may not."""
    if (
        isinstance(value, list)
        and len(value) == players
        and all(isinstance(x, kind) for x in value)
    ):
        return value
    return None
