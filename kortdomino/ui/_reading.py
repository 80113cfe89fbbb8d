"""Reading a move as a person types it: ``[verb] [domino] cards [to seat]``."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

import kortdomino as kd
from kortdomino._common.language import languages, say, translated
from kortdomino._common.phrases import spaced
from kortdomino._common.typed_text import plain
from kortdomino.ui._calculating import TypedSum
from kortdomino.ui._choosing import choices_for
from kortdomino.ui._tokens import DOMINO, Name, Term, is_operator, terms_in, tokens_in

_VERBS, _ALL = [say("match"), say("trade"), say("pass")], say("all")


def read_move(text: str, view: kd.View) -> kd.Action:
    """Return the action that a person means, in English or Danish.

    It reads all that `parse_action` reads, with the same meaning. It also reads cards by their
    ranks or numbers, calculations, and ``trade all``. :doc:`/notation` has the spellings.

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
        NotationError: The text is not a move, could be two moves, names a card that is not in the
            hand, or has a false calculation. `render.describe_error` translates the message.
        VariantError: A variant's veto failed.
    """
    if not isinstance(view, kd.View):
        raise TypeError(f"expected a View, from game.view(seat), not a {type(view).__name__}")
    try:
        return kd.parse_action(text, rules=view.rules)
    except kd.NotationError as error:
        unreadable = error
    verb, rest = _verb_and_rest(plain(text), view.rules)
    tokens = tokens_in(rest)
    if verb == "trade" and " ".join(tokens).lower() in _spellings(_ALL):
        return kd.TradeCards(view.hand)
    if verb == "trade":
        _check_is_not_a_domino(tokens, view)
    form = next((form for form in view.rules.extra_actions if form.verb == verb), None)
    seat, tokens = _take_seat(tokens) if form and form.seat else ("", tokens)
    domino = None
    if not form or form.domino:
        domino, tokens = _take_domino(tokens, verb, view)
    terms = terms_in(tokens, view.hand)
    names = [term for term in terms if isinstance(term, Name)]
    unknown = [name.text for name in names if name == Name(name.text)]
    if unknown and any(name.rank or name.number for name in names):
        raise kd.NotationError(say("{word} is not a card or a domino", word=repr(unknown[0][:40])))
    if unknown or (verb == "match" and not (names or domino)):
        raise unreadable  # it shows how moves are written
    if verb == "match" and not (names and domino):
        raise kd.NotationError(say("type a domino and then your cards, as in '4-6 3+7'"))
    return _one_meaning(terms, _Reader(view, verb, domino, seat))


def _spellings(word: str) -> set[str]:
    return {translated(word, language) for language in languages()}


def _verb_and_rest(text: str, rules: kd.Rules) -> tuple[str, str]:
    verbs = {spelling: str(verb) for verb in _VERBS for spelling in _spellings(verb)}
    verbs |= {form.verb: form.verb for form in rules.extra_actions}
    first = re.match(r"[\s'\"]*([^\W0-9]+)", text)
    if first and first[1].lower() in verbs:
        return verbs[first[1].lower()], text[first.end() :]
    return "match", text


def _take_seat(tokens: list[str]) -> tuple[str, list[str]]:
    match [token.lower() for token in tokens]:
        case [*rest, "to" | "til", "seat" | "plads", seat] | [*rest, "to" | "til", seat]:
            return f"to {seat}", tokens[: len(rest)]
    return "", tokens


def _take_domino(tokens: list[str], verb: str, view: kd.View) -> tuple[kd.Domino | None, list[str]]:
    """Take out the first domino. One that touches a sign, or is not the player's, may be a sum."""
    found, own = [], () if view.player is None else view.dominoes_to_match(view.player)
    for start, end, domino in _dominoes_in(tokens):
        neighbours = [*tokens[:start][-1:], *tokens[end:][:1]]
        touches_a_sign = any(is_operator(token) and token != ":" for token in neighbours)
        if not (touches_a_sign and verb == "trade"):
            found.append((touches_a_sign, domino not in own, start, end, domino))
    if not found:
        return None, tokens
    *_, start, end, domino = min(found)
    return domino, [*tokens[:start], DOMINO, *tokens[end:]]


