"""Reading an action from text."""

import re
from collections.abc import Mapping

from kortdomino._common.language import say
from kortdomino._common.limits import expect
from kortdomino._common.phrases import any_of_the_forms
from kortdomino._common.vocabulary import EXAMPLES, SEAT_WORDS, VERBS
from kortdomino._core.pieces.notation import tidied, unreadable, words_of
from kortdomino._core.pieces.pieces import CARD_NAMES, DOMINO_NAMES
from kortdomino._core.rules import actions
from kortdomino._core.rules.actions import AnyAction
from kortdomino._core.rules.rules import Rules
from kortdomino._errors import quoted

_TO = "|".join(word for word, meaning in SEAT_WORDS.items() if meaning == "to")
_SEAT = "|".join(word for word, meaning in SEAT_WORDS.items() if meaning == "seat")


def parse_action(text: str, *, rules: Rules | None = None) -> AnyAction:
    """Read an action as ``str`` writes it, or as people type it.

    >>> kd.parse_action("Match [6|6] with 6♠, six of hearts")
    <match 6-6 6H 6S>
    >>> kd.parse_action("take 9c", rules=kd.make_rules(variants=["take-discard"]))
    <take 9C>

    Args:
        text: The action's verb, and then its pieces in any order. A match that starts with its
            domino needs no verb.
        rules: Rules whose extra actions are to be read too.

    Returns:
        The action, which may or may not be legal.

    Raises:
        NotationError: The text is not an action.
    """
    if rules is None:
        return read_action(text, {})
    expect(rules, Rules)
    return read_action(text, {form.verb: form for form in rules.extra_actions})


def read_action(text: str, forms: Mapping[str, object]) -> AnyAction:
    """Read an action. `forms` has each extra verb, and how its move is written."""

    def fail(why: str = "") -> Exception:
        examples = [forms[verb]] if verb in forms else [*EXAMPLES, *forms.values()]
        # The verbs stay in English, since only `ui.read_move` reads any others.
        return unreadable(text, say("an action"), any_of_the_forms(examples, verbs={}), why)

    # The verb is split off first, or "add" would be read as the ace of diamonds.
    line = tidied(text)
    parts = re.fullmatch(r":? ?([a-zA-Z]+)(.*)", line)
    verb, rest = (parts[1].lower(), parts[2]) if parts else ("", "")
    seat = None
    if re.match("[0-9]+ ?[-|:/] ?[0-9]+[ :]+[^ :]", line):  # a domino and more need no verb
        verb, rest = "match", line
    elif verb in forms:
        if named := re.search(rf" (?:{_TO}) (?:(?:{_SEAT}) )?([0-9]{{1,9}})$", rest, re.I):
            rest, seat = rest[: named.start()], int(named[1])
    elif verb not in VERBS:
        raise fail()
    cards, dominoes = [], []
    for word in words_of(rest):
        if word.name in CARD_NAMES:
            cards.append(CARD_NAMES[word.name])
        elif word.name in DOMINO_NAMES:
            dominoes.append(DOMINO_NAMES[word.name])
        elif verb in forms and SEAT_WORDS.get(word.name.lower()) == "to":
            raise fail(say("a seat is named last, by its number"))
        else:
            raise fail(say("{word} is not a card or a domino", word=quoted(word.as_typed())))

    if verb == "match":
        if not cards or len(dominoes) != 1:
            raise fail(say("a match names one domino and its cards"))
        return actions.Match(dominoes[0], cards)
    if verb == "trade":
        if bool(cards) + len(dominoes) != 1:
            raise fail(say("a trade names either cards or one domino"))
        return actions.TradeCards(cards) if cards else actions.TradeDomino(dominoes[0])
    if verb == "pass":
        if cards or dominoes:
            raise fail(say("a pass names no pieces"))
        return actions.Pass()
    if len(dominoes) > 1:
        raise fail(say("an action names one domino at most"))
    return actions.ExtraAction(verb, cards, dominoes[0] if dominoes else None, seat)


def as_action(action: object, rules: Rules | None = None) -> AnyAction:
    if isinstance(action, AnyAction):
        return action
    if isinstance(action, str):
        return parse_action(action, rules=rules)
    raise TypeError(f"expected an action or its text, not {quoted(action)}")
