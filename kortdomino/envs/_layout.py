"""The sizes that a set of rules gives both spaces."""

import kortdomino as kd
from kortdomino._common.limits import MAX_DOMINOES_EACH


def has_effects(rules: kd.Rules) -> bool:
    return "turn_effects" in rules.changed_by


def domino_places(rules: kd.Rules) -> int:
    """Return the most unmatched dominoes that a seat can come to have."""
    return MAX_DOMINOES_EACH if has_effects(rules) else rules.draft.total


def card_places(rules: kd.Rules) -> int:
    """Return the most cards that a hand can come to hold."""
    return rules.hand_size + rules.extra_cards


def seats_from(seat: int, players: int) -> list[int]:
    """List the seats as this one sees them: itself first, then leftwards."""
    return [*range(seat, players), *range(seat)]
