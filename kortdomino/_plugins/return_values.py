"""Checking what the settings' hooks return.

Each function puts a value in a standard form, such as a sorted tuple, so that two variants which
mean the same give equal values. It raises `TypeError` or `RulesError` for a bad one.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Set
from itertools import chain, islice
from typing import Any, TypeVar, cast

from kortdomino._common import limits
from kortdomino._common.limits import any_whole_number, whole_number
from kortdomino._core.pieces import pieces
from kortdomino._core.rules.actions import ActionForm
from kortdomino._core.rules.drafts import Draft
from kortdomino._errors import RulesError, quoted

T = TypeVar("T")


_RESERVED_VERBS = (
    *("match", "trade", "pass", "resign", "undo", "with", "and", "to", "all", "joker"),
    *("help", "hint", "table", "quit", "exit"),
)


def without_numpy(value: object) -> object:
    """Return a NumPy scalar as the Python value that it holds, without importing NumPy."""
    is_scalar = type(value).__module__ == "numpy" and getattr(value, "shape", None) == ()
    return cast(Any, value).item() if is_scalar else value


def _one(kind: type[T], returned: object) -> T:
    if not isinstance(returned, kind):
        raise TypeError(f"expected {limits.with_article(kind)}, not {quoted(returned)}")
    return returned


def _items(returned: object, what: str, fewest: int = 1) -> list[Any]:
    if isinstance(returned, str) or not isinstance(returned, Iterable):
        raise TypeError(f"expected a list of {what}, not {quoted(returned)}")
    items = list(islice(returned, limits.MAX_PIECES + 1))  # it may be endless
    if not fewest <= len(items) <= limits.MAX_PIECES:
        raise RulesError(f"expected {fewest} to {limits.MAX_PIECES:,} {what}")
    return items


def player_counts(returned: object) -> tuple[int, ...]:
    if not (counts := _items(returned, "player counts", 0)):
        raise RulesError("no number of players is left")
    return tuple(sorted({whole_number(n, "a player count", 1, limits.MAX_PLAYERS) for n in counts}))


def deck(returned: object) -> tuple[pieces.Card, ...]:
    cards = pieces.as_cards(returned) if isinstance(returned, str) else returned
    return pieces.in_order(map(pieces.as_card, _items(cards, "cards")))


def domino_set(returned: object) -> tuple[pieces.Domino, ...]:
    dominoes = pieces.as_dominoes(returned) if isinstance(returned, str) else returned
    return pieces.in_order(map(pieces.as_domino, _items(dominoes, "dominoes")))


def card_values(returned: object) -> tuple[int, ...]:
    return tuple(sorted({whole_number(n, "a card's value") for n in _items(returned, "values", 0)}))


def domino_values(returned: object) -> tuple[int, ...]:
    values, most = _items(returned, "totals", 0), limits.MAX_DOMINO_VALUE
    return tuple(sorted({whole_number(n, "a domino's value", 0, most) for n in values}))


def combine_values(returned: object) -> tuple[int, ...]:
    numbers = {any_whole_number(n, "a result") for n in _items(returned, "numbers", 0)}
    return tuple(sorted([number for number in numbers if 0 <= number <= limits.MAX_COMBINED]))


def teams(returned: object, players: int) -> tuple[tuple[int, ...], ...]:
    groups = [
        sorted(whole_number(seat, "a seat", 0, players - 1) for seat in _items(team, "seats"))
        for team in _items(returned, "teams")
    ]
    places = Counter(chain(*groups))
    for seat in range(players):
        if places[seat] != 1:
            where = "is in no team" if not places[seat] else "is in two teams, or twice in one"
            raise RulesError(f"seat {seat} {where}")
    return tuple(sorted(map(tuple, groups)))


def extra_actions(returned: object) -> tuple[ActionForm, ...]:
    if isinstance(returned, Set):  # its order, and so the actions', would differ between processes
        raise TypeError("expected a list of ActionForm values, not a set")
    forms: dict[str, ActionForm] = {}
    for item in _items(returned, "ActionForm values", 0):
        form = _one(ActionForm, item)
        verb = str(_one(str, form.verb))
        if not re.fullmatch("[a-z]{2,20}", verb):
            raise RulesError(f"a verb must be 2 to 20 letters from a to z, not {quoted(verb)}")
        if verb in _RESERVED_VERBS or verb in forms:
            raise RulesError(f"the verb {verb!r} is {'repeated' if verb in forms else 'reserved'}")
        cards = whole_number(form.cards, f"the cards of {verb!r}")
        most = whole_number(form._most_cards, f"the max_cards of {verb!r}", cards)
        forms[verb] = ActionForm(
            verb,
            cards=cards,
            max_cards=most if most > cards else None,
            domino=yes_or_no(form.domino),
            seat=yes_or_no(form.seat),
            help=str(_one(str, form.help)),
        )
    return tuple(forms.values())


def extra_cards(returned: object) -> int:
    return whole_number(returned, "the number of extra cards")


def draft(returned: object) -> Draft:
    return _one(Draft, returned)


def yes_or_no(returned: object) -> bool:
    return _one(bool, without_numpy(returned))


def _count(what: str, most: int) -> Callable[[object], int]:
    return lambda returned: whole_number(returned, what, 1, most)


deck_count = _count("the number of decks", limits.MAX_PIECES)
set_count = _count("the number of sets", limits.MAX_PIECES)
hand_size = _count("the hand size", limits.MAX_HAND_SIZE)
round_limit = _count("the round limit", limits.MAX_ROUNDS)
