"""Cutting typed text into the words that name pieces."""

import re
from functools import cache
from typing import NamedTuple

from kortdomino._common.language import say
from kortdomino._common.typed_text import plain
from kortdomino._errors import NotationError, quoted


def _spellings(names: str, *lists: str) -> dict[str, str]:
    """Map each spelling to its name. In a list, `/` parts the spellings of one name."""
    return {
        spelling: name
        for words in lists
        for name, spellings in zip(names.split(), words.split(), strict=True)
        for spelling in spellings.split("/")
    }


_RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K"
# Danish initials are left out: a D would be both a queen and diamonds, a K a king and clubs.
_RANK_SIGNS = _spellings(_RANKS, "a 2 3 4 5 6 7 8 9 10/t j q k")
_RANK_WORDS = _spellings(
    _RANKS,
    "ace two/deuce three four five six seven eight nine ten jack queen king",
    "es to tre fire fem seks syv otte ni ti bonde/knægt/knaegt dame/dronning konge",
)
_SUIT_LETTERS = _spellings("C D H S", "c d h s")
_SUIT_WORDS = _spellings(
    "C D H S",
    "♣/♧ ♦/♢ ♥/♡/❤ ♠/♤",
    "clubs/club diamonds/diamond hearts/heart spades/spade",
    "klør/kloer ruder hjerter spar",
)
_JOINING_WORDS = ("with", "and", "med", "og")

_PLAIN: dict[str, str] = {
    **dict.fromkeys(",;.+*[]()", " "),
    # Unicode's cards, which have a knight before the queen, and its two sets of dominoes.
    **{
        chr(0x1F0A1 + 16 * row + column): f" {rank}{suit} "
        for row, suit in enumerate("SHDC")
        for column, rank in enumerate("A23456789TJ-QK")
        if rank != "-"
    },
    **dict.fromkeys("\U0001f0bf\U0001f0cf\U0001f0df", " JOKER "),
    **{
        chr(first + place): f" {place // 7}-{place % 7} "
        for first in (0x1F031, 0x1F063)
        for place in range(49)
    },
}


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
    return " ".join("".join([_PLAIN.get(each, each) for each in plain(text)]).split())


@cache
def _pattern() -> re.Pattern[str]:
    def any_of(*spellings: dict[str, str]) -> str:
        return "|".join(sorted((s for each in spellings for s in each), key=len, reverse=True))

    signs, ranks = any_of(_RANK_SIGNS), any_of(_RANK_WORDS, _RANK_SIGNS)
    letters, suits = any_of(_SUIT_LETTERS), any_of(_SUIT_WORDS)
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
        if found[0].lower() not in _JOINING_WORDS
    ]


def rank_symbol(text: str) -> str:
    """Return a rank as a card's corner shows it, or else the text in upper case."""
    word = tidied(text).lower()
    return _RANK_SIGNS.get(word) or _RANK_WORDS.get(word) or word.upper()


def _name(found: re.Match[str]) -> str:
    if found.lastgroup is None:
        return found[0].upper()
    if found["left"]:
        return f"{found['left']}-{found['right']}"
    form = found.lastgroup[-1]
    rank, suit = found[f"rank{form}"].lower(), found[f"suit{form}"].lower()
    rank = _RANK_SIGNS.get(rank) or _RANK_WORDS.get(rank, "?")
    return rank + (_SUIT_LETTERS.get(suit) or _SUIT_WORDS.get(suit, "?"))


def unreadable(text: str, what: str, example: str, why: str = "") -> NotationError:
    values = {"text": quoted(text), "what": what, "example": example}
    if why:
        return NotationError(
            say("cannot read {text} as {what} ({why}); write it like {example}", why=why, **values)
        )
    return NotationError(say("cannot read {text} as {what}; write it like {example}", **values))
