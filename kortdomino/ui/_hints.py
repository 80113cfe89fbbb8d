"""Advice for the player to move: the best moves with their reasons, or steps towards a sum."""

from collections.abc import Iterator, Sequence

import attrs

import kortdomino as kd
from kortdomino import bots, render
from kortdomino._common.language import joined, language_code, say, say_counted, translated
from kortdomino._common.phrases import each_of, spaced
from kortdomino.ui._matches import simplest_first, without_repeats
from kortdomino.ui._writing import in_words

_MOST_HINTS = 3
_SEED = 0  # the same view must always give the same hints


@attrs.frozen
class Hint:
    """One piece of advice, from `hints`."""

    text: str
    """One or more whole sentences, on one line."""
    action: kd.Action | None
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
            Otherwise the hints are the best three moves, each with its reason. They have their
            chances of winning too, unless those are all the same.
        language: The player's language.

    Raises:
        RulesError: There is no such language.
        VariantError: A variant's hook failed.
    """
    if not isinstance(view, kd.View):
        raise TypeError(f"expected a View, from game.view(seat), not a {type(view).__name__}")
    code = language_code(language)
    if not view.legal_actions():
        return ()
    found = _steps(view) if practice else _best_moves(view, code)
    return tuple(Hint(translated(hint.text, code), hint.action) for hint in found)


# In practice


def _steps(view: kd.View) -> list[Hint]:
    rules, matches = view.rules, simplest_first(view.legal_actions().matches, view.rules)
    if not matches:
        return [_when_there_is_no_match(view)]
    match = matches[0]
    calculation = rules.explain_match(match.domino, match.cards)
    assert calculation is not None
    where = say(
        "You can match {domino}, which is worth {total}.",
        domino=match.domino,
        total=calculation.total,
    )
    cards = each_of(list(map(str, match.cards)))
    how = [say("Use {cards}: {calculation}.", cards=cards, calculation=calculation)]
    if len(match.cards) == 1:
        how = [say("Use {card} by itself.", card=cards)]
    for card, value in dict.fromkeys(zip(match.cards, calculation.values, strict=True)):
        if rules.is_wild(card) or card.rank.symbol != str(value):
            how.append(say("{card} counts as {value}.", card=card, value=value))
    return [Hint(where, None), Hint(joined(" ", how), match)]


def _when_there_is_no_match(view: kd.View) -> Hint:
    ranked = [each.action for each in bots.evaluate(view, seed=_SEED)]
    action = next((each for each in ranked if isinstance(each, kd.TradeCards)), ranked[0])
    text = say("You have no match. Try '{move}'.", move=in_words(action, view.rules))
    if isinstance(action, kd.TradeCards):
        cards = each_of(list(map(str, action.cards)))
        text = say("You have no match. Trade {cards}, to get something new.", cards=cards)
    return Hint(text, action)


# In an ordinary game


def _best_moves(view: kd.View, language: str) -> Iterator[Hint]:
    rated = {each.action: each for each in bots.evaluate(view, seed=_SEED)}
    best = [rated[action] for action in without_repeats(rated, view.rules)[:_MOST_HINTS]]
    chances_differ = len({_percent(each.chance) for each in best}) > 1
    for each in best:
        move = in_words(each.action, view.rules)
        if chances_differ:
            move = say("{move} ({percent}% to win)", move=move, percent=_percent(each.chance))
        reason = joined(" ", _reasons(each, view, language))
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
        yield (
            f"{own_words[:1].upper()}{own_words[1:]}." if own_words else say("It takes your turn.")
        )
        # A stranger's move may have effects that take any card away.
        if view.hand - action.cards and all(variant.bundled for variant in view.rules.variants):
            yield _what_is_kept(action, view)
    elif len(legal) == 1:
        yield say("You have no other move.")
    else:
        if isinstance(action, kd.TradeDomino) and all(
            m.domino != action.domino for m in legal.matches
        ):
            yield say("You cannot match {domino} now.", domino=action.domino)
        yield _what_is_kept(action, view)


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
    elif uses_up_the_hand and (view.foundation_size or view.discard_pile):
        yield say("That uses up your hand, so you draw a new one at once.")
    else:
        yield say_counted("That leaves {count} domino.", "That leaves {count} dominoes.", left)


def _what_is_kept(action: kd.Action, view: kd.View) -> str:
    """Name matches that the cards which stay in the hand can all make, one after another."""
    kept = cards = view.hand - action.cards
    dominoes = list(view.dominoes_to_match(view.turn.player))
    if action.domino:
        dominoes.remove(action.domino)
    matches = []
    for match in simplest_first(view.legal_actions().matches, view.rules):
        if match.domino in dominoes and kd.Hand(match.cards) <= cards:
            matches.append(match)
            dominoes.remove(match.domino)
            cards -= match.cards
    if matches:
        return say("You keep the cards to match {matches} next turn.", matches=_listed(matches))
    if kept:
        return say("You keep {cards}.", cards=spaced(kept))
    return say("You get a whole new hand.")


def _listed(matches: Sequence[kd.Match]) -> str:
    return each_of(
        [say("{domino} with {cards}", domino=m.domino, cards=spaced(m.cards)) for m in matches]
    )
