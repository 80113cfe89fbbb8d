"""A hash of the settings, by which a record notices that they have changed."""

import json

import attrs

from kortdomino._common.seeds import sha256
from kortdomino._core.rules.rules import Rules


def fingerprint(rules: Rules) -> str:
    """Saved games depend on every entry here, and on their order.

    So a new setting is added at the end, and only where its value is not the standard one.
    """
    entries: list[object] = [
        rules.players,
        [[str(card), rules.is_wild(card), rules.card_values(card)] for card in rules.cards],
        list(map(str, rules.dominoes)),
        rules.hand_size,
    ]

    def add_if(is_unusual: object, name: str, value: object) -> None:
        if is_unusual:
            entries.append([name, value])

    add_if(len(set(rules.hand_sizes)) > 1, "hand_sizes", rules.hand_sizes)
    entries.append(attrs.astuple(rules.draft))
    add_if(len(set(rules.drafts)) > 1, "drafts", list(map(attrs.astuple, rules.drafts)))
    entries += [rules.must_continue, rules.shuffle_on_turnover, rules.round_limit]
    add_if(rules.open_hands, "open_hands", rules.open_hands)
    add_if(len(rules.teams) < rules.players, "teams", rules.teams)
    values = {domino: rules.domino_values(domino) for domino in rules.dominoes}
    unusual = [[str(domino), worth] for domino, worth in values.items() if worth != (domino.total,)]
    add_if(unusual, "domino_values", unusual)
    add_if(rules._combining, "combine_values", sha256(rules._combining or b"").hex())
    forms = [[form.verb, form.cards, form.domino, form.seat] for form in rules.extra_actions]
    add_if(forms, "extra_actions", forms)
    ranges = [[form.verb, form.max_cards] for form in rules.extra_actions if form.max_cards]
    add_if(ranges, "max_cards", ranges)
    add_if(rules.extra_cards, "extra_cards", rules.extra_cards)
    add_if(rules.shared_dominoes, "shared_dominoes", True)
    return sha256(json.dumps(entries).encode()).hex()[:16]
