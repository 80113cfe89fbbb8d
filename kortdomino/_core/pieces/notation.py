"""Cutting typed text into the words that name pieces."""

import re
from functools import cache
from typing import NamedTuple

from kortdomino._common import vocabulary
from kortdomino._common.language import say
from kortdomino._common.plain_characters import plain
from kortdomino._errors import NotationError, quoted

_SUITS_IN_FULL = vocabulary.SUIT_SYMBOLS | vocabulary.SUIT_WORDS
_PLAIN = vocabulary.PICTURES | dict.fromkeys(map(ord, ",;.+*[]()"), " ")


class Word(NamedTuple):
    name: str
    """A piece as `str` spells it, or else the text in upper case."""
    line: str
    start: int

    def as_typed(self) -> str:
        """Return the whole run of typed characters that this word is part of."""
        before, after = self.line[: self.start], self.line[self.start :]
        return before.rpartition(" ")[2] + after.partition(" ")[0]


def tidied(text: str) -> str:
    """Return text with plain characters, and with single spaces for its punctuation."""
    return " ".join(plain(text).translate(_PLAIN).split())


@cache
def _pattern() -> re.Pattern[str]:
    def any_of(*spellings: dict[str, str]) -> str:
        return "|".join(sorted((s for each in spellings for s in each), key=len, reverse=True))

    signs = any_of(vocabulary.RANK_SIGNS)
    ranks = any_of(vocabulary.RANK_WORDS, vocabulary.RANK_SIGNS)
    letters, suits = any_of(vocabulary.SUIT_LETTERS), any_of(_SUITS_IN_FULL)
    # A suit's letter goes only with a rank's sign, or "kings" would be the king of spades.
    return re.compile(
        r"(?P<left>[0-9]+) ?[-|:/] ?(?P<right>[0-9]+)"
        rf"|(?P<rank1>{ranks}) ?(?:of )?(?P<suit1>{suits})"
        rf"|(?P<rank2>{signs}) ?(?P<suit2>{letters})"
        rf"|(?P<suit3>{suits}) ?(?P<rank3>{ranks})"
        rf"|(?P<suit4>{letters}) ?(?P<rank4>{signs})"
        r"|joker|[^ :]+",
        re.IGNORECASE,
    )


def words_of(text: str) -> list[Word]:
    """Return the words of some text, less those that only join pieces."""
    line = tidied(text)
    return [
        Word(_name(found), line, found.start())
        for found in _pattern().finditer(line)
        if found[0].lower() not in vocabulary.JOINING_WORDS
    ]


def rank_symbol(text: str) -> str:
    """Return a rank as a card's corner shows it, or else the text in upper case."""
    word = tidied(text).lower()
    return vocabulary.RANK_SIGNS.get(word) or vocabulary.RANK_WORDS.get(word) or word.upper()


def _name(found: re.Match[str]) -> str:
    if found.lastgroup is None:
        return found[0].upper()
    if found["left"]:
        return f"{found['left']}-{found['right']}"
    form = found.lastgroup[-1]
    rank, suit = found[f"rank{form}"].lower(), found[f"suit{form}"].lower()
    rank = vocabulary.RANK_SIGNS.get(rank) or vocabulary.RANK_WORDS.get(rank, "?")
    return rank + (vocabulary.SUIT_LETTERS.get(suit) or _SUITS_IN_FULL.get(suit, "?"))


def unreadable(text: str, what: str, example: str, why: str = "") -> NotationError:
    values = {"text": quoted(text), "what": what, "example": example}
    if why:
        return NotationError(
            say("cannot read {text} as {what} ({why}); write it like {example}", why=why, **values)
        )
    return NotationError(say("cannot read {text} as {what}; write it like {example}", **values))
