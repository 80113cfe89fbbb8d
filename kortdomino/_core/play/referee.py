"""What is legal: listing the mover's actions, and refusing any other with a reason.

Both read the same conditions. Nothing here is given a piece that the mover cannot see, so no
message can name one.
"""

from typing import assert_never

from kortdomino._common.words import alternatives, spaced
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.play.legal import LegalActions, legal_actions_of
from kortdomino._core.play.turns import Turn
from kortdomino._core.rules.actions import (
    PASS,
    Action,
    AnyAction,
    Match,
    Pass,
    TradeCards,
    TradeDomino,
)
from kortdomino._core.rules.hooks import first_veto
from kortdomino._core.rules.rules import Rules
from kortdomino._core.rules.subsets import repeats_in, subsets
from kortdomino._errors import IllegalActionError, RefusalCode

_REASONS = {
    RefusalCode.MUST_PASS: "you have matched all your dominoes, so you can only pass",
    RefusalCode.MUST_KEEP_MATCHING: "you have matched this turn, and must go on while you can",
    RefusalCode.TRADE_AFTER_MATCH: (
        "a trade is a whole turn, and you have matched; match again or pass"
    ),
    RefusalCode.EMPTY_BONEYARD: "the boneyard is empty, so there is no domino to trade for",
    RefusalCode.CANNOT_PASS: "you can pass only when you can neither match nor trade",
    RefusalCode.NO_CARDS: "you must name at least one card",
}


# Reading an enum's member is slow on Python 3.11, and these two are read on every move.
_MUST_PASS, _MAY_STOP = RefusalCode.MUST_PASS, RefusalCode.TRADE_AFTER_MATCH

Cards = tuple[Card, ...]
Dominoes = tuple[Domino, ...]


def _bar(rules: Rules, dominoes: Dominoes, turn: Turn) -> RefusalCode | None:
    """Return why the mover may not spend the whole turn on one action, such as a trade."""
    if not dominoes:
        return _MUST_PASS
    if turn.actions:
        return RefusalCode.MUST_KEEP_MATCHING if rules.must_continue else _MAY_STOP
    return None


def list_actions(
    rules: Rules, hand: Cards, dominoes: Dominoes, turn: Turn, boneyard_size: int
) -> LegalActions:
    repeats: tuple[int, ...] = ()
    if rules._has_copies:
        repeats = repeats_in(hand)
        if repeats_in(dominoes):
            dominoes = tuple(dict.fromkeys(dominoes))
    ways, matches = rules._matcher.ways(dominoes, hand, repeats)
    if matches and rules._hooks.veto_match:
        ways = tuple(
            [rules._unvetoed(d, hand, w) if w else w for d, w in zip(dominoes, ways, strict=True)]
        )
        matches = sum(map(len, ways))
    bar = _bar(rules, dominoes, turn)
    card_trades = () if bar else subsets(len(hand), repeats)
    domino_trades = () if bar or not boneyard_size else dominoes
    length = matches + len(card_trades) + len(domino_trades)
    others: tuple[Action, ...] = ()
    if not length or bar is _MAY_STOP:  # U4
        others, length = (PASS,), length + 1
    return legal_actions_of(
        hand, dominoes, ways, card_trades, domino_trades, others, matches, length
    )


def check_action(
    action: AnyAction, rules: Rules, hand: Cards, dominoes: Dominoes, turn: Turn, boneyard_size: int
) -> None:
    """Raise `IllegalActionError` unless `list_actions` would list the action."""
    bar = _bar(rules, dominoes, turn)
    if type(action) is TradeCards:
        if bar:
            raise _refusal(bar)
        _check_holds(hand, action.cards)
    elif type(action) is Match:
        if bar is _MUST_PASS:
            raise _refusal(bar)
        _check_owns(dominoes, action.domino)
        _check_holds(hand, action.cards)
        _check_match(rules, action.domino, action.cards)
    elif type(action) is TradeDomino:
        if bar:
            raise _refusal(bar)
        _check_owns(dominoes, action.domino)
        if not boneyard_size:
            raise _refusal(RefusalCode.EMPTY_BONEYARD)
    elif type(action) is Pass:
        if action not in list_actions(rules, hand, dominoes, turn, boneyard_size):
            raise _refusal(bar or RefusalCode.CANNOT_PASS)
    else:
        assert_never(action)


def _check_match(rules: Rules, domino: Domino, cards: Cards) -> None:
    if not rules._matcher.adds_up(domino, cards):
        totals = rules._matcher.totals(cards)
        verb = "makes" if len(cards) == 1 else "make"
        made = f"{verb} {alternatives(totals) if totals else 'no total'}"
        message = f"{' + '.join(map(str, cards))} {made}, but {domino} needs {domino.total}"
        raise IllegalActionError(RefusalCode.WRONG_SUM, message)
    if veto := first_veto(rules._hooks.veto_match, domino, cards, rules):
        variant, reason = veto
        message = f"{variant} forbids this match: {reason}"
        raise IllegalActionError(RefusalCode.FORBIDDEN_BY_VARIANT, message)


def _check_owns(dominoes: Dominoes, domino: Domino) -> None:
    for own in dominoes:
        if own is domino:
            return
    message = f"{domino} is not one of your unmatched dominoes ({spaced(dominoes)})"
    raise IllegalActionError(RefusalCode.NOT_YOUR_DOMINO, message)


def _check_holds(hand: Cards, cards: Cards) -> None:
    if not cards:
        raise _refusal(RefusalCode.NO_CARDS)
    # Both are sorted, so one pass over the hand does it.
    rest = iter(hand)
    for card in cards:
        for held in rest:
            if held is card:
                break
        else:
            amount = f"only {hand.count(card)} of" if card in hand else "no"
            raise IllegalActionError(RefusalCode.CARD_NOT_IN_HAND, f"you hold {amount} {card}")


def _refusal(code: RefusalCode) -> IllegalActionError:
    return IllegalActionError(code, _REASONS[code])
