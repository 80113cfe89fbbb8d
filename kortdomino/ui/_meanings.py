"""The move that a verb and its terms name. Several are returned if the text leaves it open."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import product

import kortdomino as kd
from kortdomino._common.language import say
from kortdomino.ui._calculating import TypedSum, written
from kortdomino.ui._choosing import choices_for
from kortdomino.ui._tokens import Name, Term, domino_of, name_of, names_in


def matches(domino: kd.Domino | None, terms: Sequence[Term], view: kd.View) -> list[kd.AnyAction]:
    """With no domino, it is a school sum, and matches whichever domino has its value."""
    rules, own = view.rules, _own_dominoes(view)
    match terms:  # as in "4+6=3+7", where the left side is the domino
        case [Name(number=int(a)), "+", Name(number=int(b)), "=", Name(), _, *_] if not domino:
            if (halves := domino_of(str(a), str(b))) in own:
                domino, terms = halves, [*terms[4:], "=", name_of(str(a + b))]
    if not names_in(terms) or not (domino or TypedSum.is_written_out(terms)):
        raise kd.NotationError(say("type a domino and then your cards, as in '4-6 3+7'"))
    typed_sum = TypedSum.read(terms)
    try:
        choices = choices_for(typed_sum.names, view)
    except kd.NotationError as error:
        typed_sum.check_the_numbers(rules)
        raise _how_to_play_a_wild_card(typed_sum, domino, view) or error from None
    found, mistakes = list[kd.Match](), []
    for cards, values in choices:
        try:
            made = typed_sum.dominoes_made(values, rules, domino, own)
            found += [kd.Match(each, cards) for each in made]
        except kd.NotationError as mistake:
            mistakes.append(mistake)
    if not found:
        raise mistakes[0]
    if not any(rules.explain_match(each.domino, each.cards) for each in found):
        typed_sum.check_the_signs(rules)
    return _with_suits_chosen(found, view)


def trades(domino: kd.Domino | None, terms: Sequence[Term], view: kd.View) -> list[kd.AnyAction]:
    names = names_in(terms)
    if domino and names:
        raise kd.NotationError(say("a trade names either cards or one domino"))
    if domino:
        return [kd.TradeDomino(domino)]
    if not names:
        raise kd.NotationError(say("name the cards or the domino to trade"))
    choices = choices_for(names, view)
    return _with_suits_chosen((kd.TradeCards(choice.cards) for choice in choices), view)


def domino_with_no_hyphen(terms: Sequence[Term], view: kd.View) -> kd.Domino | None:
    """Return the player's own domino that "5 6" or "56" could name."""
    words = [name.text for name in names_in(terms)]
    halves = list(words[0]) if len(words) == 1 else words
    domino = domino_of(*halves) if len(halves) == 2 else None
    return domino if domino in _own_dominoes(view) else None


def extra_actions(
    verb: str, seat: int | None, domino: kd.Domino | None, terms: Sequence[Term], view: kd.View
) -> list[kd.AnyAction]:
    choices = choices_for(names_in(terms), view)
    return _with_suits_chosen((kd.ExtraAction(verb, c.cards, domino, seat) for c in choices), view)


def _own_dominoes(view: kd.View) -> Sequence[kd.Domino]:
    return () if view.player is None else view.dominoes_to_match(view.player)


def _with_suits_chosen(actions: Iterable[kd.AnyAction], view: kd.View) -> list[kd.AnyAction]:
    """Keep one action for each domino: the first that is legal, or else the first of all."""
    legal, chosen = view.legal_actions(), dict[kd.Domino | None, kd.AnyAction]()
    for action in sorted(actions, key=lambda action: action not in legal):
        chosen.setdefault(action.domino, action)
    return list(chosen.values())


def _how_to_play_a_wild_card(
    typed_sum: TypedSum, domino: kd.Domino | None, view: kd.View
) -> kd.NotationError | None:
    """Look for a number that stands for a wild card, as 2 may in "3+2"."""
    for card, number in product(filter(view.rules.is_wild, view.hand), reversed(typed_sum.names)):
        wild = name_of(card.rank.symbol)
        mended = [wild if term is number else term for term in typed_sum.terms]
        with suppress(kd.NotationError):
            can_be_it = number.number in view.rules.card_values(card)
            if can_be_it and choices_for(names_in(mended), view):
                move = f"{domino or ''} {written(mended)}".strip()
                words = {"wild": wild.text, "number": number.number, "move": move}
                problem = say("to use your {wild} as {number}, type '{move}'", **words)
                return kd.NotationError(problem)
    return None
