"""Cutting a typed move into tokens, and recognising the cards and signs among them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

import attrs

import kortdomino as kd
from kortdomino._common.language import say

_MOST_TOKENS = 150  # ten cards in words, with their signs and brackets, take about 90
_TOKENS_IN_A_CARD = 3  # as in "queen of hearts"

OPERATORS = ("+", "-", "*", "/")
DOMINO = "<domino>"
"""Stands among the tokens where the domino was typed."""

# A suit stays with the rank that it touches, so that "7S 3" has no three of spades.
_SUIT, _RANK = "[\u2660-\u2667\u2764]", "(?:10|[2-9ajqkt])"
_CARD = rf"\b{_RANK}(?:{_SUIT}|[cdhs]\b)|(?:{_SUIT}|\b[cdhs]){_RANK}\b"
# In Danish, a seven is "en 7'er". An x is a word of its own, as in "Kx2", unless it ends a six.
_WORD = rf"{_CARD}|[0-9]+|(?:six|[^\W0-9_x])+|[^\s.!?'\"]"
_TOKEN = re.compile(rf"({_WORD})(?:(?<=[0-9])['\u2019]?er\b)?", re.I)
_MINUS_SIGN = re.compile(r"(?<!\S)-(?=\S)")  # as in "0-1 -3+4", but not "3-4 - 2+5"
_SIGNS = {
    spelling: sign
    for sign, spellings in {
        "+": "+ plus",
        "-": "- \u2212 minus take",
        "*": "* x \u00d7 \u00b7 times multiplied gange",
        "/": "/ : \u00f7 divided divideret delt",
        "=": "= is equals makes er giver",
        "(": "( [",
        ")": ") ]",
    }.items()
    for spelling in spellings.split()
}
_FILLERS = {"with", "and", "by", "away", "med", "og", ",", ";", "|"}
_TEENS = (
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
    "elleve tolv tretten fjorten femten seksten sytten atten nitten tyve",
)
_NUMBERS_WITHOUT_A_RANK = {"one": 1, "en": 1, "et": 1} | {
    word: number for words in _TEENS for number, word in enumerate(words.split(), 11)
}


@attrs.frozen
class Name:
    """Words that name one card: in full, by its rank, or by a number. Or else an unknown word."""

    text: str
    card: kd.Card | None = None
    rank: kd.Rank | None = None
    number: int | None = None
    may_be_no_card: bool = False
    """Whether it could also be an article, or the English word "to"."""


Term = Name | str
"""A card's name, or a sign as Python writes it."""


def tokens_in(text: str) -> list[str]:
    """Split plain text into cards, numbers, words and signs. Full stops and quotes are left out."""
    tokens = _TOKEN.findall(_MINUS_SIGN.sub("\u2212", text))
    if len(tokens) > _MOST_TOKENS:
        problem = say("a move can have at most {limit} words and signs", limit=_MOST_TOKENS)
        raise kd.NotationError(problem)
    return tokens


def is_operator(token: str) -> bool:
    return _SIGNS.get(token.lower()) in OPERATORS


def terms_in(tokens: Sequence[str], hand: kd.Hand) -> list[Term]:
    """Return the names and signs that some tokens spell."""
    spelt, terms = list(_terms(tokens, hand)), list[Term]()
    is_calculation = any(term in OPERATORS for term in spelt)
    is_danish = any(map(_is_only_danish, tokens))
    for before, term, after in zip(["", *spelt], spelt, [*spelt[1:], ""], strict=False):
        if isinstance(term, Name):
            terms += _in_context(before, term, after, is_danish)
        elif term not in ("", DOMINO):
            terms.append(term)
        if is_calculation and _multiplies(term, after):
            terms.append("*")
    return terms


def _multiplies(left: Term, right: Term) -> bool:
    """Say whether a bracket stands directly beside another factor, as in "2(9 - 4)"."""
    if isinstance(left, Name):
        return right == "("
    return left == ")" and (right == "(" or isinstance(right, Name))


def _in_context(before: Term, name: Name, after: Term, is_danish: bool) -> list[Name]:
    """Leave out a word that is an article here, and mark one that may or may not name a card."""
    word, in_doubt = name.text.lower(), [attrs.evolve(name, may_be_no_card=True)]
    if isinstance(after, Name):
        if word in ("en", "et"):  # "en to tre" may be counting, but "en 2'er" is one card
            return in_doubt if after.number and after.text.isalpha() else []
        if name.text == "a" or word == "one":
            return in_doubt
    if word == "to" and not is_danish:  # "match K to 3-4" has no two
        other = after if before == DOMINO else before if after == DOMINO else ""
        return in_doubt if isinstance(other, Name) or other in ("(", ")") else [name]
    return [name]


def _is_only_danish(word: str) -> bool:
    rank = _name(word).rank
    return rank is not None and word.upper() not in (rank.symbol, rank.name, "TO")


def _terms(tokens: Sequence[str], hand: kd.Hand) -> Iterator[Term]:
    """Yield an empty text for a filler, since the "a" of "a and 5" is not before a card."""
    while tokens:
        card, length = _card_at_start(tokens)
        if length == 2 and card not in hand and _card_at_start(tokens[1:])[0] in hand:
            card, length = None, 1  # the suit of "8 ruder ni" can go with either number
        word, tokens = tokens[0], tokens[length:]
        if card:
            yield Name(str(card), card=card)
        elif word == DOMINO:
            yield DOMINO
            tokens = tokens[1:] if "-" in tokens[:1] else tokens  # a dash that only separates
        elif word.lower() not in ("the", "an"):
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
    if re.fullmatch("[0-9]{1,9}", word):
        return Name(word, number=int(word))
    return Name(word, number=_NUMBERS_WITHOUT_A_RANK.get(word.lower()))
