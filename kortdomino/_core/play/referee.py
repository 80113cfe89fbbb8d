"""What is legal: listing the mover's actions, and refusing any other action with a reason.

Nothing here is given a piece that the mover cannot see, so no refusal can name one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol, assert_never

from kortdomino._core.pieces.pieces import Cards, Domino, Dominoes, in_order, without
from kortdomino._core.play.legal import LegalActions, make_legal_actions, ready_made
from kortdomino._core.play.refusals import refusal, unknown_action, vetoed
from kortdomino._core.play.state import Turn
from kortdomino._core.rules.actions import (
    PASS,
    AnyAction,
    ExtraAction,
    Match,
    Pass,
    TradeCards,
    TradeDomino,
    make_extra,
)
from kortdomino._core.rules.choices import Choices, choices, repeats_in
from kortdomino._core.rules.hook_results import first_veto
from kortdomino._core.rules.hooks import Hook
from kortdomino._core.rules.rules import Rules
from kortdomino._errors import RefusalCode


class MoversView(Protocol):
    def _for_vetoes(self, before_vetoes: LegalActions) -> object: ...


ViewMaker = Callable[[], MoversView]
"""Makes the mover's view. It is called only if a veto hook needs one."""


class PublicSeat(Protocol):
    @property
    def dominoes(self) -> Dominoes: ...
    @property
    def resigned(self) -> bool: ...


class Position(Protocol):
    """What the referee reads from a `Game`, a `View` or a `Table`."""

    @property
    def rules(self) -> Rules: ...
    @property
    def seats(self) -> Sequence[PublicSeat]: ...
    @property
    def turn(self) -> Turn: ...


def dominoes_to_match(position: Position, seat: int) -> Dominoes:
    """Return every domino that a seat may match. Those of a resigned team-mate count too."""
    if not position.rules.shared_dominoes:
        return position.seats[seat].dominoes
    owners = position.rules.owners_for(seat)
    return tuple([domino for owner in owners for domino in position.seats[owner].dominoes])


def why_no_whole_turn_move(rules: Rules, dominoes: Dominoes, turn: Turn) -> RefusalCode | None:
    """Return why the mover may not make a trade or an extra action, which take a whole turn."""
    if not dominoes:
        return RefusalCode.MUST_PASS
    if turn.actions and rules.must_continue:
        return RefusalCode.MUST_KEEP_MATCHING
    return RefusalCode.TRADE_AFTER_MATCH if turn.actions else None


# Listing


def list_actions(
    position: Position, hand: Cards, boneyard_size: int, movers_view: ViewMaker | None
) -> LegalActions:
    """Return the mover's legal actions. Without `movers_view`, only `veto_match` is called."""
    rules, turn = position.rules, position.turn
    own = to_match = position.seats[turn.player].dominoes
    if rules.shared_dominoes:
        to_match = in_order(dominoes_to_match(position, turn.player))
    repeats: tuple[int, ...] = ()
    if rules._has_copies:  # copies of a piece must not give the same action twice
        repeats = repeats_in(hand)
        own, to_match = tuple(dict.fromkeys(own)), tuple(dict.fromkeys(to_match))

    matches = rules._matcher.matching_choices(to_match, hand, repeats)
    if rules._hooks.veto_match:
        matches = tuple(_without_vetoed(rules, hand, matches))
    match_count = 0
    for _, found in matches:
        match_count += len(found)

    card_trades: Choices = ()
    domino_trades: Dominoes = ()
    others: tuple[AnyAction, ...] = ()
    if not why_no_whole_turn_move(rules, to_match, turn):
        card_trades = choices(len(hand), repeats, 1, len(hand))
        domino_trades = own if boneyard_size else ()
        others = _extra_actions(position, hand, repeats, own) if rules.extra_actions else ()

    length = match_count + len(card_trades) + len(domino_trades) + len(others)
    if not length or (turn.actions and not rules.must_continue):  # U4
        others, length = (PASS,), length + 1

    legal = make_legal_actions(
        length, match_count, hand, matches, card_trades, domino_trades, others
    )
    if movers_view is not None and rules._hooks.veto_action:
        return _after_all_vetoes(rules, legal, movers_view)
    if movers_view is not None and others and rules._hooks.veto_extra:
        return _after_extra_vetoes(rules, legal, movers_view)
    return legal


def can_match(position: Position, hand: Cards, boneyard_size: int, movers_view: ViewMaker) -> bool:
    """Say whether the mover has a legal match. Without vetoes, the arithmetic alone can tell."""
    rules = position.rules
    if rules._hooks.veto_match or rules._hooks.veto_action:
        return list_actions(position, hand, boneyard_size, movers_view)._match_count > 0
    dominoes = dominoes_to_match(position, position.turn.player)
    repeats = repeats_in(hand) if rules._has_copies else ()
    return bool(rules._matcher.matching_choices(dominoes, hand, repeats))


def _without_vetoed(
    rules: Rules, hand: Cards, matches: Iterable[tuple[Domino, Choices]]
) -> Iterator[tuple[Domino, Choices]]:
    hooks = rules._hooks.veto_match
    for domino, found in matches:
        if allowed := [each for each in found if not first_veto(hooks, domino, each(hand), rules)]:
            yield domino, tuple(allowed)


