"""The table that `Rules.explain` returns: each setting, its value, and who decided it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from kortdomino._common.phrases import alternatives, counted, form_in_words, spaced
from kortdomino._core.pieces.pieces import Card
from kortdomino._core.rules.drafts import Draft
from kortdomino._core.rules.settings import Settings
from kortdomino._core.rules.sums import results_of_two
from kortdomino._plugins.feasibility import Supply

_WIDEST_COLUMN = 50  # one longer value must not push every row's last column off the screen


def explanation(settings: Settings, supply: Supply, changed_by: Mapping[str, Sequence[str]]) -> str:
    cards = list(dict.fromkeys(settings.cards))
    set_size = counted(len(settings.dominoes) // supply.set_count, "domino")
    rows = {
        "player_counts": alternatives(settings.player_counts),
        "deck": counted(len(settings.cards) // supply.deck_count, "card"),
        "deck_count": str(supply.deck_count),
        "domino_set": f"{set_size}, totals up to {settings._highest_value}",
        "set_count": str(supply.set_count),
        "hand_size": _by_seat(settings.hand_sizes),
        "draft": _by_seat(list(map(_draft, settings.drafts))),
        "is_wild": _by_rank(list(filter(settings.is_wild, cards)), cards) or "none",
        "card_values": _card_values(settings, cards),
        "must_continue": "yes" if settings.must_continue else "no",
        "shuffle_on_turnover": "yes" if settings.shuffle_on_turnover else "no",
        "round_limit": str(settings.round_limit),
    }
    forms = [form_in_words(form, {}, quote="") for form in settings.extra_actions]
    # These get a row only if a variant has a say in them, or if they have a standard one below.
    if_changed = {
        "open_hand": _open_hands(settings),
        "teams": ", ".join("+".join(map(str, team)) for team in settings.teams),
        "domino_values": _domino_values(settings),
        "combine_values": f"6 and 2 make {alternatives(results_of_two(settings._combining, 6, 2))}",
        "extra_actions": "; ".join(forms) or "none",
        "extra_cards": str(settings.extra_cards),
        "shared_dominoes": "yes" if settings.shared_dominoes else "no",
        "veto_match": "a variant checks each match",
        "winners": "a variant decides",
        "first_player": "a variant decides",
        "veto_action": "a variant checks each move",
        "veto_extra": "a variant checks its own moves",
        "stalemate_winners": "a variant decides",
        "turn_effects": "a variant may add effects",
        "scores": "a variant may award points",
    }
    if_standard = {"veto_match": "none", "winners": "the first to finish"}
    for hook, text in if_changed.items():
        if hook in changed_by or hook in if_standard:
            rows[hook] = text if hook in changed_by else if_standard[hook]
    width = max(len(value) for value in rows.values() if len(value) <= _WIDEST_COLUMN)
    return "\n".join(
        f"  {hook:<19}  {value:<{width}}  {', '.join(changed_by.get(hook, ['standard']))}"
        for hook, value in rows.items()
    )


def _by_seat(values: Sequence[object]) -> str:
    """Give the usual value, and then each seat that has another."""
    [(usual, _)] = Counter(values).most_common(1)
    others = [f"seat {seat}: {value}" for seat, value in enumerate(values) if value != usual]
    return "; ".join([str(usual), *others])


def _draft(taken: Draft) -> str:
    pools = (taken.blanks, "blank"), (taken.doubles, "double"), (taken.others, "other")
    return ", ".join(counted(*pool) for pool in pools)


def _open_hands(settings: Settings) -> str:
    seats = list(map(str, settings.open_hands))
    if len(seats) == settings.players:
        return "every seat"
    return f"seat{'s' * (len(seats) > 1)} {', '.join(seats)}" if seats else "none"


def _domino_values(settings: Settings) -> str:
    values = {domino: settings.domino_values(domino) for domino in settings.dominoes}
    notes = [f"{d}: {alternatives(worth)}" for d, worth in values.items() if worth != (d.total,)]
    more = [f"and {len(notes) - 3} more"] if len(notes) > 3 else []
    return "; ".join([*notes[:3], *more]) or "by pips"


def _card_values(settings: Settings, cards: list[Card]) -> str:
    special: dict[tuple[int, ...], list[Card]] = {}
    for card in cards:
        if (worth := settings.card_values(card)) != (card.rank,):
            special.setdefault(worth, []).append(card)
    notes = [
        f"{_by_rank(some, cards)}: {alternatives(worth) if worth else 'none'}"
        for worth, some in special.items()
    ]
    return "; ".join(["by rank", *notes])


def _by_rank(cards: list[Card], faces: list[Card]) -> str:
    """Name some cards, letting a rank stand for all of its suits."""
    names: list[object] = []
    for rank, group in groupby(cards, lambda card: card.rank):
        chosen = list(group)
        names += [rank.symbol] if chosen == [c for c in faces if c.rank is rank] else chosen
    return spaced(names)
