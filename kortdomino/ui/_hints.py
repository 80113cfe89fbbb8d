"""Advice for the player to move: the best moves with their reasons, or steps towards a sum."""

import re
from collections.abc import Iterator, Sequence

import attrs

import kortdomino as kd
from kortdomino import bots, render
from kortdomino._common.language import joined, language_code, say, say_counted, translated
from kortdomino._common.limits import expect
from kortdomino._common.phrases import each_of, spaced
from kortdomino._presenting.matches import simplest_first
from kortdomino.ui._matches import without_repeats
from kortdomino.ui._writing import in_words

_MOST_HINTS = 3
_HOPELESS = 0.0011  # `evaluate` gives less only to a move that never won, or was not examined
_ROUNDS_TO_WAIT = 5
_SEED = 0  # the same view must always give the same hints


@attrs.frozen
class Hint:
    """One piece of advice, from `hints`."""

    text: str
    """One or more whole sentences, on one line."""
    action: kd.AnyAction | None
    """The legal move that it suggests, or ``None`` if it only points the way."""


def hints(view: kd.View, practice: bool = False, *, language: str = "en") -> tuple[Hint, ...]:
    """Advise the player whose turn it is. The same view always gives the same hints.

    >>> from kortdomino import ui
    >>> game = kd.Game.from_position(
    ...     kd.make_rules(2), hands=["AC 5D 9S", ""], dominoes=["2-4 5-6", "0-1"]
    ... )
    >>> for hint in ui.hints(game.view(0), practice=True):
    ...     print(hint.text, hint.action)
    You can match 2-4, which is worth 6. None
    Use AC and 5D: 1 + 5 = 6. AC counts as 1. match 2-4 AC 5D

    Args:
        view: The view of the seat to move. Any other view has no hints.
        practice: Whether to give steps towards a match, which you should show one at a time.
            Otherwise the hints are the best moves, at most three, with their reasons. They have
            their chances of winning too, unless those are all the same.
        language: The player's language.

    Raises:
        RulesError: There is no such language.
        VariantError: A variant's hook failed.
    """
    expect(view, kd.View)
    code = language_code(language)
    if not view.legal_actions():
        return ()
    found = _steps(view) if practice else _best_moves(view, code)
    return tuple(Hint(translated(hint.text, code), hint.action) for hint in found)


# In practice mode


def _steps(view: kd.View) -> list[Hint]:
    rules, matches = view.rules, simplest_first(view.legal_actions().matches, view.rules)
    if not matches:
        return [_when_there_is_no_match(view)]
    match = min(matches, key=lambda each: len(each.cards) == 1)  # a sum teaches more
    calculation = rules.explain_match(match.domino, match.cards)
    assert calculation is not None
    where = say(
        "You can match {domino}, which is worth {total}.",
        domino=match.domino,
        total=calculation.total,
    )
    counted = _in_the_order_of(calculation, match)
    cards = each_of([str(card) for card, _ in counted])
    how = [say("Use {cards}: {calculation}.", cards=cards, calculation=calculation)]
    if len(match.cards) == 1:
        how = [say("Use {card} by itself.", card=cards)]
    for card, value in dict.fromkeys(counted):
        if rules.is_wild(card) or card.rank.symbol != str(value):
            how.append(say("{card} counts as {value}.", card=card, value=value))
    return [Hint(where, None), Hint(joined(" ", how), match)]


def _in_the_order_of(calculation: kd.Calculation, match: kd.Match) -> list[tuple[kd.Card, int]]:
    """Return each card with its value, as they come in the written sum."""
    written: list[str] = re.findall(r"\d+", str(calculation))
    by_place = {}
    for card, value in zip(match.cards, calculation.values, strict=True):
        place = written.index(str(value))
        by_place[place], written[place] = (card, value), ""
    return [by_place[place] for place in sorted(by_place)]


def _when_there_is_no_match(view: kd.View) -> Hint:
    ranked = [each.action for each in bots.evaluate(view, seed=_SEED)]
    trades = [each for each in ranked if isinstance(each, kd.TradeCards)]
    if trades and view.foundation_size:
        cards = each_of(list(map(str, trades[0].cards)))
        text = say("You have no match. Trade {cards}, to get something new.", cards=cards)
        return Hint(text, trades[0])
    move = in_words(ranked[0], view.rules)
    return Hint(say("You have no match. Try '{move}'.", move=move), ranked[0])


