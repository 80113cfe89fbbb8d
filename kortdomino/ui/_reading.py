"""Reading a move as a person types it: ``[verb] [domino] cards [to seat]``.

A move is played only if the text can mean nothing else. Otherwise the player is asked.
"""

import re
from contextlib import suppress

import kortdomino as kd
from kortdomino._common import vocabulary
from kortdomino._common.language import say
from kortdomino._common.phrases import any_of_the_forms, any_one_of, form_in_words, quoted
from kortdomino._common.typed_text import plain
from kortdomino.ui._meanings import Meaning, Meanings
from kortdomino.ui._tokens import names_in, terms_in, tokens_in
from kortdomino.ui._writing import verb_spelt, verbs_of

_MAY_BE_A_CALCULATION = re.compile(r"[+*()\[\]]")  # the signs that `parse_action` passes over


def read_move(text: str, view: kd.View) -> kd.Action:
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
        A legal action, if one fits the text. Otherwise it is the action that was meant, which
        `Game.after` will refuse with its reason.

    Raises:
        NotationError: The text is not a move, could be several, names a card that is not in the
            hand, or has a false calculation. `render.describe_error` translates the message.
        VariantError: A variant's hook failed.
    """
    if not isinstance(view, kd.View):
        raise TypeError(f"expected a View, from game.view(seat), not a {type(view).__name__}")
    text = plain(text)
    with suppress(kd.NotationError):
        exact = kd.parse_action(text, rules=view.rules)
        if not (isinstance(exact, kd.Match) and _MAY_BE_A_CALCULATION.search(text)):
            return exact
    try:
        return _only_meaning(_meanings_of(text, view), view)
    except kd.NotationError:
        # Whatever is wrong with the move, this is what the player needs to hear.
        if view.is_over:
            raise kd.NotationError(say("the game is over")) from None
        if view.player != view.turn.player:
            raise kd.NotationError(say("it is not your turn")) from None
        raise


def _meanings_of(text: str, view: kd.View) -> list[Meaning | kd.NotationError]:
    first = re.match(r"[\s'\":]*([^\W0-9]+)", text)
    word = first[1].lower() if first else ""
    verb = verb_spelt(word, view.rules) if word else None
    tokens = tokens_in(text[first.end() :] if first and verb else text)
    names = names_in(list(terms_in(tokens, view.hand)))
    if not verb and (not names or names[0].is_unknown):  # such as a mistyped verb
        examples = any_of_the_forms(
            [*vocabulary.EXAMPLES, *view.rules.extra_actions], verbs_of(view.rules)
        )
        raise kd.NotationError(
            say(
                "cannot read {text} as {what}; write it like {example}",
                text=quoted(text),
                what=say("an action"),
                example=examples,
            )
        )
    is_danish = verb not in (None, word) or any(t.lower() in vocabulary.ONLY_DANISH for t in tokens)
    return Meanings(verb or "match", tokens, view, is_danish=is_danish).found


def _only_meaning(found: list[Meaning | kd.NotationError], view: kd.View) -> kd.Action:
    """Return the one legal meaning. If there is none, the likeliest gives the reason."""
    meanings = [each for each in found if isinstance(each, Meaning)]
    legal = [each for each in meanings if each.action in view.legal_actions()]
    if not legal:
        if isinstance(found[0], kd.NotationError):
            raise found[0]
        return found[0].action
    if len({each.action for each in legal}) == 1 and not all(each.is_a_guess for each in legal):
        return legal[0].action
    # A guess is offered beside the plain meaning, even if that one would be refused.
    offered = dict.fromkeys(each.action for each in meanings if each in legal or each is found[0])
    moves = any_one_of([form_in_words(each, verbs_of(view.rules)) for each in offered])
    if len(offered) == 1:
        raise kd.NotationError(say("that is unclear; if you mean {move}, type that", move=moves))
    raise kd.NotationError(say("that could be more than one move; type {moves}", moves=moves))
