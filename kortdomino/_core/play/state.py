"""The values that a position is made of: seats, turns, the history and the outcome."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from typing import Any, cast

import attrs
from attrs.validators import instance_of

from kortdomino._common.limits import MAX_PLAYERS, expect, whole_number
from kortdomino._common.phrases import counted, spaced
from kortdomino._core.json_forms import TurnDict, as_json
from kortdomino._core.pieces.hand import Hand
from kortdomino._core.pieces.pieces import Domino, as_dominoes
from kortdomino._core.pieces.sequences import TupleLike
from kortdomino._core.play.refusals import result_of
from kortdomino._core.rules.action_text import as_action
from kortdomino._core.rules.actions import Action, AnyAction, Match, Resignation, optional_domino
from kortdomino._core.rules.effects import AnyEffect, Effect
from kortdomino._core.unchecked import unchecked


@attrs.frozen(repr=False)
class Seat:
    """One player's pieces, including their secret hand.

    >>> kd.new_game(seed=7).seats[0]
    <Seat 5D 5S 6C 7H 10H; 0-3 1-4 1-6 4-6 5-5; 0 matched>
    """

    hand: Hand
    """The cards that it holds."""
    dominoes: tuple[Domino, ...]
    """The dominoes that are still to be matched, sorted."""
    matches: tuple[Match, ...] = ()
    """The matches that cleared its dominoes, oldest first."""
    skips: int = 0
    """How many of its next turns it will miss."""
    resigned: bool = False
    """Whether it has left the game. Its pieces stay where they are, out of play."""

    def __repr__(self) -> str:
        pieces = f"{self.hand or 'no cards'}; {spaced(self.dominoes) or 'no dominoes'}"
        return f"<Seat {pieces}; {len(self.matches)} matched>"


def _turn_number(number: int) -> int:
    return whole_number(number, "a turn's number", 1)


def _seat(seat: int) -> int:
    return whole_number(seat, "a seat", 0, MAX_PLAYERS - 1)


def _seats(seats: Iterable[int]) -> tuple[int, ...]:
    return tuple(map(_seat, seats))


def _actions(actions: Iterable[Action | str]) -> tuple[AnyAction, ...]:
    return tuple(map(as_action, [actions] if isinstance(actions, str) else actions))


def _effects(effects: Iterable[Effect]) -> tuple[AnyEffect, ...]:
    for effect in (given := tuple(effects)):
        expect(effect, Effect)
    return cast("tuple[AnyEffect, ...]", given)


def _dominoes(dominoes: Iterable[Domino | str]) -> tuple[Domino, ...]:
    return tuple(as_dominoes(dominoes))


def _resignations(pairs: Iterable[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    return tuple((_seat(seat), whole_number(count, "a count of actions")) for seat, count in pairs)


@attrs.frozen(repr=False)
class Turn:
    """One player's turn, as the whole table saw it. ``str`` gives its number, seat and moves.

    A game's turns are in `Game.history`. To make one yourself, give a number, a seat and actions.
    Actions and dominoes may be text, apart from a variant's own moves.

    >>> turn = kd.new_game(seed=7).after("trade 0-3").history[0]
    >>> turn, turn.turned_over
    (<Turn 1, seat 0: trade 0-3>, False)
    """

    number: int = attrs.field(converter=_turn_number)
    """The turn's place in the game, from 1."""
    player: int = attrs.field(converter=_seat)
    """The seat whose turn it is, from 0."""
    actions: tuple[AnyAction, ...] = attrs.field(default=(), converter=_actions)
    """What the player has done so far."""
    new_domino: Domino | None = attrs.field(default=None, converter=optional_domino)
    """The new domino, if the player traded one."""
    turned_over: bool = attrs.field(default=False, validator=instance_of(bool))
    """Whether the discard pile was turned over to become the foundation."""
    effects: tuple[AnyEffect, ...] = attrs.field(default=(), converter=_effects)
    """The effects that took place at the end of the turn, in order."""
    drawn_dominoes: tuple[Domino, ...] = attrs.field(default=(), converter=_dominoes)
    """The domino that each `effects.DrawDomino` drew."""
    skipped: bool = attrs.field(default=False, validator=instance_of(bool))
    """Whether the library passed for a seat that was skipped or had resigned."""
    resignations: tuple[tuple[int, int], ...] = attrs.field(default=(), converter=_resignations)
    """A pair for each resignation in this turn: the seat, and how many actions came before."""
    owners: tuple[int, ...] = attrs.field(default=(), converter=_seats)
    """For each match, the seat whose domino it cleared. It is the player's own seat, unless
    dominoes are shared."""

    def __attrs_post_init__(self) -> None:
        own_seat = [self.player for action in self.actions if isinstance(action, Match)]
        object.__setattr__(self, "owners", self.owners or tuple(own_seat))

    @property
    def moves(self) -> tuple[AnyAction | Resignation, ...]:
        """What the players chose in this turn, in order: the actions, and any resignations.

        A pass that the library made for a seat is left out.

        >>> kd.new_game(seed=7).after("match 1-4 5D").resign(0).history[0].moves
        (<match 1-4 5D>, Resignation(seat=0))
        """
        moves: list[AnyAction | Resignation] = [] if self.skipped else [*self.actions]
        for seat, actions_before in reversed(self.resignations):
            # The mover's own resignation takes the place of the pass that closed the turn.
            moves[actions_before : actions_before + (seat == self.player)] = [Resignation(seat)]
        return tuple(moves)

    def to_dict(self) -> TurnDict:
        """Return the turn as JSON data, ready for ``json.dumps``."""
        return cast(TurnDict, as_json(self))

    def __str__(self) -> str:
        moves = [
            f"seat {move.seat} resigns" if isinstance(move, Resignation) else str(move)
            for move in self.moves
        ]
        told = "skipped" if self.skipped else ", ".join(moves) or "to move"
        return f"Turn {self.number}, seat {self.player}: {told}"

    def __repr__(self) -> str:
        return f"<{self}>"


