"""The table of settings. It drives resolving, checking, `Rules.explain` and the fingerprint.

A new setting is a row here, a function in `hookspecs.py` and a field of `Rules`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from itertools import chain
from typing import Any, NamedTuple

from kortdomino._common.limits import MAX_COMBINED, MAX_PIECES
from kortdomino._common.seeds import sha256
from kortdomino._common.words import alternatives, counted
from kortdomino._core.pieces.pieces import ALL_CARDS, ALL_DOMINOES, Card, Domino, Piece, in_order
from kortdomino._core.rules.rules import Rules
from kortdomino._core.rules.sums import combining_table
from kortdomino._core.rules.values import Draft
from kortdomino._errors import RulesError
from kortdomino._plugins import answers, explaining
from kortdomino._plugins.resolver import Merge, Resolver, agreed, all_forms, shared


class Setting(NamedTuple):
    check: Callable[..., object]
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
    merge: Merge = agreed
    """Makes one answer of several variants' plain ones."""
    is_always_shown: bool = True
    """Whether `explain()` lists it even when no variant has a say."""
    checks_players: bool = False
    """Whether `check` takes the number of players too."""


class Settings:
    """The settings for one number of players. Each is resolved when it is first read."""

    def __init__(self, resolver: Resolver, players: int) -> None:
        self.resolver, self.players = resolver, players
        self.values: dict[str, Any] = {}
        self.sources: defaultdict[str, set[str]] = defaultdict(set)

    def __getitem__(self, hook: str) -> Any:
        if hook not in self.values:
            setting, common = SETTINGS[hook], {"players": self.players}
            check = partial(setting.check, **common) if setting.checks_players else setting.check
            ask = self.resolver.asker(hook, check, setting.merge, self.sources[hook])
            if setting.cases is None:
                self.values[hook] = ask(common)
            else:
                cases = setting.cases(self).items()
                self.values[hook] = {key: ask(common | case) for key, case in cases}
        return self.values[hook]

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return _copies(self["deck"], self["deck_count"], "deck", "cards")

    @cached_property
    def dominoes(self) -> tuple[Domino, ...]:
        return _copies(self["domino_set"], self["set_count"], "set", "dominoes")

    @cached_property
    def max_total(self) -> int:
        return max(chain([0], *self["domino_values"].values()))

    @cached_property
    def combining(self) -> bytes | None:
        return combining_table(self["combine_values"])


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


def _each_seat(known: Settings) -> dict[int, dict[str, object]]:
    return {seat: {"seat": seat} for seat in range(known.players)}


def _each_pair(known: Settings) -> dict[tuple[int, int], dict[str, object]]:
    # There are 11,476 pairs, so they are not gone through for the standard answer alone.
    numbers = (
        range(MAX_COMBINED + 1) if known.resolver.registry.of_variants("combine_values") else ()
    )
    return {(a, b): {"a": a, "b": b} for a in numbers for b in range(a + 1)}


def _mark(name: str, value: object, is_standard: bool) -> list[object]:
    return [] if is_standard else [[name, value]]


def _pools(draft: Draft) -> list[int]:
    return [draft.blanks, draft.doubles, draft.others]


def _odd_dominoes(rules: Rules) -> list[object]:
    values = {domino: rules.domino_values(domino) for domino in rules.dominoes}
    return [[str(domino), worth] for domino, worth in values.items() if worth != (domino.total,)]


SETTINGS = {
    "player_counts": Setting(
        answers.player_counts,
        describe=lambda counts, _: alternatives(counts),
        fields=lambda counts, known: {"player_counts": counts, "players": known.players},
        marks=lambda rules: [rules.players],
        merge=shared,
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
    "hand_size": Setting(
        answers.hand_size,
        cases=_each_seat,
        describe=lambda sizes, _: explaining.by_seat(sizes),
        fields=lambda sizes, _: {
            "hand_sizes": tuple(sizes.values()),
            "hand_size": max(sizes.values()),
        },
        marks=lambda rules: [
            rules.hand_size,
            *_mark("hand_sizes", rules.hand_sizes, len(set(rules.hand_sizes)) == 1),
        ],
    ),
    "draft": Setting(
        answers.draft,
        cases=_each_seat,
        describe=lambda drafts, _: explaining.by_seat(
            {seat: explaining.draft(draft) for seat, draft in drafts.items()}
        ),
        fields=lambda drafts, _: {
            "drafts": tuple(drafts.values()),
            "draft": max(drafts.values(), key=lambda draft: draft.total),
        },
        marks=lambda rules: [
            _pools(rules.draft),
            *_mark("drafts", list(map(_pools, rules.drafts)), len(set(rules.drafts)) == 1),
        ],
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
    "open_hand": Setting(
        answers.yes_or_no,
        cases=_each_seat,
        describe=lambda is_open, _: explaining.open_hands(is_open),
        fields=lambda is_open, _: {"open_hands": tuple(filter(is_open.get, is_open))},
        marks=lambda rules: _mark("open_hands", rules.open_hands, not rules.open_hands),
        is_always_shown=False,
    ),
    "teams": Setting(
        answers.teams,
        checks_players=True,
        describe=lambda teams, _: ", ".join("+".join(map(str, team)) for team in teams),
        fields=lambda teams, _: {"teams": teams},
        marks=lambda rules: _mark("teams", rules.teams, len(rules.teams) == rules.players),
        is_always_shown=False,
    ),
    "domino_values": Setting(
        answers.domino_values,
        cases=lambda known: {domino: {"domino": domino} for domino in known["domino_set"]},
        describe=lambda values, _: explaining.domino_values(values),
        fields=lambda values, _: {
            "domino_values": tuple(values.get(each, (each.total,)) for each in ALL_DOMINOES)
        },
        marks=lambda rules: _mark("domino_values", odd := _odd_dominoes(rules), not odd),
        is_always_shown=False,
    ),
    "combine_values": Setting(
        answers.combine_values,
        cases=_each_pair,
        describe=lambda made, _: explaining.combine_values(made),
        fields=lambda _, known: {"combining": known.combining},
        marks=lambda rules: _mark(
            "combine_values",
            sha256(rules._combining or b"").hex(),
            not rules._combining,
        ),
        is_always_shown=False,
    ),
    "extra_actions": Setting(
        answers.extra_actions,
        merge=all_forms,
        describe=lambda forms, _: "; ".join(str(form) for _, form in forms) or "none",
        fields=lambda forms, _: {"extra_actions": tuple(form for _, form in forms)},
        marks=lambda rules: _mark(
            "extra_actions",
            [[form.verb, form.cards, form.domino, form.seat] for form in rules.extra_actions],
            not rules.extra_actions,
        ),
        is_always_shown=False,
    ),
}


def fingerprint(rules: Rules) -> str:
    import json  # late, to keep `import kortdomino` quick

    marks = [mark for setting in SETTINGS.values() for mark in setting.marks(rules)]
    return sha256(json.dumps(marks).encode()).hex()[:16]
