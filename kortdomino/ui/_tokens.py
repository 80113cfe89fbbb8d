"""Cutting a typed move into tokens, and recognising the cards and signs among them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

import attrs

import kortdomino as kd
from kortdomino._common.language import say

_MOST_TOKENS = 150  # ten cards in words, with their signs and brackets, take about 90
_TOKENS_IN_A_CARD = 3  # as in "queen of hearts"

# In Danish, a seven is "en 7'er". An x is a word of its own, as in "Kx2", unless it ends a six.
_TOKEN = re.compile(r"([0-9]+)(?:['\u2019]?er\b)?|((?:six|[^\W0-9_x])+|[^\s.!?'\"])", re.I)
_SIGNS = {
    spelling: sign
    for sign, spellings in {
        "+": "+ plus",
        "-": "- minus take",
        "*": "* x \u00d7 \u00b7 times multiplied gange",
        "/": "/ : \u00f7 divided divideret delt",
        "=": "= is equals makes er giver",
        "(": "( [",
        ")": ") ]",
    }.items()
    for spelling in spellings.split()
}
_FILLERS = {"with", "and", "the", "an", "by", "away", "med", "og", ",", ";", "|"}
_ARTICLES = {"a", "en", "et"}
_ONE = {"one", "en", "et"}


@attrs.frozen
class Name:
    """Words that name one card: in full, by its rank, or by a number. Or else an unknown word."""

    text: str
    card: kd.Card | None = None
    rank: kd.Rank | None = None
    number: int | None = None
    may_be_article: bool = False


Term = Name | str
"""A card's name, or a sign as Python writes it."""


def tokens_in(text: str) -> list[str]:
    """Split plain text into numbers, words and single signs. Full stops and quotes are left out."""
    tokens = [digits or other for digits, other in _TOKEN.findall(text)]
    if len(tokens) > _MOST_TOKENS:
        problem = say("a move can have at most {limit} words and signs", limit=_MOST_TOKENS)
        raise kd.NotationError(problem)
    return tokens


def is_operator(token: str) -> bool:
    return _SIGNS.get(token.lower()) in ("+", "-", "*", "/")


def terms_in(tokens: Sequence[str], hand: kd.Hand) -> list[Term]:
    """Return the names and signs that some tokens spell."""
    terms: list[Term] = []
    for term in reversed(list(_terms(tokens, hand))):
        is_before_a_card = bool(terms) and isinstance(terms[0], Name)
        if not (isinstance(term, Name) and term.text.lower() in _ARTICLES and is_before_a_card):
            terms.insert(0, term)
        elif term.text.lower() == "a":  # the others are certain to be articles
            terms.insert(0, attrs.evolve(term, may_be_article=term.text == "a"))
    return [term for term in terms if term]


def _terms(tokens: Sequence[str], hand: kd.Hand) -> Iterator[Term]:
    """Yield an empty text for a filler, since the "a" of "a and 5" is not before a card."""
    while tokens:
        card, length = _card_at_start(tokens)
        if length == 2 and card not in hand and _card_at_start(tokens[1:])[0] in hand:
            card, length = None, 1  # the suit of "8 ruder ni" can go with either number
        word, tokens = tokens[0], tokens[length:]
        if card:
            yield Name(str(card), card=card)
        else:
            yield "" if word.lower() in _FILLERS else _SIGNS.get(word.lower()) or _name(word)


def _card_at_start(tokens: Sequence[str]) -> tuple[kd.Card | None, int]:
    """Read a card that is named in full, and say how many tokens it takes."""
    for length, last in enumerate(tokens[:_TOKENS_IN_A_CARD], 1):
        if last.lower() in _SIGNS or last.lower() in _FILLERS:  # `parse` would pass over these
            break
        with suppress(kd.NotationError):
            return kd.Card.parse(" ".join(tokens[:length])), length
    return None, 1


def _name(word: str) -> Name:
    with suppress(kd.NotationError):
        rank = kd.Rank.parse(word)
        return Name(word, rank=rank, number=int(rank) if 2 <= rank <= 10 else None)
    if word.lower() in _ONE or re.fullmatch("[0-9]{1,9}", word):
        return Name(word, number=int(word) if word.isdigit() else 1)
    return Name(word)
