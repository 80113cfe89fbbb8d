"""Moves as a player types them."""

import kortdomino as kd
from kortdomino._common.language import languages, translated
from kortdomino._common.limits import expect
from kortdomino._common.phrases import move_in_words
from kortdomino._presenting.variant_words import verbs_of


def write_move(action: kd.Action | str, view: kd.View, *, language: str = "en") -> str:
    """Write a move as a player of that language would type it. `read_move` reads it back.

    >>> from kortdomino import ui
    >>> ui.write_move(kd.TradeCards("8S 9S"), kd.new_game().view(0), language="da")
    'byt 8S 9S'

    Args:
        action: The move, or its text. In English, the result is the same as its ``str``.
        view: Any view of the game. A variant's verb is translated by its ``translate`` hook, and
            stays in English unless that gives one word which no other move has.
        language: The player's language.

    Raises:
        RulesError: There is no such language.
        VariantError: A variant's ``translate`` hook fails.
    """
    if isinstance(action, str):
        action = kd.parse_action(action, rules=view.rules)
    expect(action, kd.Action)
    return translated(in_words(action, view.rules), language)


def in_words(move: object, rules: kd.Rules) -> str:
    """Return an action, or the text of one, as a message that is still to be translated."""
    return move_in_words(move, verbs_of(rules))


def verb_spelt(word: str, rules: kd.Rules) -> str | None:
    """Return the verb that a word is in any language."""
    verbs = verbs_of(rules)
    for language in languages():
        for verb, spelling in verbs.items():
            if translated(spelling, language) == word:
                return str(verb)
    return None
