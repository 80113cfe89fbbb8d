"""Every sentence of the rule sheet holds for the rules that it was written from."""

import re
from collections import Counter
from itertools import combinations

import pytest

import kortdomino as kd
from kortdomino import render
from tests.generated.random_variants import rules_and_variants
from tests.helpers import BUNDLED, scaled, thinned
from tests.render.sheet_facts import untrue_sentences

WITH_OPTIONS = [
    "arithmetic:operations=*/",
    "cooperative:rounds=9",
    "equal-turns:tie_break=true",
    "house:dominoes=3",
    "handicap:seat=1,dominoes=1",
    "handicap:cards=2,dominoes=-1",
    "house:hand_size=3,deck_count=2,set_count=2,round_limit=4",
    "house:hand_size=1,must_continue=false,shuffle_on_turnover=true",
    "open-hands:seat=1",
    "partners:share_dominoes=true",
    "short-deck:ranks=3-J",
    "wild-cards:ranks=",
    "wild-cards:ranks=2 Q K,per_match=1",
]
CHOICES = [*BUNDLED, *WITH_OPTIONS]


def assert_is_true(rules):
    english = render.describe_rules(rules)
    assert list(untrue_sentences(english, rules)) == [], rules
    danish = render.describe_rules(rules, language="da")
    figures = [Counter(re.findall(r"\d+|\b(?:[JQK]|JOKER)\b", text)) for text in (english, danish)]
    assert figures[0] == figures[1], rules


@pytest.mark.parametrize("first", CHOICES)
def test_it_is_true_of_each_bundled_variant_and_of_every_pair(first):
    assert_is_true(kd.make_rules(variants=[first]))
    pairs, checked = thinned(pair for pair in combinations(CHOICES, 2) if pair[0] == first), 0
    for pair in pairs:
        try:
            rules = kd.make_rules(variants=pair)
        except kd.KortdominoError:
            continue
        assert_is_true(rules)
        checked += 1
    assert checked >= len(pairs) // 2


@pytest.mark.parametrize("salt", range(scaled(150)))
def test_it_is_true_of_generated_variants(salt):
    assert_is_true(rules_and_variants(salt)[0])


@pytest.mark.parametrize(
    ("variants", "sentence"),
    [
        (["up-to-ten"], "There are 25 dominoes, from 0-1 to 5-5."),
        (["wild-cards", "jokers"], "The wild ranks are: K."),
        (["deuces-wild", "short-deck"], "Twos are wild."),
        (["up-to-ten"], "A king (K) is worth 13."),
        (
            ["take-discard"],
            "The game also stops if no match is possible because the cards cannot add up.",
        ),
        (
            ["cooperative:rounds=30", "equal-turns"],
            "When someone has no dominoes left, the round is played to its end.",
        ),
        ([], "A sentence that nobody has checked."),
    ],
)
def test_a_false_sentence_is_found(variants, sentence):
    assert list(untrue_sentences(sentence, kd.make_rules(variants=variants))) == [sentence]
