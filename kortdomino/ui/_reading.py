"""Reading a move as a person types it: ``[verb] [domino] cards [to seat]``.

The text is read once, from left to right. If it could mean two moves, the player is asked, even if
only one of them is legal.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import kortdomino as kd
from kortdomino._common import vocabulary
from kortdomino._common.language import say
from kortdomino._common.limits import expect
from kortdomino._common.phrases import any_of_the_forms, any_one_of, form_in_words, quoted
from kortdomino._common.plain_characters import plain
from kortdomino._presenting.variant_words import verbs_of
from kortdomino.ui._doubts import without_doubtful_words
from kortdomino.ui._meanings import domino_with_no_hyphen, extra_actions, matches, trades
from kortdomino.ui._tokens import names_in, number_of, take_out_the_domino, terms_in, tokens_in
from kortdomino.ui._writing import verb_spelt

# These are the signs that `parse_action` passes over. A colon after a domino divides nothing.
_MAY_BE_A_CALCULATION = re.compile(r"[+*()\[\]]|[^\d\s]\s*:")


def read_move(text: str, view: kd.View) -> kd.AnyAction:
    """Return the action that a person means, in English or Danish.

    It reads what `parse_action` reads, and also cards by their ranks or numbers, calculations, and
    ``trade all``. Every calculation must be true. :doc:`/notation` has the spellings.

    >>> from kortdomino import ui
    >>> view = kd.new_game(seed=7).view(0)
    >>> ui.read_move("4-6 5 + 5 = 10", view), ui.read_move("byt syv og ti", view)
    (<match 4-6 5D 5S>, <trade 7H 10H>)
    >>> ui.read_move("4-6 5 - 5", view)
    Traceback (most recent call last):
    kortdomino._errors.NotationError: 5 - 5 is 0, but 4-6 needs 10

    Args:
        text: What the person typed.
        view: That person's view.

    Returns:
        The action. If it is not legal, `Game.after` will refuse it with the reason.

    Raises:
        NotationError: The text is not a move, could be several, names a card that is not in the
            hand, or has a false calculation. `render.describe_error` translates the message.
        VariantError: A variant's hook failed.
    """
    expect(view, kd.View)
    text = plain(text)
    with suppress(kd.NotationError):
        exact = kd.parse_action(text, rules=view.rules)
        if not (isinstance(exact, kd.Match) and _MAY_BE_A_CALCULATION.search(text)):
            return exact
    try:
        return _read(*_verb_and_tokens(text, view), view)
    except kd.NotationError:
        # Whatever is wrong with the move, this is what the player needs to hear.
        if view.is_over:
            raise kd.NotationError(say("the game is over")) from None
        if view.player != view.turn.player:
            raise kd.NotationError(say("it is not your turn")) from None
        raise


def _verb_and_tokens(text: str, view: kd.View) -> tuple[str, Sequence[str]]:
    first = re.match(r"[\s'\":]*([^\W0-9]+)", text)
    if first and (verb := verb_spelt(first[1].lower(), view.rules)):
        return verb, tokens_in(text[first.end() :])
    tokens = tokens_in(text)
    names = names_in(terms_in(tokens))
    if names and not names[0].is_unknown:
        return "match", tokens
    forms = [*vocabulary.EXAMPLES, *view.rules.extra_actions]
    words = {"text": quoted(text), "example": any_of_the_forms(forms, verbs_of(view.rules))}
    problem = say(
        "cannot read {text} as {what}; write it like {example}", what=say("an action"), **words
    )
    raise kd.NotationError(problem)


def _read(verb: str, tokens: Sequence[str], view: kd.View) -> kd.AnyAction:
    if verb == "trade" and " ".join(tokens).lower() in vocabulary.WHOLE_HAND:
        return kd.TradeCards(view.hand)
    if verb == "pass":
        if names_in(terms_in(tokens)):
            raise kd.NotationError(say("a pass names no pieces"))
        return kd.Pass()
    form = next((form for form in view.rules.extra_actions if form.verb == verb), None)
    seat, tokens = _seat_and_rest(tokens) if form and form.seat else (None, tokens)
    domino, tokens = (None, tokens) if form and not form.domino else take_out_the_domino(tokens)
    as_typed = list(terms_in(tokens))
    is_bare_list = verb == "match" and vocabulary.JOINING_WORDS.isdisjoint(map(str.lower, tokens))
    terms, is_in_doubt = without_doubtful_words(as_typed, view.hand, is_bare_list=is_bare_list)
    is_in_doubt |= verb != "match" and "*" in terms  # "2x9" may be two nines

    moves_for = {"match": matches, "trade": trades}.get(verb, partial(extra_actions, verb, seat))
    or_domino = domino_with_no_hyphen(as_typed, view) if verb == "trade" and not domino else None
    meanings: list[kd.AnyAction] = [kd.TradeDomino(or_domino)] if or_domino else []
    for reading in (terms, as_typed) if is_in_doubt else (terms,):
        with suppress(kd.NotationError):
            meanings += moves_for(domino, reading, view)
    meanings = list(dict.fromkeys(meanings or moves_for(domino, terms, view)))
    if len(meanings) == 1 and (or_domino or not is_in_doubt):
        return meanings[0]
    moves = any_one_of([form_in_words(each, verbs_of(view.rules)) for each in meanings])
    raise kd.NotationError(say("that is unclear; you could type {moves}", moves=moves))


def _seat_and_rest(tokens: Sequence[str]) -> tuple[int | None, Sequence[str]]:
    match [vocabulary.SEAT_WORDS.get(token.lower(), token) for token in tokens]:
        case [*rest, "to", "seat", seat] | [*rest, "to", seat] if seat.isdigit():
            return number_of(seat), tokens[: len(rest)]
    return None, tokens
