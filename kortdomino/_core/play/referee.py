"""What is legal: listing the mover's actions, and refusing any other with a reason.

Both read the same conditions. Nothing here is given a piece that the mover cannot see, so no
refusal can name one.
"""

from collections.abc import Sequence
from typing import Protocol, assert_never

from kortdomino._core.pieces.pieces import Card, Domino, without_all
from kortdomino._core.play.legal import LegalActions, legal_actions_of, listed
from kortdomino._core.play.refusals import refusal
from kortdomino._core.play.turns import Turn
from kortdomino._core.rules.actions import (
    PASS,
    Action,
    AnyAction,
    ExtraAction,
    Match,
    Pass,
    TradeCards,
    TradeDomino,
    extra_of,
)
from kortdomino._core.rules.hooks import first_veto
from kortdomino._core.rules.matcher import Rows, Ways
from kortdomino._core.rules.rules import Rules
from kortdomino._core.rules.subsets import repeats_in, subsets_of_size
from kortdomino._errors import RefusalCode

Cards = tuple[Card, ...]
Dominoes = tuple[Domino, ...]

# Reading an enum's member is slow on Python 3.11, and these two are read on every move.
_MUST_PASS, _MAY_STOP = RefusalCode.MUST_PASS, RefusalCode.TRADE_AFTER_MATCH


class PublicSeat(Protocol):
    @property
    def dominoes(self) -> Dominoes: ...
    @property
    def resigned(self) -> bool: ...


class Position(Protocol):
    """The public part of a `Game` or a `View`."""

    @property
    def rules(self) -> Rules: ...
    @property
    def seats(self) -> Sequence[PublicSeat]: ...
    @property
    def turn(self) -> Turn: ...
    def _veto_view(self, unvetoed: LegalActions) -> object:
        """Return the mover's view for `veto_action`, in which these are the legal actions."""


def _bar(rules: Rules, dominoes: Dominoes, turn: Turn) -> RefusalCode | None:
    """Return why the mover may not spend the whole turn on one action, such as a trade."""
    if not dominoes:
        return _MUST_PASS
    if turn.actions:
        return RefusalCode.MUST_KEEP_MATCHING if rules.must_continue else _MAY_STOP
    return None


def list_actions(
    position: Position, hand: Cards, boneyard_size: int, ask_vetoes: bool = True
) -> LegalActions:
    rules, turn = position.rules, position.turn
    dominoes = position.seats[turn.player].dominoes
    repeats: tuple[int, ...] = ()
    if rules._has_copies:
        repeats = repeats_in(hand)
        if repeats_in(dominoes):
            dominoes = tuple(dict.fromkeys(dominoes))
    matcher = rules._matcher
    rows: Rows = matcher.rows
    table = matcher.table(hand, repeats)
    card_trades, matches = table[0], 0
    if rules._hooks.veto_match:
        table, rows = _unvetoed_table(rules, dominoes, hand, table, rows)
    for domino in dominoes:
        matches += len(table[rows[domino._order]])
    others: tuple[Action, ...] = ()
    if bar := _bar(rules, dominoes, turn):
        card_trades = ()
        domino_trades: Dominoes = ()
    else:
        domino_trades = dominoes if boneyard_size else ()
        if rules.extra_actions:
            others = _extras(position, hand, repeats, dominoes)
    length = matches + len(card_trades) + len(domino_trades) + len(others)
    if not length or bar is _MAY_STOP:  # U4
        others, length = (PASS,), length + 1
    legal = legal_actions_of(
        hand, dominoes, table, rows, card_trades, domino_trades, others, matches, length
    )
    return _unvetoed(position, legal) if rules._hooks.veto_action and ask_vetoes else legal


def _unvetoed_table(
    rules: Rules, dominoes: Dominoes, hand: Cards, table: tuple[Ways, ...], rows: Rows
) -> tuple[tuple[Ways, ...], Rows]:
    """Give each domino a row of its own, as `veto_match` can tell those of equal value apart."""
    own_table: list[Ways] = []
    own_rows = {}
    for domino in dominoes:
        ways = table[rows[domino._order]]
        own_rows[domino._order] = len(own_table)
        own_table.append(ways and rules._unvetoed(domino, hand, ways))
    return tuple(own_table), own_rows


def _unvetoed(position: Position, legal: LegalActions) -> LegalActions:
    actions = [*legal]
    passes = (actions.pop(),) if actions[-1] is PASS else ()
    # Listed in full, so that a hook which reads the list for each action does not remake it.
    view = position._veto_view(listed((*actions, *passes)))
    for hook in position.rules._hooks.veto_action:
        actions = hook.allowed(actions, view)
    return listed((*actions, *passes) or (PASS,))


