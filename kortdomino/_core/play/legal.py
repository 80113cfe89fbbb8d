"""The sequence that holds the legal actions. `referee.py` decides what goes in it."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import overload

import attrs

from kortdomino._core.pieces.items import Items
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.rules.actions import (
    Action,
    ExtraAction,
    Match,
    TradeCards,
    TradeDomino,
    domino_trade_of,
    match_of,
    trade_of,
)
from kortdomino._core.rules.matcher import Rows, Ways
from kortdomino._core.rules.reading import read_action
from kortdomino._core.unchecked import unchecked
from kortdomino._errors import NotationError, quoted


@attrs.frozen(eq=False, repr=False)
class LegalActions(Items, Sequence[Action]):
    """The distinct legal actions, each made only when it is asked for.

    The order is fixed: matches by domino, card trades, domino trades, extra actions, and passing.
    Choices of cards go fewest first, then lowest first. ``in``, ``index`` and ``count`` take an
    action or its text.

    >>> legal = kd.new_game(seed=7).legal_actions()
    >>> len(legal), legal[0], "trade 5-5" in legal
    (43, <match 1-4 5D>, True)
    """

    _cards: tuple[Card, ...]
    _dominoes: tuple[Domino, ...]
    _table: tuple[Ways, ...]
    _rows: Rows
    _card_trades: Ways
    _domino_trades: tuple[Domino, ...]
    # Whatever is left, ready made. Under `veto_action` that is everything, matches too.
    _others: tuple[Action, ...]
    _match_count: int
    _length: int

    @property
    def matches(self) -> tuple[Match, ...]:
        """The matches alone. They come first in the sequence."""
        if not self._table:
            return self._others[: self._match_count]  # type: ignore[return-value]
        cards, found = self._cards, []
        for domino in self._dominoes if self._match_count else ():
            for pick in self._table[self._rows[domino._order]]:
                found.append(match_of(domino, pick(cards)))
        return tuple(found)

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Action, ...]: ...
    def __getitem__(self, index: int | slice) -> Action | tuple[Action, ...]:
        if type(index) is slice:
            return tuple(map(self.__getitem__, range(self._length)[index]))
        place = index - self._match_count
        if 0 <= place < len(self._card_trades):  # most actions are these
            return trade_of(self._card_trades[place](self._cards))
        if not -self._length <= index < self._length:
            raise IndexError(f"index {index} is outside the {self._length} legal actions")
        if index < 0:
            return self[index + self._length]
        if not self._table:
            return self._others[index]
        for domino in self._dominoes if place < 0 else ():
            picks = self._table[self._rows[domino._order]]
            if index < len(picks):
                return match_of(domino, picks[index](self._cards))
            index -= len(picks)
        place -= len(self._card_trades)
        if place < len(self._domino_trades):
            return domino_trade_of(self._domino_trades[place])
        return self._others[place - len(self._domino_trades)]

    def __iter__(self) -> Iterator[Action]:
        if not self._table:
            return iter(self._others)
        cards = self._cards
        return chain(
            self.matches,
            [trade_of(pick(cards)) for pick in self._card_trades],
            map(domino_trade_of, self._domino_trades),
            self._others,
        )

    def __contains__(self, action: object) -> bool:
        return self._place_of(action) is not None

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """Return an action's place in the sequence, or raise ``ValueError``."""
        place = self._place_of(value)
        if place is None or place not in range(len(self))[start:stop]:
            raise ValueError(f"{quoted(value)} is not among the legal actions")
        return place

    def _item(self, value: object) -> object:
        if isinstance(value, str):
            verbs = {action.verb: "" for action in self._others if type(action) is ExtraAction}
            with suppress(NotationError):
                return read_action(value, verbs)
        return value

    def _place_of(self, value: object) -> int | None:
        action = self._item(value)
        if type(action) is TradeCards and self._card_trades:  # bots ask this, and `match` is slow
            return self._find(action.cards, self._card_trades, self._match_count)
        match action:
            case Match(domino, cards) if domino in self._dominoes:
                place = self._dominoes.index(domino)
                ways = [self._table[self._rows[each._order]] for each in self._dominoes]
                return self._find(cards, ways[place], sum(map(len, ways[:place])))
            case TradeDomino(domino) if domino in self._domino_trades:
                first = self._match_count + len(self._card_trades)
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

    def __repr__(self) -> str:
        shown = ", ".join(map(str, islice(self, 4))) or "none"
        more = f" and {len(self) - 4} more" if len(self) > 4 else ""
        return f"<LegalActions: {shown}{more}>"


legal_actions_of = unchecked(LegalActions)


def listed(actions: tuple[Action, ...]) -> LegalActions:
    """Hold actions that are already made, and in order."""
    matches = bisect(actions, False, key=lambda action: type(action) is not Match)
    return legal_actions_of((), (), (), (), (), (), actions, matches, len(actions))


NO_ACTIONS = listed(())
