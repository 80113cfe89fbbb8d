"""Who sits where, and how that is kept in a record's meta."""

from collections.abc import Iterable, Mapping
from itertools import count
from types import UnionType
from typing import Any

import attrs

import kortdomino as kd
from kortdomino import render
from kortdomino._common.language import language_code, languages, say, translated

# A key of its own, so that resuming another app's game overwrites none of that app's meta.
_KEY = "kortdomino-play"
_USUAL_BOT = "greedy"
_LONGEST_BEFORE_A_NUMBER = 21  # so that `seat_name` never cuts the number off


@attrs.frozen(init=False)
class Seating:
    """Who sits where, and how they like to play. Change one with ``attrs.evolve``.

    >>> from kortdomino import ui
    >>> seating = ui.Seating(["North", "", ""], [None, None, "planner"], "da")
    >>> seating.names, seating.people
    (('North', 'Spiller 1', 'Robot 2'), (0, 1))
    >>> ui.Seating.from_meta(seating.to_meta({}), players=3) == seating
    True

    Args:
        names: A name for each seat. A blank one becomes the usual name, such as "Player 0" or
            "Bot 1", and a usual name follows the language and the kind of player. A name that is
            repeated gets a number, as in "Sam" and "Sam 2".
        bots: For each seat, a bot's name, or ``None`` for a person.
        language: The players' language.
        practice: Whether they must work out the sums for themselves.

    Raises:
        RulesError: The two lists differ in length, or there is no such language.
    """

    names: tuple[str, ...]
    """Each seat's name, as `render.seat_name` shows it."""
    bots: tuple[str | None, ...]
    """Each seat's bot by name, or ``None`` for a person.

    A file can hold any name, so look it up in `bots.BY_NAME`, and never import it.
    """
    language: str
    """The language's code, such as ``"da"``."""
    practice: bool
    """Whether the game is for practising sums."""

    def __init__(
        self,
        names: Iterable[str],
        bots: Iterable[str | None],
        language: str = "en",
        practice: bool = False,
    ) -> None:
        if isinstance(names, str) or isinstance(bots, str):
            raise TypeError("names and bots must be lists, with one entry for each seat")
        given, seated = list(names), tuple(bots)
        if not all(isinstance(bot, str | None) for bot in seated):
            raise TypeError("give each bot by its name, such as 'greedy', or None for a person")
        if len(given) != len(seated):
            raise kd.RulesError(f"there are {len(given)} names for {len(seated)} seats")
        shown = [_name(seat, given, bot is not None, language) for seat, bot in enumerate(seated)]
        self.__attrs_init__(_told_apart(shown), seated, language_code(language), bool(practice))

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that have no bot."""
        return tuple(seat for seat, bot in enumerate(self.bots) if bot is None)

    @classmethod
    def from_meta(cls, meta: Mapping[str, object], players: int) -> "Seating":
        """Read what `to_meta` stored in a record's meta, or else the list in its ``"names"``.

        Whatever is missing or has another shape gets its default: one person in seat 0, greedy
        bots, English, and no practice.
        """
        own = meta.get(_KEY)
        saved = own if isinstance(own, dict) else {}
        names = _per_seat(saved.get("names"), players, str)
        bots = _per_seat(saved.get("bots"), players, str | None)
        return cls(
            names or _per_seat(meta.get("names"), players, str) or [""] * players,
            bots or [None, *[_USUAL_BOT] * (players - 1)],
            saved["language"] if saved.get("language") in languages() else "en",
            saved.get("practice") is True,
        )

    def to_meta(self, meta: Mapping[str, object]) -> dict[str, object]:
        """Return a copy of a record's meta, with this seating added under a key of its own."""
        own = attrs.asdict(self) | {"names": list(self.names), "bots": list(self.bots)}
        return {**meta, _KEY: own}


def _name(seat: int, names: list[str], is_bot: bool, language: str) -> str:
    person, bot = say("Player {seat}", seat=seat), say("Bot {seat}", seat=seat)
    usual = {translated(name, code) for name in (person, bot) for code in languages()}
    if names[seat].strip() in ("", *usual):
        return translated(bot if is_bot else person, language)
    return render.seat_name(seat, names, language=language)


def _told_apart(names: list[str]) -> tuple[str, ...]:
    for seat, name in enumerate(names):
        if name in names[:seat]:
            numbered = (f"{name[:_LONGEST_BEFORE_A_NUMBER]} {number}" for number in count(2))
            names[seat] = next(each for each in numbered if each not in names)
    return tuple(names)


def _per_seat(value: object, players: int, kind: type | UnionType) -> list[Any] | None:
    """Return a list from meta if it has the right shape. Another app's may not."""
    if not isinstance(value, list) or len(value) != players:
        return None
    return value if all(isinstance(each, kind) for each in value) else None
