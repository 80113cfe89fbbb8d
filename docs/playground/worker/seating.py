"""Who plays in each seat. It is kept in a record's meta, as `kortdomino play` keeps it."""

import re
from typing import Any

import attrs

from kortdomino import bots, render

BOTS: dict[str, bots.Bot] = {
    "random": bots.random_bot,
    "greedy": bots.greedy_bot,
    "planner": bots.planner_bot,
}
_KEY = "kortdomino-play"
_USUAL_NAMES = {"en": ("Player", "Bot"), "da": ("Spiller", "Robot")}


@attrs.frozen
class Seating:
    names: list[str]
    bots: list[str | None]
    """Each seat's bot, or None for the one person."""
    language: str
    practice: bool

    @classmethod
    def read(cls, meta: dict[str, Any], players: int, language: str, practice: bool) -> "Seating":
        """The first person in a record plays here, and bots take every other seat."""
        saved = meta[_KEY] if isinstance(meta.get(_KEY), dict) else {}
        saved_bots, saved_names = (_per_seat(saved.get(key), players) for key in ("bots", "names"))
        person = saved_bots.index(None) if None in saved_bots else 0
        seated: list[str | None] = [bot if str(bot) in BOTS else "greedy" for bot in saved_bots]
        seated[person] = None
        names = [
            name if _is_own(name) else f"{_USUAL_NAMES[language][seat != person]} {seat}"
            for seat, name in enumerate(saved_names)
        ]
        return cls([render.seat_name(n, names) for n in range(players)], seated, language, practice)

    @property
    def person(self) -> int:
        return self.bots.index(None)

    def added_to(self, meta: dict[str, object]) -> dict[str, object]:
        return meta | {_KEY: attrs.asdict(self)}


def meta_for(bot: str, players: int) -> dict[str, object]:
    return {_KEY: {"bots": [None, *[bot] * (players - 1)]}}


def _per_seat(value: object, players: int) -> list[Any]:
    return value if isinstance(value, list) and len(value) == players else [None] * players


def _is_own(name: object) -> bool:
    """Say whether somebody chose this name. The usual ones follow the page's language."""
    usual = "|".join(word for words in _USUAL_NAMES.values() for word in words)
    return isinstance(name, str) and not re.fullmatch(rf"({usual}) \d+", name)
