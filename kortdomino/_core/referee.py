"""Checking one action, and saying why it is refused.

Nothing here is given a piece that the mover cannot see, so no message can name one.
"""

from kortdomino._core.actions import Action, Match, Pass, TradeCards, TradeDomino
from kortdomino._core.legal import list_actions
from kortdomino._core.pieces import Card, Domino
from kortdomino._core.rules import Rules
from kortdomino._core.turns import Seat
from kortdomino._core.words import alternatives, spaced
from kortdomino._errors import IllegalActionError, RefusalCode, quoted


def check_action(
    rules: Rules, seat: Seat, has_matched: bool, has_boneyard: bool, action: Action
) -> list[Card]:
    """Return the cards that the action leaves in the mover's hand, or refuse it."""
    hand = seat.hand._cards
    if not isinstance(action, (TradeCards, Match, TradeDomino, Pass)):
        raise TypeError(f"expected an action or its text, not {quoted(action)}")
    if not seat.dominoes and not isinstance(action, Pass):
        message = "you have matched all your dominoes, so you can only pass"
        raise IllegalActionError(RefusalCode.MUST_PASS, message)
    if isinstance(action, Match):
        return _check_match(rules, seat, action)
    if has_matched and rules.must_continue:
        message = "you have matched this turn, and must go on while you can"
        raise IllegalActionError(RefusalCode.MUST_KEEP_MATCHING, message)
    if isinstance(action, Pass):
        if action not in list_actions(rules, hand, seat.dominoes, has_matched, has_boneyard):
            message = "you can pass only when you can neither match nor trade"
            raise IllegalActionError(RefusalCode.CANNOT_PASS, message)
        return list(hand)
    if has_matched:
        message = "a trade is a whole turn, and you have matched; match again or pass"
        raise IllegalActionError(RefusalCode.TRADE_AFTER_MATCH, message)
    if isinstance(action, TradeCards):
        return _hand_without(hand, action.cards)
    _check_owns(seat, action.domino)
    if not has_boneyard:
        message = "the boneyard is empty, so there is no domino to trade for"
        raise IllegalActionError(RefusalCode.EMPTY_BONEYARD, message)
    return list(hand)


def _check_match(rules: Rules, seat: Seat, match: Match) -> list[Card]:
    _check_owns(seat, match.domino)
    kept = _hand_without(seat.hand._cards, match.cards)
    if not rules._adds_up(match.domino, match.cards):
        raise IllegalActionError(RefusalCode.WRONG_SUM, _arithmetic(rules, match))
    if veto := rules._veto(match.domino, match.cards):
        variant, reason = veto
        message = f"{variant} forbids this match: {reason}"
        raise IllegalActionError(RefusalCode.FORBIDDEN_BY_VARIANT, message)
    return kept


def _check_owns(seat: Seat, domino: Domino) -> None:
    if domino not in seat.dominoes:
        message = f"{domino} is not one of your unmatched dominoes ({spaced(seat.dominoes)})"
        raise IllegalActionError(RefusalCode.NOT_YOUR_DOMINO, message)


def _hand_without(hand: tuple[Card, ...], played: tuple[Card, ...]) -> list[Card]:
    if not played:
        raise IllegalActionError(RefusalCode.NO_CARDS, "you must name at least one card")
    # Both are sorted, so one pass does it.
    kept, rest = [], iter(played)
    wanted: Card | None = next(rest)
    for card in hand:
        if card is wanted:
            wanted = next(rest, None)
        else:
            kept.append(card)
    if wanted is not None:
        held = f"only {hand.count(wanted)} of" if wanted in hand else "no"
        raise IllegalActionError(RefusalCode.CARD_NOT_IN_HAND, f"you hold {held} {wanted}")
    return kept


def _arithmetic(rules: Rules, match: Match) -> str:
    sums = {0}
    for card in match.cards:
        sums = {made + value for made in sums for value in rules.card_values(card)}
    cards = " + ".join(map(str, match.cards))
    verb = "makes" if len(match.cards) == 1 else "make"
    made = alternatives(sums) if sums else "no total"
    return f"{cards} {verb} {made}, but {match.domino} needs {match.domino.total}"
