"""What happened, in plain English."""

from collections.abc import Sequence

import kortdomino as kd
from kortdomino._common.words import spaced
from kortdomino.render._names import seat_name


def describe_turn(turn: kd.Turn, *, names: Sequence[str] | None = None) -> str:
    """Tell a turn, finished or in progress.

    >>> game = kd.Game.from_position(kd.make_rules(2), hands=["6H 6S", ""], dominoes=["6-6", "0-1"])
    >>> render.describe_turn(game.after("match 6-6 6H 6S").history[-1])
    'Seat 0 matched 6-6 with 6H 6S.'
    """
    name = seat_name(turn.player, names)
    if not turn.actions:
        return f"{name} is to move."
    deeds: list[str] = []
    for action in turn.actions:
        match action:
            case kd.Match(domino, cards):
                deeds.append(f"{'' if deeds else 'matched '}{domino} with {spaced(cards)}")
            case kd.TradeCards(cards):
                deeds.append(f"traded {spaced(cards)}")
            case kd.TradeDomino(domino):
                deeds.append(f"traded {domino} for {turn.new_domino}")
            case kd.ExtraAction():
                deeds.append(f"played {action}")
            case kd.Pass():
                deeds.append("stopped" if deeds else "passed")
            case _:
                raise TypeError(f"{action!r} is no kind of action")
    turned = " The discard pile was turned over." if turn.turned_over else ""
    return f"{name} {', then '.join(deeds)}.{turned}"


def describe_outcome(outcome: kd.Outcome, *, names: Sequence[str] | None = None) -> str:
    """Tell how a game ended, as in ``Seat 0 and Seat 2 share the win.``"""
    if outcome.ending is kd.Ending.BLOCKED:
        return "Nobody wins: no match is possible any more."
    if not outcome.winners:
        return "Nobody wins: the round limit was reached."
    *others, last = (seat_name(seat, names) for seat in outcome.winners)
    return f"{', '.join(others)} and {last} share the win." if others else f"{last} wins."


def headline(view: kd.View, names: Sequence[str] | None) -> str:
    if not isinstance(view, kd.View):
        raise TypeError(f"expected a View, from game.view(seat), not a {type(view).__name__}")
    if view.outcome is not None:
        return describe_outcome(view.outcome, names=names)
    return f"Turn {view.turn.number}: {seat_name(view.turn.player, names)} is to move."