# In an ordinary game


def _best_moves(view: kd.View, language: str) -> Iterator[Hint]:
    rated = {each.action: each for each in bots.evaluate(view, seed=_SEED)}
    best = [rated[action] for action in without_repeats(rated, view.rules)[:_MOST_HINTS]]
    hopeful = [each for each in best if each.chance > _HOPELESS]
    chances_differ = len({_percent(each.chance) for each in hopeful}) > 1
    for each in hopeful or best:
        move = in_words(each.action, view.rules)
        if chances_differ:
            move = say("{move} ({percent}% to win)", move=move, percent=_percent(each.chance))
        reason = joined(" ", [*_reasons(each, view, language)] or [say("It takes your turn.")])
        yield Hint(joined(": ", [move, reason]), each.action)


def _percent(chance: float) -> int:
    """Round a chance, but to 0 or 100 only if it is certain."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def _reasons(rated: bots.Evaluation, view: kd.View, language: str) -> Iterator[str]:
    action, legal = rated.action, view.legal_actions()
    if isinstance(action, kd.Match):
        yield from _reasons_for_matching(rated, view)
    elif isinstance(action, kd.ExtraAction):
        [form] = [form for form in view.rules.extra_actions if form.verb == action.verb]
        own_words = render.describe_form(view.rules, form, language=language).rstrip(".")
        if own_words:
            yield f"{own_words[:1].upper()}{own_words[1:]}."
        yield from _what_is_kept(action, view)
    elif len(legal) == 1:
        yield say("You have no other move.")
    else:
        matchable = {match.domino for match in legal.matches}
        if isinstance(action, kd.TradeDomino) and action.domino not in matchable:
            yield say("You cannot match {domino} now.", domino=action.domino)
        yield from _what_is_kept(action, view)


def _reasons_for_matching(rated: bots.Evaluation, view: kd.View) -> Iterator[str]:
    _, *further = matches = [action for action in rated.plan if isinstance(action, kd.Match)]
    if further:
        yield say("Then you can match {matches}.", matches=_listed(further))
    left = len(view.dominoes_to_match(view.turn.player)) - len(matches)
    uses_up_the_hand = sum(len(match.cards) for match in matches) == len(view.hand)
    if rated.chance == 1 and len(matches) == len(rated.plan):
        yield say("That wins the game.")
    elif not left:
        yield say("That matches your last domino.")
    elif uses_up_the_hand and view.foundation_size:
        yield say("That uses up your hand, so you draw a new one at once.")
    else:
        yield say_counted("That leaves {count} domino.", "That leaves {count} dominoes.", left)


def _what_is_kept(action: kd.AnyAction, view: kd.View) -> Iterator[str]:
    """Play on to the seat's next turn in a sampled game, and tell only what is still true there."""
    seat, kept = view.turn.player, view.hand - action.cards
    game = _at_next_turn(kd.sample_game(view, seed=_SEED).after(action), seat)
    if game is None or not kept <= game.seats[seat].hand:
        return
    cards, dominoes = kept, [d for d in view.dominoes_to_match(seat) if d != action.domino]
    matches, turn_number = [], game.turn.number
    for match in simplest_first(view.legal_actions().matches, view.rules):
        is_kept = match.domino in dominoes and kd.Hand(match.cards) <= cards
        if is_kept and game.turn.number == turn_number and match in game.legal_actions():
            matches.append(match)
            game, cards = game.after(match), cards - match.cards
    if matches:
        yield say("You keep the cards to match {matches} next turn.", matches=_listed(matches))
    elif kept:
        yield say("You keep {cards}.", cards=spaced(kept))
    elif isinstance(action, kd.TradeCards) and view.foundation_size >= len(view.hand):
        yield say("You get a whole new hand.")


def _at_next_turn(game: kd.Game, seat: int) -> kd.Game | None:
    """The others match only if they must, so that the turn comes if it can."""
    for _ in range(_ROUNDS_TO_WAIT * len(game.seats)):
        if game.is_over or game.turn.player == seat:
            return None if game.is_over else game
        legal = game.legal_actions()
        game = game.after(legal[len(legal.matches) % len(legal)])
    return None


def _listed(matches: Sequence[kd.Match]) -> str:
    return each_of(
        [say("{domino} with {cards}", domino=m.domino, cards=spaced(m.cards)) for m in matches]
    )
