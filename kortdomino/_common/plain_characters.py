"""Undoing what keyboards, phones and word processors do to typed text."""

import unicodedata

from kortdomino._common.language import say
from kortdomino._common.limits import MAX_TEXT
from kortdomino._errors import NotationError, quoted

_DASHES = "\u2010\u2012\u2013\u2014\u2015\u2212"
_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b"  # these come along with emoji and pasted text
_PLAIN = str.maketrans(_DASHES, "-" * len(_DASHES), _INVISIBLE)


def plain(text: str) -> str:
    """Return text with ordinary letters, digits and hyphens. Refuse it if it is too long."""
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {quoted(text)}")
    if len(text) > MAX_TEXT:
        values = {"text": quoted(text), "limit": MAX_TEXT}
        raise NotationError(say("cannot read {text}: it is over {limit} characters", **values))
    if text.isascii():
        return text
    # One character at a time: on a whole run of accents, normalising takes quadratic time.
    return "".join([unicodedata.normalize("NFKC", each) for each in text]).translate(_PLAIN)