make_seat, make_turn = unchecked(Seat), unchecked(Turn)
empty_turn: Callable[[int, int], Turn] = lru_cache(maxsize=4096)(make_turn)
"""Returns the turn of this number and seat, before any move. All games can share these."""

_TURN_FIELDS = tuple(attrs.fields_dict(Turn))


def changed_turn(turn: Turn, **changes: Any) -> Turn:
    """Do as `attrs.evolve` does, but spare play the constructor's checks."""
    return make_turn(**{name: getattr(turn, name) for name in _TURN_FIELDS} | changes)


_PAGE = 16


@attrs.frozen(eq=False, repr=False)
class History(TupleLike[Turn]):
    """The finished turns. They are kept in pages, so that adding one does not copy them all."""

    _full_pages: tuple[tuple[Turn, ...], ...] = ()
    _last_page: tuple[Turn, ...] = ()

    def plus(self, turn: Turn) -> History:
        if len(self._last_page) < _PAGE:
            return _make_history(self._full_pages, (*self._last_page, turn))
        return _make_history((*self._full_pages, self._last_page), (turn,))

    def __len__(self) -> int:
        return len(self._full_pages) * _PAGE + len(self._last_page)

    def __iter__(self) -> Iterator[Turn]:
        return chain(*self._full_pages, self._last_page)

    def __reversed__(self) -> Iterator[Turn]:
        yield from reversed(self._last_page)
        for page in reversed(self._full_pages):
            yield from reversed(page)

    def _at(self, place: int) -> Turn:
        page, place = divmod(place, _PAGE)
        return (self._full_pages[page] if page < len(self._full_pages) else self._last_page)[place]

    def __repr__(self) -> str:
        return f"<history of {counted(len(self), 'turn')}>"


_make_history = unchecked(History)


class Ending(StrEnum):
    """The ways that a game ends.

    >>> kd.new_game(2).resign(0).outcome.ending
    <Ending.RESIGNED: 'resigned'>
    """

    WON = "won"
    """One or more seats won."""
    BLOCKED = "blocked"
    """Nobody can ever match again."""
    ROUND_LIMIT = "round-limit"
    """The last round was played, and nobody had finished."""
    RESIGNED = "resigned"
    """Everyone else resigned, so the remaining player or team wins.

    In a game with only one player or team, it means that they all resigned, and nobody wins.
    """


@attrs.frozen(repr=False)
class Outcome:
    """How a game ended.

    >>> outcome = kd.new_game(2).resign(0).outcome
    >>> outcome.winners, outcome.scores
    ((1,), (0, 1))
    """

    ending: Ending
    """Why the game is over."""
    winners: tuple[int, ...]
    """The seats that won, including their team-mates. It is empty if nobody won."""
    scores: tuple[int, ...] = ()
    """The points for each seat. Each winner gets 1, unless a variant awards points."""

    def __str__(self) -> str:
        return str(result_of(self.ending, self.winners))

    def __repr__(self) -> str:
        return f"<Outcome: {self}>"
