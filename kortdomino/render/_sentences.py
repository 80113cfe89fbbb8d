"""What happened, as sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Never

import kortdomino as kd
from kortdomino._common.language import joined, looked_up, say, say_counted, translated
from kortdomino._common.limits import expect
from kortdomino._common.phrases import move_in_words, spaced
from kortdomino._presenting.matches import sum_to_show
from kortdomino._presenting.variant_words import verbs_of
from kortdomino.render._names import Names, all_of, name_of

Move = kd.AnyAction | kd.Resignation


def describe_turn(
    turn: kd.Turn, *, names: Sequence[str] | None = None, language: str = "en"
) -> str:
    """Tell a turn, finished or in progress, with its effects and any resignations.

    >>> game = kd.new_game(seed=7, variants=["take-discard"]).after("take 6C")
    >>> render.describe_turn(game.history[-1])
    'Seat 0 played take 6C. Seat 0 took the top discard.'
    >>> render.describe_turn(game.turn, names=["Nord", "Øst", "Syd"], language="da")
    'Øst har turen.'

    Args:
        turn: One of a view's ``history``, or its ``turn``.
        names: What to call the seats.
        language: The language to tell it in.

    Returns:
        One or more whole sentences, on one line.
    """
    expect(turn, kd.Turn)
    return translated(joined(" ", sentences_of(turn, names)), language)


def describe_event(
    event: kd.Event, *, names: Sequence[str] | None = None, language: str = "en"
) -> str:
    """Tell one event, for a running log of the game.

    >>> for event in kd.new_game(seed=7).after("trade 5D 5S").events():
    ...     print(render.describe_event(event, language="da"))
    Plads 0 byttede 5D 5S.
    Plads 0 trak 2 kort.
    Plads 0 afsluttede sin tur.

    Args:
        event: From `View.events` or `Game.events`.
        names: What to call the seats.
        language: The language to tell it in.

    Returns:
        A whole sentence. For an ``ended`` event, it is what `describe_outcome` returns. The end of
        a solitaire game also says how many turns it took.
    """
    expect(event, kd.Event)
    return translated(_event(event, names), language)


def describe_outcome(
    outcome: kd.Outcome, *, names: Sequence[str] | None = None, language: str = "en"
) -> str:
    """Tell how a game ended.

    >>> game = kd.new_game(2, variants=["pip-scoring"], seed=7).resign(0)
    >>> render.describe_outcome(game.outcome, names=["North", "South"])
    'South wins: the rest have resigned. Scores: North 0, South 35.'

    Args:
        outcome: A finished game's or view's ``outcome``.
        names: What to call the seats.
        language: The language to tell it in.

    Returns:
        A sentence that says who won. If a variant awards points, the scores follow.
    """
    expect(outcome, kd.Outcome)
    return translated(_result_with_scores(outcome, names), language)


def _no_such_kind(value: Never) -> Never:
    """End a `match`. mypy reports the call if any kind can reach it."""
    raise TypeError(f"{value!r} is no kind of action, effect or event")


def sentences_of(
    turn: kd.Turn, names: Names, rules: kd.Rules | None = None, taken: Sequence[kd.Card] = ()
) -> Iterator[str]:
    """Only a view has the rules, and the cards that were `taken` from the discard pile."""
    name = name_of(turn.player, names)
    if turn.skipped:
        yield say("{name} was skipped.", name=name)
        return
    if not (turn.actions or turn.resignations):
        yield say("{name} is to move.", name=name)
    yield from _moves(turn, names, rules)
    drawn, picked_up = iter(turn.drawn_dominoes), iter(taken)
    for effect in turn.effects:
        domino = next(drawn) if isinstance(effect, kd.effects.DrawDomino) else None
        card = next(picked_up, None) if isinstance(effect, kd.effects.TakeDiscard) else None
        yield _effect(effect, name, card or domino, names)
    if turn.turned_over:
        yield say("The discard pile was turned over.")


def _moves(turn: kd.Turn, names: Names, rules: kd.Rules | None) -> Iterator[str]:
    """Yield a sentence for each run of moves by one seat."""

    def maker(move: Move) -> int:
        return move.seat if isinstance(move, kd.Resignation) else turn.player

    # A domino's owner is named only if that is not the mover.
    owners = (None if seat == turn.player else name_of(seat, names) for seat in turn.owners)
    for seat, (first, *further) in groupby(turn.moves, maker):
        if isinstance(first, kd.Resignation):
            yield say("{name} resigned.", name=name_of(seat, names))
        else:
            deeds = [_deed(first, turn, owners, names, rules)]
            deeds += [_further_deed(move, owners, rules) for move in further]
            yield say("{name} {deeds}.", name=name_of(seat, names), deeds=joined(", ", deeds))


def _whose(domino: kd.Domino, owners: Iterator[str | None]) -> object:
    owner = next(owners, None)
    return domino if owner is None else say("{name}'s {domino}", name=owner, domino=domino)


def _drew(name: str, count: int) -> str:
    return say_counted("{name} drew {count} card.", "{name} drew {count} cards.", count, name=name)


def _deed(
    action: kd.AnyAction,
    turn: kd.Turn,
    owners: Iterator[str | None],
    names: Names,
    rules: kd.Rules | None,
) -> str:
    match action:
        case kd.Match(domino):
            whose, cards_used = _whose(domino, owners), _cards_and_sum(action, rules)
            return say("matched {domino} with {cards}", domino=whose, cards=cards_used)
        case kd.TradeCards(cards):
            return say("traded {cards}", cards=spaced(cards))
        case kd.TradeDomino(domino):
            return say("traded {domino} for {new}", domino=domino, new=turn.new_domino)
        case kd.ExtraAction(verb, cards, domino, int(seat)):
            move = _extra_move(kd.ExtraAction(verb, cards, domino), rules)
            return say("played {move} to {name}", move=move, name=name_of(seat, names))
        case kd.ExtraAction():
            return say("played {move}", move=_extra_move(action, rules))
        case kd.Pass():
            return say("passed")
        case _:
            _no_such_kind(action)


def _cards_and_sum(match: kd.Match, rules: kd.Rules | None) -> str:
    calculation = rules and sum_to_show(match, rules)
    return f"{spaced(match.cards)} ({calculation})" if calculation else spaced(match.cards)


def _extra_move(action: kd.ExtraAction, rules: kd.Rules | None) -> str:
    """Without the rules, a verb can only be looked up among the bundled variants' own."""
    verbs = verbs_of(rules) if rules else {action.verb: looked_up(action.verb)}
    return move_in_words(action, verbs)


