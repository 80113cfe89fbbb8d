"""Listing the legal actions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import overload

import attrs

from kortdomino._core.actions import (
    Action,
    Match,
    Pass,
    TradeCards,
    TradeDomino,
    match_of,
    parse_action,
    trade_of,
)
from kortdomino._core.matching import Picker, repeats_in, subsets
from kortdomino._core.pieces import Card, Domino
from kortdomino._core.rules import Rules
from kortdomino._errors import NotationError, quoted


# Every field is private, so it cannot be changed; `frozen` would only slow every move.
@attrs.define(eq=False, repr=False, on_setattr=attrs.setters.NO_OP)
class LegalActions(Sequence[Action]):
    """The distinct legal actions, each made only when it is asked for.

    The order is fixed: matches by domino, card trades, domino trades, and passing. Choices of
    cards go fewest first, then lowest first. ``in`` and ``index`` take an action or its text.
    """

    _cards: tuple[Card, ...]
    _dominoes: tuple[Domino, ...]
    _ways: list[tuple[Picker, ...]]
    _trades: tuple[Picker, ...]
    # Where the matches, the card trades, the domino trades and the whole sequence end.
    _ends: tuple[int, int, int, int]

    @property
    def matches(self) -> tuple[Match, ...]:
        """The matches alone. They come first in the sequence."""
        return tuple(
            [
                match_of(domino, pick(self._cards))
                for domino, picks in zip(self._dominoes, self._ways, strict=True)
                for pick in picks
            ]
        )

    def __len__(self) -> int:
        return self._ends[3]

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Action, ...]: ...
    def __getitem__(self, index: int | slice) -> Action | tuple[Action, ...]:
        matches_end, cards_end, dominoes_end, length = self._ends
        if isinstance(index, slice):
            return tuple(map(self.__getitem__, range(length)[index]))
        if not 0 <= index < length:
            if not -length <= index < 0:
                raise IndexError(f"index {index} is outside the {length} legal actions")
            index += length
        if index < matches_end:
            place = 0
            while index >= len(self._ways[place]):
                index -= len(self._ways[place])
                place += 1
            return match_of(self._dominoes[place], self._ways[place][index](self._cards))
        if index < cards_end:
            return trade_of(self._trades[index - matches_end](self._cards))
        if index < dominoes_end:
            return TradeDomino(self._dominoes[index - cards_end])
        return Pass()

    def __iter__(self) -> Iterator[Action]:
        return map(self.__getitem__, range(len(self)))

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
        matches_end, cards_end, dominoes_end, length = self._ends
        match action:
            case Match(domino, cards) if domino in self._dominoes:
                place = self._dominoes.index(domino)
                return self._find(cards, self._ways[place], sum(map(len, self._ways[:place])))
            case TradeCards(cards):
                return self._find(cards, self._trades, matches_end)
            case TradeDomino(domino) if domino in self._dominoes and cards_end < dominoes_end:
                return cards_end + self._dominoes.index(domino)
            case Pass() if dominoes_end < length:
                return dominoes_end
        return None

    def _find(self, cards: tuple[Card, ...], picks: tuple[Picker, ...], first: int) -> int | None:
        places = (place for place, pick in enumerate(picks, first) if pick(self._cards) == cards)
        return next(places, None)

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, LegalActions) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        shown = ", ".join(map(str, islice(self, 4))) or "none"
        more = f" and {len(self) - 4} more" if len(self) > 4 else ""
        return f"<LegalActions: {shown}{more}>"


NO_ACTIONS = LegalActions((), (), [], (), (0, 0, 0, 0))
_ONLY_PASS = LegalActions((), (), [], (), (0, 0, 0, 1))


def list_actions(
    rules: Rules,
    cards: tuple[Card, ...],
    dominoes: tuple[Domino, ...],
    has_matched: bool,
    has_boneyard: bool,
) -> LegalActions:
    """List what the mover may do, from nothing but what the mover can see."""
    if not dominoes or not (cards or has_boneyard):
        return _ONLY_PASS
    repeats: tuple[int, ...] = ()
    if rules._has_copies:
        repeats = repeats_in(cards)
        if repeats_in(dominoes):
            dominoes = tuple(dict.fromkeys(dominoes))
    ways = rules._ways_to_match(dominoes, cards, repeats, rules._max_total)
    matches_end = sum(map(len, ways))
    if has_matched:
        length = matches_end if rules.must_continue else matches_end + 1
        ends = (matches_end, matches_end, matches_end, length)
        return LegalActions(cards, dominoes, ways, (), ends)
    trades = subsets(len(cards), repeats)
    cards_end = matches_end + len(trades)
    length = cards_end + len(dominoes) if has_boneyard else cards_end
    return LegalActions(cards, dominoes, ways, trades, (matches_end, cards_end, length, length))
