"""The table of settings. It drives resolving, checking, `Rules.explain` and the fingerprint.

A new setting is a row here, a function in `hookspecs.py` and a field of `Rules`.
"""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from kortdomino._common.limits import MAX_PIECES
from kortdomino._common.words import alternatives, counted
from kortdomino._core.pieces.pieces import ALL_CARDS, Card, Domino, Piece, in_order
from kortdomino._core.rules.rules import Rules
from kortdomino._errors import RulesError
from kortdomino._plugins import answers, explaining
from kortdomino._plugins.resolver import Resolver


class Setting(NamedTuple):
    check: Callable[[object], object]
    """Turns a variant's answer into its normal form, or raises."""
    describe: Callable[[Any, Settings], object]
    """Gives the value as `explain()` shows it."""
    fields: Callable[[Any, Settings], Mapping[str, object]]
    """Gives the arguments that it adds to `Rules`."""
    marks: Callable[[Rules], list[object]]
    """Gives its entries in the fingerprint. Saved games depend on them and on their order, so a
    new setting has none while it is standard."""
    cases: Callable[[Settings], Mapping[Any, dict[str, object]]] | None = None
    """For a hook that is asked many times: the arguments for each key of the resulting dict."""


class Settings:
    """The settings for one number of players. Each is resolved when it is first read."""

    def __init__(self, resolver: Resolver, players: int) -> None:
        self.resolver, self.players = resolver, players
        self._values: dict[str, Any] = {}

    def __getitem__(self, hook: str) -> Any:
        if hook not in self._values:
            setting, shared = SETTINGS[hook], {"players": self.players}
            ask = self.resolver.asker(hook, setting.check)
            if setting.cases is None:
                self._values[hook] = ask(shared)
            else:
                cases = setting.cases(self).items()
                self._values[hook] = {key: ask(shared | case) for key, case in cases}
        return self._values[hook]

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return _copies(self["deck"], self["deck_count"], "deck", "cards")

    @cached_property
    def dominoes(self) -> tuple[Domino, ...]:
        return _copies(self["domino_set"], self["set_count"], "set", "dominoes")

    @cached_property
    def max_total(self) -> int:
        return max(domino.total for domino in self.dominoes)


def _copies(pieces: tuple[Piece, ...], count: int, box: str, what: str) -> tuple[Piece, ...]:
    if len(pieces) * count > MAX_PIECES:
        raise RulesError(
            f"{counted(count, box)} of {len(pieces)} {what} are past the limit of {MAX_PIECES:,}"
        )
    return in_order(pieces * count)


def _plain(name: str, check: Callable[[object], object]) -> Setting:
    """Describe a setting that is one number or switch, and has been there from the start."""
    return Setting(
        check,
        describe=lambda value, _: explaining.plain(value),
        fields=lambda value, _: {name: value},
        marks=lambda rules: [getattr(rules, name)],
    )


def _box_count(check: Callable[[object], object]) -> Setting:
    """Describe a count of decks or sets, which `Rules` know only through their pieces."""
    return Setting(check, lambda count, _: count, fields=lambda *_: {}, marks=lambda _: [])


SETTINGS = {
    "player_counts": Setting(
        answers.player_counts,
        describe=lambda counts, _: alternatives(counts),
        fields=lambda counts, known: {"player_counts": counts, "players": known.players},
        marks=lambda rules: [rules.players],
    ),
    "deck": Setting(
        answers.deck,
        describe=lambda deck, _: counted(len(deck), "card"),
        fields=lambda _, known: {"cards": known.cards},
        marks=lambda rules: [
            [[str(card), rules.is_wild(card), rules.card_values(card)] for card in rules.cards]
        ],
    ),
    "deck_count": _box_count(answers.deck_count),
    "domino_set": Setting(
        answers.domino_set,
        describe=lambda box, known: (
            f"{counted(len(box), 'domino')}, totals up to {known.max_total}"
        ),
        fields=lambda _, known: {"dominoes": known.dominoes},
        marks=lambda rules: [list(map(str, rules.dominoes))],
    ),
    "set_count": _box_count(answers.set_count),
    "hand_size": _plain("hand_size", answers.hand_size),
    "draft": Setting(
        answers.draft,
        describe=lambda draft, _: explaining.draft(draft),
        fields=lambda draft, _: {"draft": draft},
        marks=lambda rules: [[rules.draft.blanks, rules.draft.doubles, rules.draft.others]],
    ),
    "is_wild": Setting(
        answers.yes_or_no,
        cases=lambda known: {card: {"card": card} for card in known["deck"]},
        describe=lambda wild, _: explaining.wild_cards(wild),
        fields=lambda wild, _: {"wild": tuple(wild.get(card, False) for card in ALL_CARDS)},
        marks=lambda _: [],  # with the deck
    ),
    "card_values": Setting(
        answers.card_values,
        cases=lambda known: {
            card: {"card": card, "wild": wild, "max_total": known.max_total}
            for card, wild in known["is_wild"].items()
        },
        describe=lambda values, _: explaining.card_values(values),
        fields=lambda values, _: {"values": tuple(values.get(card, ()) for card in ALL_CARDS)},
        marks=lambda _: [],  # with the deck
    ),
    "must_continue": _plain("must_continue", answers.yes_or_no),
    "shuffle_on_turnover": _plain("shuffle_on_turnover", answers.yes_or_no),
    "round_limit": _plain("round_limit", answers.round_limit),
}


def fingerprint(rules: Rules) -> str:
    import json  # late, to keep `import kortdomino` quick

    marks = [mark for setting in SETTINGS.values() for mark in setting.marks(rules)]
    return hashlib.sha256(json.dumps(marks).encode()).hexdigest()[:16]
