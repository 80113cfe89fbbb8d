"""The sequence that holds the legal actions. `referee.py` decides what goes in it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import cast

import attrs

from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.pieces.sequences import TupleLike
from kortdomino._core.rules.action_text import read_action
from kortdomino._core.rules.actions import (
    AnyAction,
    ExtraAction,
    Match,
    TradeCards,
    TradeDomino,
    make_card_trade,
    make_domino_trade,
    make_match,
)
from kortdomino._core.rules.choices import Choices
from kortdomino._core.unchecked import unchecked
from kortdomino._errors import NotationError


@attrs.frozen(eq=False, repr=False)
class LegalActions(TupleLike[AnyAction]):
    """The legal actions in a position, as a sequence. No action is listed twice.

    The order is fixed. Matches come first, sorted by domino. Then come card trades, domino trades,
    extra actions and the pass. Within each group, fewer cards come before more, and lower cards
    before higher.

    Each action is made only when you read it. ``in``, ``index`` and ``count`` take an action or its
    text.

    >>> legal = kd.new_game(seed=7).legal_actions()
    >>> len(legal), legal[0], "trade 5-5" in legal
    (43, <match 1-4 5D>, True)
    """

    _length: int
    _match_count: int
    _hand: tuple[Card, ...] = ()
    _matches: tuple[tuple[Domino, Choices], ...] = ()
    """Each domino that can be matched, with the choices from the hand that match it."""
    _card_trades: Choices = ()
    _domino_trades: tuple[Domino, ...] = ()
    _ready_made: tuple[AnyAction, ...] = ()
    """Whatever follows those. If a veto has had to see every action, they are all here."""

    @property
    def matches(self) -> tuple[Match, ...]:
        """The matches alone. They come first in the sequence."""
        return cast("tuple[Match, ...]", tuple(islice(self, self._match_count)))

    def __len__(self) -> int:
        return self._length

    def _at(self, place: int) -> AnyAction:
        for domino, choices in self._matches:
            if place < len(choices):
                return make_match(domino, choices[place](self._hand))
            place -= len(choices)
        if place < len(self._card_trades):
            return make_card_trade(self._card_trades[place](self._hand))
        place -= len(self._card_trades)
        if place < len(self._domino_trades):
            return make_domino_trade(self._domino_trades[place])
        return self._ready_made[place - len(self._domino_trades)]

    def __iter__(self) -> Iterator[AnyAction]:
        for domino, choices in self._matches:
            for choose in choices:
                yield make_match(domino, choose(self._hand))
        for choose in self._card_trades:
            yield make_card_trade(choose(self._hand))
        yield from map(make_domino_trade, self._domino_trades)
        yield from self._ready_made

    def __contains__(self, value: object) -> bool:
        action = self._item(value)
        if isinstance(action, TradeCards) and self._card_trades:
            # From the end, because bots mostly ask about trading the whole hand.
            return any(choose(self._hand) == action.cards for choose in self._card_trades[::-1])
        if isinstance(action, TradeDomino) and self._domino_trades:
            return action.domino in self._domino_trades
        return action in (self.matches if isinstance(action, Match) else self._ready_made)

    def _ending_with(self, ready_made: Sequence[AnyAction]) -> "LegalActions":
        """Return the same matches and trades, followed by other ready-made actions."""
        length = self._length - len(self._ready_made) + len(ready_made)
        lazy = self._hand, self._matches, self._card_trades, self._domino_trades
        return make_legal_actions(length, self._match_count, *lazy, tuple(ready_made))

    def _item(self, value: object) -> object:
        if isinstance(value, str):
            verbs = {each.verb: "" for each in self._ready_made if isinstance(each, ExtraAction)}
            with suppress(NotationError):
                return read_action(value, verbs)
        return value

    def __repr__(self) -> str:
        shown = ", ".join(map(str, islice(self, 4))) or "none"
        more = f" and {len(self) - 4} more" if len(self) > 4 else ""
        return f"<LegalActions: {shown}{more}>"


make_legal_actions = unchecked(LegalActions)


def ready_made(actions: Sequence[AnyAction]) -> LegalActions:
    """Hold actions that have already been made, and that are in the right order."""
    match_count = sum(isinstance(action, Match) for action in actions)
    return make_legal_actions(len(actions), match_count, ready_made=tuple(actions))


NO_ACTIONS = ready_made(())
