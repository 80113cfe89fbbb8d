"""Seats, turns, the history of turns, and how a game came out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from typing import overload

import attrs

from kortdomino._common.words import counted, spaced
from kortdomino._core.pieces.pieces import Domino
from kortdomino._core.pieces.piles import Hand
from kortdomino._core.rules.actions import Action, Match
from kortdomino._core.unchecked import unchecked


@attrs.frozen(repr=False)
class Seat:
    """One player's pieces, the secret hand included."""

    hand: Hand
    """The cards held."""
    dominoes: tuple[Domino, ...]
    """The dominoes still to match, in order."""
    matches: tuple[Match, ...]
    """The matches made, oldest first."""

    def __repr__(self) -> str:
        pieces = f"{self.hand or 'no cards'}; {spaced(self.dominoes) or 'no dominoes'}"
        return f"<Seat {pieces}; {len(self.matches)} matched>"


@attrs.frozen(repr=False)
class Turn:
    """One player's turn, as the whole table saw it."""

    number: int
    """The turn's place in the game, from 1."""
    player: int
    """The seat whose turn it is, from 0."""
    actions: tuple[Action, ...]
    """What the player has done so far."""
    new_domino: Domino | None
    """The domino that a `TradeDomino` brought."""
    turned_over: bool
    """Whether the discard pile was turned over to become the foundation."""

    def __repr__(self) -> str:
        actions = ", ".join(map(str, self.actions)) or "to move"
        return f"<Turn {self.number}, seat {self.player}: {actions}>"


seat_of, turn_of = unchecked(Seat), unchecked(Turn)


@lru_cache(maxsize=4096)
def new_turn(number: int, player: int) -> Turn:
    return Turn(number, player, (), None, False)


_PAGE = 32


@attrs.frozen(repr=False)
class History(Sequence[Turn]):
    """Finished turns, kept in pages: adding one copies little, and nothing nests deeply."""

    _full_pages: tuple[tuple[Turn, ...], ...] = ()
    _last_page: tuple[Turn, ...] = ()

    def plus(self, turn: Turn) -> History:
        page = self._last_page
        if len(page) < _PAGE:
            return _history_of(self._full_pages, (*page, turn))
        return _history_of((*self._full_pages, page), (turn,))

    def __len__(self) -> int:
        return len(self._full_pages) * _PAGE + len(self._last_page)

    def __iter__(self) -> Iterator[Turn]:
        return chain(*self._full_pages, self._last_page)

    @overload
    def __getitem__(self, index: int) -> Turn: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Turn, ...]: ...
    def __getitem__(self, index: int | slice) -> Turn | tuple[Turn, ...]:
        if isinstance(index, slice):
            return tuple(map(self.__getitem__, range(len(self))[index]))
        if not -len(self) <= index < len(self):
            raise IndexError(f"index {index} is outside a history of {counted(len(self), 'turn')}")
        page, place = divmod(index % len(self), _PAGE)
        return (self._full_pages[page] if page < len(self._full_pages) else self._last_page)[place]

    def __repr__(self) -> str:
        return f"<history of {counted(len(self), 'turn')}>"


_history_of = unchecked(History)


class Ending(StrEnum):
    """The ways that a game ends."""

    WON = "won"
    """One or more seats won."""
    BLOCKED = "blocked"
    """Nobody can ever match again."""
    ROUND_LIMIT = "round-limit"
    """The last round went by with no winner."""


@attrs.frozen(repr=False)
class Outcome:
    """How a game ended."""

    ending: Ending
    """Why the game is over."""
    winners: tuple[int, ...]
    """The winning seats, in order; empty unless the game was won."""

    def __str__(self) -> str:
        if not self.winners:
            return f"no winner ({self.ending})"
        seats = "seat" if len(self.winners) == 1 else "seats"
        return f"won by {seats} {', '.join(map(str, self.winners))}"

    def __repr__(self) -> str:
        return f"<Outcome: {self}>"
