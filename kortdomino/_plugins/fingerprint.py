"""A hash of the settings, by which a record notices that they have changed."""

import json

import attrs

from kortdomino._common.seeds import sha256
from kortdomino._core.rules.settings import Settings


def fingerprint(settings: Settings) -> str:
    """Saved games depend on every entry here, and on their order.

    So a new setting is added at the end, and only where its value is not the standard one.
    """
    entries: list[object] = [
        settings.players,
        [
            [str(card), settings.is_wild(card), settings.card_values(card)]
            for card in settings.cards
        ],
        list(map(str, settings.dominoes)),
        settings.hand_size,
    ]

    def add_if(is_unusual: object, name: str, value: object) -> None:
        if is_unusual:
            entries.append([name, value])

    add_if(len(set(settings.hand_sizes)) > 1, "hand_sizes", settings.hand_sizes)
    entries.append(attrs.astuple(settings.draft))
    add_if(len(set(settings.drafts)) > 1, "drafts", list(map(attrs.astuple, settings.drafts)))
    entries += [settings.must_continue, settings.shuffle_on_turnover, settings.round_limit]
    add_if(settings.open_hands, "open_hands", settings.open_hands)
    add_if(len(settings.teams) < settings.players, "teams", settings.teams)
    values = {domino: settings.domino_values(domino) for domino in settings.dominoes}
    unusual = [[str(domino), worth] for domino, worth in values.items() if worth != (domino.total,)]
    add_if(unusual, "domino_values", unusual)
    add_if(settings._combining, "combine_values", sha256(settings._combining or b"").hex())
    forms = [[form.verb, form.cards, form.domino, form.seat] for form in settings.extra_actions]
    add_if(forms, "extra_actions", forms)
    ranges = [[form.verb, form.max_cards] for form in settings.extra_actions if form.max_cards]
    add_if(ranges, "max_cards", ranges)
    add_if(settings.extra_cards, "extra_cards", settings.extra_cards)
    add_if(settings.shared_dominoes, "shared_dominoes", True)
    return sha256(json.dumps(entries).encode()).hex()[:16]
