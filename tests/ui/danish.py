"""Finding English words in what should be Danish."""

import re
from functools import cache

from babel.messages import pofile

from tests.helpers import BUNDLED, ROOT
from tests.render.texts import said_in_the_code


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{\w+\}", "", text).lower()))


@cache
def english_words():
    """Return the words of the library's English, less those that Danish has too."""
    with (ROOT / "kortdomino/_common/locale/da/LC_MESSAGES/kortdomino.po").open("rb") as file:
        danish = words_in(str([message.string for message in pofile.read_po(file) if message.id]))
    verbs = {"trade", "pass", "take", "block", "reverse", "seat", "card", "the", "with", "you"}
    return words_in(str(said_in_the_code())) - danish | verbs


def english_in(text):
    without_names = re.sub("|".join([r"\bAS\b", *sorted(BUNDLED, key=len, reverse=True)]), "", text)
    return words_in(without_names) & english_words()
