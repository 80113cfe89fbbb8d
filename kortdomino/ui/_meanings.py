"""Every move that the words after a verb could mean."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import kortdomino as kd
from kortdomino._common import vocabulary
from kortdomino._common.language import say
from kortdomino._common.phrases import spaced
from kortdomino.ui._calculating import TypedSum, written
from kortdomino.ui._choosing import choices_for, wild_card_meant
from kortdomino.ui._dominoes import domino_of, placements_in
from kortdomino.ui._doubts import Context, Reading, readings_of
from kortdomino.ui._tokens import Term, names_in, number_of, terms_in
from kortdomino.ui._writing import in_words


class Meaning(NamedTuple):
    action: kd.Action
    is_a_guess: bool = False
    """Whether it spends a card that the player may not have meant to name."""


class Meanings:
    """Reads some tokens in every way. `found` has each way's move or mistake, likeliest first."""

    def __init__(self, verb: str, tokens: list[str], view: kd.View, *, is_danish: bool) -> None:
        self.found: list[Meaning | kd.NotationError] = []
        self._view, self._legal = view, set(view.legal_actions())
        self._own = () if view.player is None else view.dominoes_to_match(view.player)
        has_joining_words = any(t.lower() in (*vocabulary.JOINING_WORDS, "to") for t in tokens)
        self._context = Context(view.hand, is_danish, verb == "match" and not has_joining_words)
        if verb == "match":
            self._read_match(tokens)
        elif verb == "trade":
            self._read_trade(tokens)
        elif verb == "pass":
            self._add_each_reading(tokens, _passes)
        else:
            self._read_extra_action(verb, tokens)

    def _read_match(self, tokens: list[str]) -> None:
        placements = placements_in(tokens)
        own = [each for each in placements if each.domino in self._own]
        for placement in [each for each in own if not each.is_a_sum]:
            self._add_each_reading(placement.rest, partial(self._matches, placement.domino))
        terms = list(terms_in(tokens, self._view.hand))
        if TypedSum.is_written_out(terms) and not any(each.stands_apart for each in own):
            self._add_each_reading(tokens, partial(self._matches, None))
        for placement in [each for each in own if each.is_a_sum]:  # "5+5=11" is first of all false
            self._add_each_reading(placement.rest, partial(self._matches, placement.domino))
        if placements and not self.found:  # the referee will say that it is not the player's
            self._add_each_reading(placements[0].rest, partial(self._matches, placements[0].domino))
        if not self.found:
            self._add_each_reading(tokens, _no_domino)

    def _read_trade(self, tokens: list[str]) -> None:
        if " ".join(tokens).lower() in vocabulary.WHOLE_HAND:
            self.found.append(Meaning(kd.TradeCards(self._view.hand)))
            return
        for placement in placements_in(tokens):
            if not placement.touches_a_sign:
                self._add_each_reading(placement.rest, partial(_domino_trades, placement.domino))
                return
        words = [name.text for name in names_in(list(terms_in(tokens, self._view.hand)))]
        two_numbers = domino_of(*words) if len(words) == 2 else None
        if two_numbers and two_numbers in self._own:
            self.found.append(Meaning(kd.TradeDomino(two_numbers)))
        self._add_each_reading(tokens, self._card_trades, is_a_guess=bool(self.found))

    def _read_extra_action(self, verb: str, tokens: list[str]) -> None:
        [form] = [form for form in self._view.rules.extra_actions if form.verb == verb]
        seat, tokens = _seat_and_rest(tokens) if form.seat else (None, tokens)
        placements = placements_in(tokens) if form.domino else []
        for domino, rest, *_ in placements:
            self._add_each_reading(rest, partial(self._extra_actions, verb, domino, seat))
        if not placements:
            self._add_each_reading(tokens, partial(self._extra_actions, verb, None, seat))

    def _add_each_reading(
        self,
        tokens: Sequence[str],
        actions_for: Callable[[Sequence[Term]], Sequence[kd.Action]],
        *,
        is_a_guess: bool = False,
    ) -> None:
        """`actions_for` returns the actions that fit some terms. They differ in suit or domino."""
        terms = list(terms_in(tokens, self._view.hand))
        for reading in readings_of(terms, self._context):
            try:
                _check_is_known(reading)
                actions = self._one_for_each_domino(actions_for(reading.terms))
                self.found += [Meaning(each, is_a_guess or reading.is_a_guess) for each in actions]
            except kd.NotationError as mistake:
                self.found.append(mistake)

    def _one_for_each_domino(self, actions: Sequence[kd.Action]) -> list[kd.Action]:
        """Choose the suits: the first that are legal, or else the first of all."""
        chosen: dict[kd.Domino | None, kd.Action] = {}
        for action in sorted(actions, key=lambda action: action not in self._legal):
            chosen.setdefault(action.domino, action)
        return list(chosen.values())

    def _card_trades(self, terms: Sequence[Term]) -> list[kd.Action]:
        if not (names := names_in(terms)):
            examples = [in_words(text, self._view.rules) for text in ("trade A 9", "trade 5-6")]
            raise kd.NotationError(
                say(
                    "name the cards or the domino to trade, as in '{cards}' or '{domino}'",
                    cards=examples[0],
                    domino=examples[1],
                )
            )
        return [kd.TradeCards(choice.cards) for choice in choices_for(names, self._view)]

    def _extra_actions(
        self, verb: str, domino: kd.Domino | None, seat: int | None, terms: Sequence[Term]
    ) -> list[kd.Action]:
        choices = choices_for(names_in(terms), self._view)
        return [kd.ExtraAction(verb, choice.cards, domino, seat) for choice in choices]

    def _matches(self, domino: kd.Domino | None, terms: Sequence[Term]) -> Sequence[kd.Action]:
        """With no domino, it is a school sum, and matches whichever has its value."""
        if not names_in(terms):
            return _no_domino(terms)
        rules, typed_sum = self._view.rules, TypedSum.read(terms)
        try:
            choices = choices_for(typed_sum.names, self._view)
        except kd.NotationError as error:
            typed_sum.check_the_numbers(rules)
            raise self._how_to_play_a_wild_card(typed_sum, domino) or error from None
        matches, mistakes = list[kd.Match](), []
        for cards, values in choices:
            try:
                made = typed_sum.dominoes_made(values, rules, domino, self._own)
                matches += [kd.Match(each, cards) for each in made]
            except kd.NotationError as mistake:
                mistakes.append(mistake)
        if not matches:
            raise mistakes[0]
        if not any(rules.explain_match(match.domino, match.cards) for match in matches):
            typed_sum.check_the_signs(rules)
        return matches

    def _how_to_play_a_wild_card(
        self, typed_sum: TypedSum, domino: kd.Domino | None
    ) -> kd.NotationError | None:
        if (meant := wild_card_meant(typed_sum.names, self._view)) is None:
            return None
        number, wild = meant
        mended = written([wild if term is number else term for term in typed_sum.terms])
        return kd.NotationError(
            say(
                "to use your {wild} as {number}, type '{move}'",
                wild=wild.text,
                number=number.number,
                move=spaced([domino, mended]) if domino else mended,
            )
        )


def _check_is_known(reading: Reading) -> None:
    for name in names_in(reading.terms):
        if name.is_unknown:
            problem = say("{word} is not a card or a domino", word=repr(name.text[:40]))
            raise kd.NotationError(problem)


def _no_domino(terms: Sequence[Term]) -> list[kd.Action]:
    raise kd.NotationError(say("type a domino and then your cards, as in '4-6 3+7'"))


def _passes(terms: Sequence[Term]) -> list[kd.Action]:
    if names_in(terms):
        raise kd.NotationError(say("a pass names no pieces"))
    return [kd.Pass()]


def _domino_trades(domino: kd.Domino, terms: Sequence[Term]) -> list[kd.Action]:
    if names_in(terms):
        raise kd.NotationError(say("a trade names either cards or one domino"))
    return [kd.TradeDomino(domino)]


def _seat_and_rest(tokens: list[str]) -> tuple[int | None, list[str]]:
    match [vocabulary.SEAT_WORDS.get(token.lower(), token) for token in tokens]:
        case [*rest, "to", "seat", seat] | [*rest, "to", seat] if seat.isdigit():
            return number_of(seat), tokens[: len(rest)]
    return None, tokens
