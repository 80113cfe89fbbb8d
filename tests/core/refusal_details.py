"""An example of the details of each refusal."""

DETAILS = {
    "game-over": {"ending": "resigned", "winners": [0]},
    "not-your-turn": {"seat": 2, "mover": 0},
    "not-your-domino": {"domino": "0-3", "dominoes": ["0-1", "0-2"]},
    "card-not-in-hand": {"card": "3S", "held": 0},
    "no-cards": {},
    "wrong-sum": {
        "cards": ["AS", "2S"],
        "totals": [3],
        "added": True,
        "domino": "0-1",
        "needed": [1],
    },
    "forbidden-by-variant": {
        "action": "block 9C",
        "variant": "action-cards",
        "reason": "only a jack blocks",
    },
    "must-keep-matching": {},
    "trade-after-match": {},
    "empty-boneyard": {},
    "cannot-pass": {},
    "must-pass": {},
    "unknown-action": {"action": "give AS", "forms": ["give to SEAT"]},
    "bad-seat": {"seat": 7},
    "resigned": {"seat": 1},
}
