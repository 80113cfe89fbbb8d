from collections.abc import Hashable

import kortdomino as kd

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
    rules, matches = view.rules, view.legal_actions().matches
    if _suits_may_matter(rules):
        return matches
    first: dict[Hashable, kd.Match] = {}
    for match in matches:
        cards = [(card.rank, rules.is_wild(card), rules.card_values(card)) for card in match.cards]
        first.setdefault((match.domino, *sorted(cards)), match)
    return tuple(first.values())


def _suits_may_matter(rules: kd.Rules) -> bool:
    """No bundled variant looks at suits in play. Nobody can tell whether another one does."""
    others = {variant["name"] for variant in rules.to_dict()["variants"] if not variant["bundled"]}
    watching = [name for hook in _HOOKS_THAT_SEE_CARDS for name in rules.changed_by.get(hook, ())]
    return any(name.partition(":")[0] in others for name in watching)
