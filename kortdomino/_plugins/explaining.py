"""The table that `Rules.explain` returns."""

from collections.abc import Mapping, Set
from itertools import groupby

from kortdomino._core.pieces import Card
from kortdomino._core.rules import Rules
from kortdomino._core.words import alternatives, counted, spaced


def explanation(rules: Rules, decks: int, sets: int, sources: Mapping[str, Set[str]]) -> str:
    faces, draft = list(dict.fromkeys(rules.cards)), rules.draft
    pools = (draft.blanks, "blank"), (draft.doubles, "double"), (draft.others, "other")
    top = rules._max_total
    values = {
        "player_counts": alternatives(rules.player_counts),
        "deck": counted(len(rules.cards) // decks, "card"),
        "deck_count": decks,
        "domino_set": f"{counted(len(rules.dominoes) // sets, 'domino')}, totals up to {top}",
        "set_count": sets,
        "hand_size": rules.hand_size,
        "draft": ", ".join(counted(*pool) for pool in pools),
        "is_wild": _by_rank(list(filter(rules.is_wild, faces)), faces) or "none",
        "card_values": _card_values(rules, faces),
        "must_continue": "yes" if rules.must_continue else "no",
        "shuffle_on_turnover": "yes" if rules.shuffle_on_turnover else "no",
        "round_limit": rules.round_limit,
        "veto_match": "some matches are forbidden" if sources["veto_match"] else "none",
        "winners": "a variant decides" if sources["winners"] else "the first to finish",
    }
    width = max(len(str(value)) for value in values.values())
    lines = [f"Rules for {rules}"]
    for hook, value in values.items():
        names = [variant.name for variant in rules.variants if variant.name in sources[hook]]
        lines.append(f"  {hook:<19}  {value:<{width}}  {', '.join(names) or 'standard'}")
    return "\n".join(lines)


def _by_rank(cards: list[Card], faces: list[Card]) -> str:
    """Name some cards, letting a rank stand for all of its suits."""
    names: list[object] = []
    for rank, group in groupby(cards, lambda card: card.rank):
        chosen = list(group)
        names += [rank.symbol] if chosen == [c for c in faces if c.rank is rank] else chosen
    return spaced(names)


def _card_values(rules: Rules, faces: list[Card]) -> str:
    special: dict[tuple[int, ...], list[Card]] = {}
    for card in faces:
        if rules.card_values(card) != (card.rank,):
            special.setdefault(rules.card_values(card), []).append(card)
    notes = [
        f"{_by_rank(cards, faces)}: {alternatives(values) if values else 'none'}"
        for values, cards in special.items()
    ]
    return "; ".join(["by rank", *notes])