def _extras(
    position: Position, hand: Cards, repeats: tuple[int, ...], dominoes: Dominoes
) -> tuple[Action, ...]:
    return tuple(
        [
            extra_of(form.verb, pick(hand), domino, seat)
            for form in position.rules.extra_actions
            for seats in [_other_seats(position) if form.seat else (None,)]
            for pick in subsets_of_size(form.cards, len(hand), repeats)
            for domino in (dominoes if form.domino else (None,))
            for seat in seats
        ]
    )


def _other_seats(position: Position) -> list[int]:
    mover = position.turn.player
    return [n for n, seat in enumerate(position.seats) if n != mover and not seat.resigned]


def check_action(
    action: AnyAction, position: Position, hand: Cards, boneyard_size: int
) -> list[Card]:
    """Return the cards that an action leaves in hand, or refuse it if `list_actions` lacks it."""
    rules, turn = position.rules, position.turn
    dominoes = position.seats[turn.player].dominoes
    bar = _bar(rules, dominoes, turn)
    if bar and type(action) is not Pass and (bar is _MUST_PASS or type(action) is not Match):
        raise refusal(bar)
    if type(action) is TradeCards:
        kept = _kept(hand, action.cards)
    elif type(action) is Match:
        _check_owns(dominoes, action.domino)
        kept = _kept(hand, action.cards)
        _check_sum(rules, action)
        if rules._hooks.veto_match:
            _refuse(first_veto(rules._hooks.veto_match, action.domino, action.cards, rules), action)
    elif type(action) is TradeDomino:
        _check_owns(dominoes, action.domino)
        if not boneyard_size:
            raise refusal(RefusalCode.EMPTY_BONEYARD)
        kept = [*hand]
    elif type(action) is ExtraAction:
        kept = _check_extra(action, position, hand, dominoes)
    elif type(action) is Pass:
        if action not in list_actions(position, hand, boneyard_size):
            raise refusal(bar or RefusalCode.CANNOT_PASS)
        return [*hand]
    else:
        assert_never(action)
    if rules._hooks.veto_action:
        view = position._veto_view(list_actions(position, hand, boneyard_size, ask_vetoes=False))
        _refuse(first_veto(rules._hooks.veto_action, action, view), action)
    return kept


def _refuse(veto: tuple[str, str] | None, action: Action) -> None:
    if veto is not None:
        variant, reason = veto
        code = RefusalCode.FORBIDDEN_BY_VARIANT
        raise refusal(code, action=str(action), variant=variant, reason=reason)


def _check_sum(rules: Rules, match: Match) -> None:
    matcher = rules._matcher
    if not matcher.adds_up(match.domino, match.cards):
        raise refusal(
            RefusalCode.WRONG_SUM,
            cards=list(map(str, match.cards)),
            totals=list(matcher.totals(match.cards)),
            added=matcher.only_adds,
            domino=str(match.domino),
            needed=list(rules.domino_values(match.domino)),
        )


def _check_extra(
    action: ExtraAction, position: Position, hand: Cards, dominoes: Dominoes
) -> list[Card]:
    forms = position.rules.extra_actions
    shape = action.verb, len(action.cards), action.domino is not None, action.seat is not None
    if shape not in [(form.verb, form.cards, form.domino, form.seat) for form in forms]:
        meant = [form for form in forms if form.verb == action.verb] or forms
        raise refusal(RefusalCode.UNKNOWN_ACTION, action=str(action), forms=list(map(str, meant)))
    if action.domino is not None:
        _check_owns(dominoes, action.domino)
    kept = _kept(hand, action.cards) if action.cards else [*hand]
    if action.seat is not None and action.seat not in _other_seats(position):
        raise refusal(RefusalCode.BAD_SEAT, seat=action.seat)
    return kept


def _check_owns(dominoes: Dominoes, domino: Domino) -> None:
    for own in dominoes:
        if own is domino:
            return
    owned = list(map(str, dominoes))
    raise refusal(RefusalCode.NOT_YOUR_DOMINO, domino=str(domino), dominoes=owned)


def _kept(hand: Cards, cards: Cards) -> list[Card]:
    if not cards:
        raise refusal(RefusalCode.NO_CARDS)
    try:
        return without_all(hand, cards)
    except LookupError as error:
        [card] = error.args
        raise refusal(RefusalCode.CARD_NOT_IN_HAND, card=str(card), held=hand.count(card)) from None