def _dominoes_in(tokens: list[str]) -> Iterator[tuple[int, int, kd.Domino]]:
    """Yield where each run of tokens that could be a domino starts and ends, with its brackets."""
    for start, token in enumerate(tokens):
        end = start + (3 if token.isdigit() else 1)  # a Unicode tile is one token
        is_bracketed = spaced([*tokens[:start][-1:], *tokens[end:][:1]]) in ("[ ]", "( )")
        with suppress(kd.NotationError):
            yield (
                start - is_bracketed,
                end + is_bracketed,
                kd.Domino.parse(spaced(tokens[start:end])),
            )


def _check_is_not_a_domino(tokens: list[str], view: kd.View) -> None:
    """Refuse "trade 5 6" from a player who could trade the domino 5-6."""
    ends = sorted(token for token in tokens if token not in "[](),;")
    for trade in view.legal_actions():
        if isinstance(trade, kd.TradeDomino) and ends == sorted(str(trade.domino).split("-")):
            cards = f"{trade.domino.low}+{trade.domino.high}"
            with suppress(kd.NotationError):
                cards = spaced(read_move(f"trade {cards}", view).cards)
            problem = say(
                "that could be a domino or two cards; type 'trade {domino}' for the domino, "
                "or 'trade {cards}' for the cards",
                domino=trade.domino,
                cards=cards,
            )
            raise kd.NotationError(problem)


def _one_meaning(terms: list[Term], reader: "_Reader") -> kd.Action:
    """Try each doubtful word as a card and as none. Only one way may be legal."""
    doubtful = {n: t for n, t in enumerate(terms) if isinstance(t, Name) and t.may_be_no_card}
    twos = [place for place, name in doubtful.items() if name.number == 2]
    aces = [place for place in doubtful if place not in twos]
    readings = [
        [term for place, term in enumerate(terms) if place not in aces[ace:] + twos[two:]]
        for ace, two in product(range(len(aces) + 1), range(len(twos) + 1))
    ]
    legal = []
    for reading in readings:
        with suppress(kd.NotationError):
            if (action := reader.action(reading)) in reader.legal:
                legal.append(action)
    if len(legal) > 1:
        problem = say(
            "that could be two moves; type '{one}' or '{other}'", one=legal[0], other=legal[1]
        )
        raise kd.NotationError(problem)
    return legal[0] if legal else reader.action(readings[0])


class _Reader:
    """Finds the cards of a move whose verb, domino and seat are known."""

    def __init__(self, view: kd.View, verb: str, domino: kd.Domino | None, seat: str) -> None:
        self.view, self.verb, self.domino, self.seat = view, verb, domino, seat
        self.legal = set(view.legal_actions())

    def action(self, terms: list[Term]) -> kd.Action:
        """Return the first legal action that the terms can mean, or else the first of any."""
        rules, meant, mistakes = self.view.rules, [], []
        typed_sum = TypedSum.read(terms) if self.verb == "match" else TypedSum(terms, None)
        names = [term for term in typed_sum.terms if isinstance(term, Name)]
        for choice in choices_for(names, self.view):
            words = [self.verb, self.domino or "", *(card for card, _ in choice), self.seat]
            action = kd.parse_action(spaced(filter(None, words)), rules=rules)
            try:
                if isinstance(action, kd.Match):
                    typed_sum.check([values for _, values in choice], action.domino, rules)
            except kd.NotationError as mistake:
                mistakes.append(mistake)
                continue
            if action in self.legal:
                return action
            meant.append(action)
        if not meant:
            raise mistakes[0]
        return meant[0]
