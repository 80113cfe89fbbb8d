"""Checks that span several settings: that there are enough pieces, and that the work is bounded."""

from collections.abc import Mapping
from math import comb

import attrs

from kortdomino._common import limits
from kortdomino._common.language import say
from kortdomino._common.phrases import counted
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.rules.drafts import Draft, pools_in
from kortdomino._core.rules.settings import Settings
from kortdomino._errors import RulesError, variant_fault
from kortdomino._plugins.conflicts import Opinions
from kortdomino._plugins.plain_errors import because_of

Deciders = Mapping[str, set[str]]


@attrs.frozen(kw_only=True)
class Supply:
    """The pieces that there are, and how many each seat is dealt."""

    cards: tuple[Card, ...]
    deck_count: int
    dominoes: tuple[Domino, ...]
    set_count: int
    hand_sizes: tuple[int, ...]
    drafts: tuple[Draft, ...]


def check_dealable(supply: Supply, deciders: Deciders) -> None:
    """Refuse settings that have too few pieces for the deal, and say what is short."""
    needs = [(sum(supply.hand_sizes) + 1, "card", len(supply.cards))]
    for name, pool in pools_in(supply.dominoes)._asdict().items():
        needed = sum(getattr(draft, name) for draft in supply.drafts)
        needs.append((needed, f"{name.removesuffix('s')} domino", len(pool)))
    for needed, piece, supplied in needs:
        if needed <= supplied:
            continue
        if piece == "card":
            boxes, box, hooks = supply.deck_count, "deck", ["hand_size", "deck"]
            problem = say("there are too few cards; choose fewer players, or more decks in house")
        else:
            boxes, box, hooks = supply.set_count, "set", ["draft", "domino_set"]
            problem = say("there are too few dominoes; choose fewer players, or more sets in house")
        players = len(supply.hand_sizes)
        who = f"{counted(players, 'player')} {'needs' if players == 1 else 'need'}"
        have = f"{counted(boxes, box)} {'has' if boxes == 1 else 'have'} {supplied}"
        advice = f"; house:{box}_count can add more" if supplied else ""
        detail = f"{who} {counted(needed, piece)}; {have}{_under(deciders, *hooks)}{advice}"
        raise because_of(_deciding(deciders, *hooks, f"{box}_count"), RulesError(detail), problem)


def check_combining(settings: Settings, deciders: Deciders) -> None:
    """Combining cards in every order and grouping is costly, so it has tighter limits."""
    if settings._combining is None:
        return
    if settings.hand_size > limits.MAX_COMBINED_CARDS:
        hook, what = "hand_size", "hands"
        value, most = settings.hand_size, limits.MAX_COMBINED_CARDS
        plain = say("a hand can have at most {most} cards, not {value}", most=most, value=value)
    else:
        hook, what = "domino_values", "domino values"
        value, most = settings._highest_value, limits.MAX_COMBINED_DOMINO_VALUE
        plain = say("a domino can be worth at most {most}, not {value}", most=most, value=value)
    if value > most:
        problem = f"allows {what} of at most {most}, not {value}{_under(deciders, hook)}"
        error = variant_fault(
            min(deciders["combine_values"]), f"kortdomino_combine_values {problem}"
        )
        raise because_of(_deciding(deciders, hook, "combine_values"), error, plain)


def check_extra_cards(settings: Settings, counts_by_variant: Opinions, deciders: Deciders) -> None:
    most = limits.MAX_HAND_SIZE if settings._combining is None else limits.MAX_COMBINED_CARDS
    if (largest := settings.hand_size + settings.extra_cards) > most:
        asking = [name for name, count in counts_by_variant if count == settings.extra_cards]
        problem = f"would let a hand hold {largest} cards, but the limit is {most}"
        causes = _under(deciders, "hand_size", "combine_values")
        name = min(asking or deciders["extra_cards"])
        raise variant_fault(name, f"kortdomino_extra_cards {problem}{causes}")


def check_extra_actions(settings: Settings, forms_by_variant: Opinions) -> None:
    actions, hand_size = 0, settings.hand_size + settings.extra_cards
    for name, form in [(name, form) for name, forms in forms_by_variant for form in forms]:
        dominoes = limits.MAX_DOMINOES_EACH if form.domino else 1
        seats = settings.players - 1 if form.seat else 1
        counts = range(form.cards, min(form._most_cards, hand_size) + 1)
        actions += sum(comb(hand_size, count) for count in counts) * dominoes * seats
        if form.cards > hand_size:
            problem = f"names {form.cards} cards, but no hand holds more than {hand_size}"
        elif actions > (most := limits.MAX_EXTRA_ACTIONS):
            problem = f"could take a turn past the limit of {most:,} extra actions"
        else:
            continue
        raise variant_fault(name, f"kortdomino_extra_actions: {form.verb!r} {problem}")


def _deciding(deciders: Deciders, *hooks: str) -> list[str]:
    return sorted({name for hook in hooks for name in deciders[hook]})


def _under(deciders: Deciders, *hooks: str) -> str:
    names = _deciding(deciders, *hooks)
    return f" (under {' + '.join(names)})" if names else ""