def _extra_actions(
    position: Position, hand: Cards, repeats: tuple[int, ...], dominoes: Dominoes
) -> tuple[AnyAction, ...]:
    found = []
    for form in position.rules.extra_actions:
        seats = _other_seats(position) if form.seat else [None]
        for choose in choices(len(hand), repeats, form.cards, min(form._most_cards, len(hand))):
            for domino in dominoes if form.domino else [None]:
                for seat in seats:
                    found.append(make_extra(form.verb, choose(hand), domino, seat))
    return tuple(found)


def _other_seats(position: Position) -> list[int]:
    mover = position.turn.player
    return [n for n, seat in enumerate(position.seats) if n != mover and not seat.resigned]


def _after_all_vetoes(rules: Rules, legal: LegalActions, movers_view: ViewMaker) -> LegalActions:
    # The actions are made once, so that a hook which reads the list does not make them again.
    actions = list(legal)
    view = movers_view()._for_vetoes(ready_made(actions))
    allowed = [each for each in actions if not first_veto(_veto_hooks(rules, each), each, view)]
    return ready_made(allowed or [PASS])


def _after_extra_vetoes(rules: Rules, legal: LegalActions, movers_view: ViewMaker) -> LegalActions:
    """Filter the extra actions alone, so that the matches and the trades need not be made."""
    view, others = movers_view()._for_vetoes(legal), legal._ready_made
    allowed = [each for each in others if not first_veto(_veto_hooks(rules, each), each, view)]
    return legal._ending_with(allowed) or ready_made([PASS])


def _veto_hooks(rules: Rules, action: AnyAction) -> tuple[Hook, ...]:
    """Return the hooks that see a view and may forbid this action. A pass cannot be forbidden."""
    if isinstance(action, ExtraAction):
        return rules._hooks.vetoes_by_verb[action.verb]
    return () if action is PASS else rules._hooks.veto_action


# Checking


def check_action(
    action: AnyAction,
    position: Position,
    hand: Cards,
    boneyard_size: int,
    movers_view: ViewMaker | None,
) -> None:
    """Raise `IllegalActionError` unless `list_actions` would list this action."""
    rules, turn = position.rules, position.turn
    to_match = dominoes_to_match(position, turn.player)
    refusal_code = why_no_whole_turn_move(rules, to_match, turn)
    if isinstance(action, Pass):
        if action not in list_actions(position, hand, boneyard_size, movers_view):
            raise refusal(refusal_code or RefusalCode.CANNOT_PASS)
        return
    # That code rules out every move but a match. With no domino left, it rules out that too.
    if refusal_code and not (isinstance(action, Match) and to_match):
        raise refusal(refusal_code)

    if isinstance(action, TradeCards):
        _check_holds(hand, action.cards)
    elif isinstance(action, Match):
        _check_owns(to_match, action.domino)
        _check_holds(hand, action.cards)
        _check_adds_up(rules, action)
        if veto := first_veto(rules._hooks.veto_match, action.domino, action.cards, rules):
            raise vetoed(action, veto, rules)
    elif isinstance(action, TradeDomino):
        _check_owns(position.seats[turn.player].dominoes, action.domino)
        if not boneyard_size:
            raise refusal(RefusalCode.EMPTY_BONEYARD)
    elif isinstance(action, ExtraAction):
        _check_extra_action(action, position, hand)
    else:
        assert_never(action)

    if movers_view is not None and (hooks := _veto_hooks(rules, action)):
        before_vetoes = list_actions(position, hand, boneyard_size, movers_view=None)
        view = movers_view()._for_vetoes(before_vetoes)
        if veto := first_veto(hooks, action, view):
            raise vetoed(action, veto, rules)


def _check_holds(hand: Cards, cards: Cards) -> None:
    if not cards:
        raise refusal(RefusalCode.NO_CARDS)
    try:
        without(hand, cards)
    except LookupError as error:
        [card] = error.args
        raise refusal(RefusalCode.CARD_NOT_IN_HAND, card=str(card), held=hand.count(card)) from None


def _check_owns(dominoes: Dominoes, domino: Domino) -> None:
    if domino not in dominoes:
        owned = list(map(str, dominoes))
        raise refusal(RefusalCode.NOT_YOUR_DOMINO, domino=str(domino), dominoes=owned)


def _check_adds_up(rules: Rules, match: Match) -> None:
    if not rules._matcher.adds_up(match.domino, match.cards):
        raise refusal(
            RefusalCode.WRONG_SUM,
            cards=list(map(str, match.cards)),
            totals=list(rules._matcher.totals(match.cards)),
            added=rules._matcher.only_adds,
            domino=str(match.domino),
            needed=list(rules.domino_values(match.domino)),
        )


def _check_extra_action(action: ExtraAction, position: Position, hand: Cards) -> None:
    forms = position.rules.extra_actions
    meant = [form for form in forms if form.verb == action.verb]
    if not any(
        form.cards <= len(action.cards) <= form._most_cards
        and (form.domino, form.seat) == (action.domino is not None, action.seat is not None)
        for form in meant
    ):
        raise unknown_action(action, meant or forms, position.rules)
    if action.domino is not None:
        _check_owns(position.seats[position.turn.player].dominoes, action.domino)
    if action.cards:
        _check_holds(hand, action.cards)
    if action.seat is not None and action.seat not in _other_seats(position):
        raise refusal(RefusalCode.BAD_SEAT, seat=action.seat)
