"""Each command line in the cookbook's table does what its row says, and is played to its end."""

import re
import shlex

import pytest

from kortdomino import records
from tests.helpers import ROOT

ROWS = dict(
    re.findall(
        r"^\| (.*) \| `(--.*)` \|$",
        (ROOT / "docs/cookbook.md").read_text("utf-8"),
        re.M,
    )
)


def wild_ranks(rules):
    return {card.rank.symbol for card in rules.cards if rules.is_wild(card)}


CLAIMS = {
    "one player": lambda rules: rules.players == 1,
    "seven players": lambda rules: rules.players == 7,
    "twelve players": lambda rules: rules.players == 12,
    "twos wild instead of kings": lambda rules: wild_ranks(rules) == {"2"},
    "jokers wild instead of kings": lambda rules: wild_ranks(rules) == {"JOKER"},
    "at most one wild card in a match": lambda rules: not rules.is_match("1-1", "KS KH"),
    "a 32-card pack": lambda rules: len(rules.cards) == 32,
    "a 36-card pack": lambda rules: len(rules.cards) == 36,
    "partners who match each other's dominoes": lambda rules: rules.shared_dominoes,
    "the fewest pips winning when nobody finishes": lambda rules: "stalemate" in rules.explain(),
    "three dominoes each": lambda rules: rules.draft.total == 3,
    "two packs": lambda rules: len(rules.cards) == 104,
    "double-nine dominoes": lambda rules: str(rules.dominoes[-1]) == "9-9",
}


@pytest.mark.parametrize("row", CLAIMS | ROWS)
def test_a_row(command, row):
    output = command(
        "play", *shlex.split(ROWS[row]), "--humans", 0, "--seed", 1, "--save", "g.json"
    )
    game = records.load("g.json")
    assert game.is_over
    assert CLAIMS[row](game.rules)
    assert ("The game took" in output) == (row == "one player")
