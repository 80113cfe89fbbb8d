"""The sequence that holds the legal actions. `referee.py` decides what goes in it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import overload

import attrs

from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.rules.actions import (
    Action,
    Match,
    TradeCards,
    TradeDomino,
    domino_trade_of,
    match_of,
    trade_of,
)
from kortdomino._core.rules.matcher import Ways
from kortdomino._core.rules.reading import parse_action
from kortdomino._core.unchecked import unchecked
from kortdomino._errors import NotationError, quoted


@attrs.frozen(eq=False, repr=False)
class LegalActions(Sequence[Action]):
    """The distinct legal actions, each made only when it is asked for.

    The order is fixed: matches by domino, card trades, domino trades, and passing. Choices of
    cards go fewest first, then lowest first. ``in`` and ``index`` take an action or its text.
    """

    _cards: tuple[Card, ...]
    _dominoes: tuple[Domino, ...]
    _ways: tuple[Ways, ...]
    _card_trades: Ways
    _domino_trades: tuple[Domino, ...]
    _others: tuple[Action, ...]
    _matches_end: int
    _length: int

    @property
    def matches(self) -> tuple[Match, ...]:
        """The matches alone. They come first in the sequence."""
        cards, found = self._cards, []
        for domino, picks in zip(self._dominoes, self._ways, strict=True):
            for pick in picks:
                found.append(match_of(domino, pick(cards)))
        return tuple(found)

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Action, ...]: ...
    def __getitem__(self, index: int | slice) -> Action | tuple[Action, ...]:
        length = self._length
        if isinstance(index, slice):
            return tuple(map(self.__getitem__, range(length)[index]))
        if not 0 <= index < length:
            if not -length <= index < 0:
                raise IndexError(f"index {index} is outside the {length} legal actions")
            index += length
        if index < self._matches_end:
            place = 0
            while index >= len(self._ways[place]):
                index -= len(self._ways[place])
                place += 1
            return match_of(self._dominoes[place], self._ways[place][index](self._cards))
        index -= self._matches_end
        if index < len(self._card_trades):
            return trade_of(self._card_trades[index](self._cards))
        index -= len(self._card_trades)
        if index < len(self._domino_trades):
            return domino_trade_of(self._domino_trades[index])
        return self._others[index - len(self._domino_trades)]

    def __iter__(self) -> Iterator[Action]:
        yield from self.matches
        for pick in self._card_trades:
            yield trade_of(pick(self._cards))
        yield from map(domino_trade_of, self._domino_trades)
        yield from self._others

    def __contains__(self, action: object) -> bool:
        return self._place_of(action) is not None

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """Return an action's place in the sequence, or raise ``ValueError``."""
        place = self._place_of(value)
        if place is None or place not in range(len(self))[start:stop]:
            raise ValueError(f"{quoted(value)} is not among the legal actions")
        return place

    def _place_of(self, action: object) -> int | None:
        if isinstance(action, str):
            try:
                action = parse_action(action)
            except NotationError:
                return None
        match action:
            case Match(domino, cards) if domino in self._dominoes:
                place = self._dominoes.index(domino)
                return self._find(cards, self._ways[place], sum(map(len, self._ways[:place])))
            case TradeCards(cards) if self._card_trades:
                return self._find(cards, self._card_trades, self._matches_end)
            case TradeDomino(domino) if domino in self._domino_trades:
                first = self._matches_end + len(self._card_trades)
                return first + self._domino_trades.index(domino)
            case Action() if action in self._others:
                return self._length - len(self._others) + self._others.index(action)
        return None

    def _find(self, cards: tuple[Card, ...], picks: Ways, first: int) -> int | None:
        # From the end, because trading the whole hand is what bots ask about most.
        for place in range(len(picks) - 1, -1, -1):
            if picks[place](self._cards) == cards:
                return first + place
        return None

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, LegalActions) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        shown = ", ".join(map(str, islice(self, 4))) or "none"
        more = f" and {len(self) - 4} more" if len(self) > 4 else ""
        return f"<LegalActions: {shown}{more}>"


legal_actions_of = unchecked(LegalActions)
NO_ACTIONS = legal_actions_of((), (), (), (), (), (), 0, 0)
