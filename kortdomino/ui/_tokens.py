"""Cutting a typed move into tokens, and recognising the domino, cards and signs among them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

import attrs

import kortdomino as kd
from kortdomino._common import vocabulary
from kortdomino._common.language import say

_MOST_TOKENS = 150  # ten cards in words, with their signs and brackets, take about 90
_TOKENS_IN_A_CARD = 3  # as in "queen of hearts"

OPERATORS = ("+", "-", "*", "/")
DOMINO = "<domino>"
"""Stands among the tokens where the domino was typed."""
COMMA = ","
"""Stands for any word or mark that only joins pieces."""

# A suit stays with the rank that it touches, so that "7S 3" has no three of spades.
_RANK = f"(?:{'|'.join(vocabulary.RANK_SIGNS)})"
_SYMBOL, _LETTER = f"[{''.join(vocabulary.SUIT_SYMBOLS)}]", f"[{''.join(vocabulary.SUIT_LETTERS)}]"
_CARD = rf"\b{_RANK}(?:{_SYMBOL}|{_LETTER}\b)|(?:{_SYMBOL}|\b{_LETTER}){_RANK}\b"
# In Danish, a seven is "en 7'er". An x is a word of its own, as in "Kx2", unless it ends a six.
_WORD = rf"{_CARD}|[0-9]+|(?:six|[^\W0-9_x])+|[^\s.!?'\"]"
_TOKEN = re.compile(rf"({_WORD})(?:(?<=[0-9])['\u2019]?er\b)?", re.I)
_UNWRITTEN_TIMES = re.compile(r"(?<=[0-9])(?=\()|(?<=\))(?=[0-9])")  # as in "2(9-4)"
_JOINERS = {*vocabulary.JOINING_WORDS, ",", ";", "|", "&"}


@attrs.frozen
class Name:
    """Words that name one card: in full, by its rank, or by a number. Or else an unknown word."""

    text: str
    card: kd.Card | None = None
    rank: kd.Rank | None = None
    number: int | None = None

    @property
    def is_unknown(self) -> bool:
        return self == Name(self.text)


Term = Name | str
"""A card's name, `DOMINO`, `COMMA`, or a sign as Python writes it."""


def tokens_in(text: str) -> list[str]:
    """Split plain text into cards, numbers, words and signs. Full stops and quotes are left out."""
    tokens = _TOKEN.findall(_UNWRITTEN_TIMES.sub("*", text).translate(vocabulary.PICTURES))
    if len(tokens) > _MOST_TOKENS:
        problem = say("a move can have at most {limit} words and signs", limit=_MOST_TOKENS)
        raise kd.NotationError(problem)
    return [token for token in tokens if token.lower() not in vocabulary.FILLERS]


def sign_of(token: str) -> str | None:
    return vocabulary.SIGNS.get(token.lower())


def number_of(token: str) -> int | None:
    digits = vocabulary.NUMBER_WORDS.get(token.lower(), token)
    return int(digits) if re.fullmatch("0|[1-9][0-9]{0,8}", digits) else None


def name_of(word: str) -> Name:
    """Read one word that is not a whole card."""
    with suppress(kd.NotationError):
        rank = kd.Rank.parse(word)
        return Name(word, rank=rank, number=int(rank) if 2 <= rank <= 10 else None)
    return Name(word, number=number_of(word))


def names_in(terms: Iterable[Term]) -> list[Name]:
    return [term for term in terms if isinstance(term, Name)]


def terms_in(tokens: Sequence[str]) -> Iterator[Term]:
    """Yield the names and signs that some tokens spell."""
    while tokens:
        card, length = _card_at_start(tokens)
        word, tokens = " ".join(tokens[:length]), tokens[length:]
        if card:
            yield Name(word, card=card)
        elif word.lower() in _JOINERS:
            yield COMMA
        else:
            yield DOMINO if word == DOMINO else sign_of(word) or name_of(word)


def _card_at_start(tokens: Sequence[str]) -> tuple[kd.Card | None, int]:
    """Read a card that is named in full, and say how many tokens it takes."""
    for length, last in enumerate(tokens[:_TOKENS_IN_A_CARD], 1):
        if sign_of(last) or last.lower() in _JOINERS:  # `parse` would pass over these
            break
        with suppress(kd.NotationError):
            return kd.Card.parse(" ".join(tokens[:length])), length
    return None, 1


def take_out_the_domino(tokens: Sequence[str]) -> tuple[kd.Domino | None, Sequence[str]]:
    """Find the first domino that no sign joins to the rest, and put `DOMINO` in its place."""
    for start in range(len(tokens) - 2):
        first, middle, second = tokens[start : start + 3]
        if middle not in ("-", "|", ":", "/") or (domino := domino_of(first, second)) is None:
            continue
        before, after = [COMMA, *tokens[:start]], [*tokens[start + 3 :], COMMA]
        if (sign_of(before[-1]), sign_of(after[0])) == ("(", ")"):
            del before[-1], after[0]
        if after[0] == ":":
            after[0] = COMMA
        if before[-1] == ":" and number_of(before[-2]) is None:  # "6:4-2" divides
            before[-1] = COMMA
        if sign_of(before[-1]) in (None, ")") and sign_of(after[0]) in (None, "("):
            return domino, [*before, DOMINO, *after]
    return None, tokens


def domino_of(first: str, second: str) -> kd.Domino | None:
    """Return the domino whose halves are two numbers, in digits or in words."""
    low, high = number_of(first), number_of(second)
    with suppress(kd.RulesError):
        return None if low is None or high is None else kd.Domino(low, high)
    return None
