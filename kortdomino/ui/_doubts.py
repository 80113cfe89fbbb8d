"""Words that may or may not name a card, such as the "a" of "with a nine"."""

from collections.abc import Sequence

import kortdomino as kd
from kortdomino._common import vocabulary
from kortdomino.ui._tokens import DOMINO, Name, Term, name_of

_COUNTS = (2, 3, 4)


def without_doubtful_words(
    terms: Sequence[Term], hand: kd.Hand, *, is_bare_list: bool
) -> tuple[list[Term], bool]:
    """Take each such word as an article or a count. Say too if the hand holds a card it could name.

    A bare list is a match with no joining words, such as "0-4 a 3". It keeps its ace.
    """
    kept: list[Term] = []
    is_in_doubt, padded, ranks = False, ["", *terms, ""], {card.rank for card in hand}
    places = iter(range(len(terms)))
    for place in places:
        before, word, after = padded[place : place + 3]
        if not isinstance(word, Name) or not (isinstance(after, Name) or after == DOMINO):
            kept.append(word)
            continue
        rank = word.rank or word.number
        is_held = rank in ranks
        is_listed_ace = is_bare_list and is_held and _may_be_a_listed_ace(word, after)
        if counted := _counted(word, after):  # "two 9s" could also be a two and a spade
            is_in_doubt |= is_held and isinstance(after, Name) and after.card is not None
            kept += counted
            next(places)
        elif is_listed_ace or not _is_doubtful(word, after):
            kept.append(word)
        elif is_held:
            is_in_doubt = True
        elif rank != 1 and not (word.text.lower() == "to" and DOMINO in (before, after)):
            kept.append(word)  # leaving out a count would play too few cards, so it is refused
    return kept, is_in_doubt


def _is_doubtful(word: Name, after: Term) -> bool:
    """In Danish, "to" is a two. A capital A is always an ace."""
    is_a_small_word = word.text != "A" and word.text.lower() in (*vocabulary.ONES, "to")
    return is_a_small_word or (word.number is not None and _is_a_rank_in_words(after))


def _may_be_a_listed_ace(word: Name, after: Term) -> bool:
    return word.text == "a" and after != DOMINO and not _is_a_rank_in_words(after)


def _is_a_rank_in_words(term: Term) -> bool:
    words = term.text.lower().split() if isinstance(term, Name) else []
    return words != ["to"] and any(word in (*vocabulary.RANK_WORDS, "joker") for word in words)


def _counted(count: Name, after: Term) -> list[Name]:
    """Return the cards of "two nines", or of "two 9s"."""
    if count.number not in _COUNTS or not (isinstance(after, Name) and after.text.endswith("s")):
        return []
    singular = name_of(after.text.removesuffix("s").replace("xe", "x"))  # as in "sixes"
    return [singular] * count.number if singular.rank else []
