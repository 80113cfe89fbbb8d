"""Cutting typed text into the words that name pieces."""

import re
import unicodedata

from kortdomino._common.limits import MAX_TEXT
from kortdomino._errors import NotationError, quoted

_PLAIN = str.maketrans(
    {
        **dict(zip("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", strict=True)),
        # Word processors and phones swap these in for a hyphen.
        **dict.fromkeys("\u2010\u2012\u2013\u2014\u2212", "-"),
        # Invisible marks that come along with emoji and pasted text.
        **dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b"),
        **dict.fromkeys(",;.+[]()", " "),
    }
)
_WORD = r"(\d+) ?[-|:/] ?(\d+)|(10|[2-9ATJQK]) ?([CDHS])|JOKER|[^ :]+"


def words_of(text: str) -> list[str]:
    """Return the words of `text` in upper case, with each piece spelt as `str` spells it."""
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {quoted(text)}")
    if len(text) > MAX_TEXT:
        raise NotationError(f"cannot read {quoted(text)}: it is over {MAX_TEXT:,} characters")
    plain = " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).upper().split())
    return [_spelling(found) for found in re.finditer(_WORD, plain, re.ASCII)]


def _spelling(found: re.Match[str]) -> str:
    left, right, rank, suit = found.groups()
    if left:
        return f"{left}-{right}"
    if rank:
        return f"{'10' if rank == 'T' else rank}{suit}"
    return found[0]


def unreadable(text: str, what: str, example: str, why: str = "") -> NotationError:
    cause = f" ({why})" if why else ""
    return NotationError(f"cannot read {quoted(text)} as {what}{cause}; write it like {example}")