def _further_deed(action: Move, owners: Iterator[str | None], rules: kd.Rules | None) -> str:
    """After a match, a seat can only match again, stop or resign."""
    if isinstance(action, kd.Match):
        whose = _whose(action.domino, owners)
        return say("then {domino} with {cards}", domino=whose, cards=_cards_and_sum(action, rules))
    return say("then resigned") if isinstance(action, kd.Resignation) else say("then stopped")


def _effect(
    effect: kd.effects.AnyEffect, mover: str, piece: kd.Card | kd.Domino | None, names: Names
) -> str:
    """`piece` is the card or domino that the effect brought, where that is known."""
    match effect:
        case kd.effects.TakeDiscard() if piece is None:
            return say("{name} took the top discard.", name=mover)
        case kd.effects.TakeDiscard():
            return say("{name} took {card} from the discard pile.", name=mover, card=piece)
        case kd.effects.SwapHands(seat, other):
            return say("{names} swapped hands.", names=all_of((seat, other), names))
        case kd.effects.DrawDomino(seat):
            name = name_of(seat, names)
            return say("{name} drew {domino} from the boneyard.", name=name, domino=piece)
        case kd.effects.GiveDomino(domino, seat, to):
            name, other_name = name_of(seat, names), name_of(to, names)
            return say("{name} gave {domino} to {to}.", name=name, domino=domino, to=other_name)
        case kd.effects.Skip(seat):
            return say("{name} must miss a turn.", name=name_of(seat, names))
        case kd.effects.Reverse():
            return say("Play changed direction.")
        case kd.effects.DrawCards(seat, count):
            return _drew(name_of(seat, names), count)
        case kd.effects.PlayAgain():
            return say("{name} plays again.", name=mover)
        case _:
            _no_such_kind(effect)


def _event(event: kd.Event, names: Names) -> str:
    name = "" if event.seat is None else name_of(event.seat, names)
    match event.kind:
        case kd.EventKind.ACTED:
            assert event.seat is not None
            assert event.action is not None
            owners = [] if event.owner is None else [event.owner]
            turn = kd.Turn(1, event.seat, [event.action], event.domino, owners=owners)
            return next(_moves(turn, names, rules=None))
        case kd.EventKind.EFFECT:
            assert event.effect is not None
            return _effect(event.effect, name, next(iter(event.cards), event.domino), names)
        case kd.EventKind.DISCARDED:
            return say("{name} discarded {cards}.", name=name, cards=spaced(event.cards))
        case kd.EventKind.TURNED_OVER:
            return say("The discard pile was turned over.")
        case kd.EventKind.DREW:
            return _drew(name, event.count or 0)
        case kd.EventKind.SKIPPED:
            return say("{name} was skipped.", name=name)
        case kd.EventKind.RESIGNED:
            return say("{name} resigned.", name=name)
        case kd.EventKind.TURN_ENDED:
            return say("{name}'s turn ended.", name=name)
        case kd.EventKind.ENDED:
            assert event.outcome is not None
            told = _result_with_scores(event.outcome, names)
            return with_turn_count(told, event.outcome, event.turn_number)
        case _:
            _no_such_kind(event.kind)


def result(outcome: kd.Outcome, names: Names) -> str:
    reasons = {
        kd.Ending.BLOCKED: say("no match is possible any more"),
        kd.Ending.ROUND_LIMIT: say("the round limit was reached"),
        kd.Ending.RESIGNED: say("the rest have resigned"),
    }
    if not outcome.winners:
        reasons[kd.Ending.RESIGNED] = say("everyone has resigned")
        return say("Nobody wins: {reason}.", reason=reasons[outcome.ending])
    count, winners = len(outcome.winners), all_of(outcome.winners, names)
    if outcome.ending is kd.Ending.WON:
        return say_counted("{names} wins.", "{names} share the win.", count, names=winners)
    return say_counted(
        "{names} wins: {reason}.",
        "{names} share the win: {reason}.",
        count,
        names=winners,
        reason=reasons[outcome.ending],
    )


def with_turn_count(told: str, outcome: kd.Outcome, turns: int) -> str:
    """Add the game's length to its result if it was a solitaire, where that is the point."""
    if len(outcome.scores) > 1:
        return told
    length = say_counted("The game took {count} turn.", "The game took {count} turns.", turns)
    return joined(" ", [told, length])


def notable_scores(outcome: kd.Outcome | None) -> tuple[int, ...]:
    """Return the scores if they tell more than who won."""
    if outcome and any(n != (seat in outcome.winners) for seat, n in enumerate(outcome.scores)):
        return outcome.scores
    return ()


def _result_with_scores(outcome: kd.Outcome, names: Names) -> str:
    each = [joined(" ", [name_of(s, names), n]) for s, n in enumerate(notable_scores(outcome))]
    scores = [say("Scores: {scores}.", scores=joined(", ", each))] if each else []
    return joined(" ", [result(outcome, names), *scores])
