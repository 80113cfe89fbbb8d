"""Leaving out the moves that differ only in their suits."""

from collections.abc import Iterable
from typing import TypeVar

import kortdomino as kd

Move = TypeVar("Move", bound=kd.Action)

_HOOKS_THAT_SEE_CARDS = ["veto_match", "veto_action", "veto_extra", "turn_effects"]
_HOOKS_THAT_SEE_CARDS += ["winners", "stalemate_winners", "scores"]


def distinct_matches(view: kd.View) -> tuple[kd.Match, ...]:
    """Return the legal matches in their order, less any that repeat an earlier one in other suits.

    Suits are kept apart if they have different values, or if a variant that is not bundled has a
    hook that sees cards during play.

    >>> from kortdomino import ui
    >>> view = kd.new_game(seed=7).view(0)
    >>> view.legal_actions().matches[:3], ui.distinct_matches(view)[:2]
    ((<match 1-4 5D>, <match 1-4 5S>, <match 1-6 7H>), (<match 1-4 5D>, <match 1-6 7H>))

    Args:
        view: The view of the seat to move. Any other view has no matches.
    """
    return without_repeats(view.legal_actions().matches, view.rules)


def without_repeats(actions: Iterable[Move], rules: kd.Rules) -> tuple[Move, ...]:
    if _suits_may_matter(rules):
        return tuple(actions)
    first: dict[object, Move] = {}
    for action in actions:
        cards = [(card.rank, rules.is_wild(card), rules.card_values(card)) for card in action.cards]
        verb_and_seat = (action.verb, action.seat) if isinstance(action, kd.ExtraAction) else None
        first.setdefault((type(action), verb_and_seat, action.domino, *sorted(cards)), action)
    return tuple(first.values())


def _suits_may_matter(rules: kd.Rules) -> bool:
    """No bundled variant looks at suits in play. Nobody can tell whether another one does."""
    others = {variant.name for variant in rules.variants if not variant.bundled}
    watching = [name for hook in _HOOKS_THAT_SEE_CARDS for name in rules.changed_by.get(hook, ())]
    return any(name.partition(":")[0] in others for name in watching)
