from collections import Counter
from itertools import combinations_with_replacement, product
from math import comb, prod

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino.testing import strategies
from tests.core import brute_force
from tests.generated.model import results
from tests.generated.random_variants import random_spec, rules_and_variants
from tests.helpers import any_rules, position, texts
from tests.plugins.making import rules_with, variant

EXACT = {
    1: (1_512_952, 1_999_200),
    2: (1_575_392, 2_548_000),
    3: (1_662_492, 3_123_456),
    4: (1_731_404, 3_685_024),
    5: (1_819_828, 4_365_320),
    6: (1_890_472, 5_045_344),
    7: (1_979_344, 5_845_572),
    8: (2_054_156, 6_650_752),
    9: (2_137_288, 7_585_860),
    10: (2_213_296, 8_528_108),
    11: (2_292_336, 9_605_380),
    12: (2_363_908, 10_700_080),
}
FOUR_DECKS = kd.make_rules(12)


def test_the_exact_counts_over_all_five_card_hands():
    rules, suits = kd.make_rules(), list(kd.Suit)
    dominoes = {domino.total: domino for domino in rules.dominoes}
    hands, pairs, seen = Counter(), Counter(), 0
    # Suits do not matter, so one hand stands for all that have its ranks.
    for ranks in map(Counter, combinations_with_replacement(range(1, 14), 5)):
        weight = prod(comb(4, count) for count in ranks.values())
        hand = [kd.Card(rank, suit) for rank, count in ranks.items() for suit in suits[:count]]
        seen += weight
        for total, domino in dominoes.items():
            found = len(rules.find_matches(domino, hand))
            hands[total] += weight * bool(found)
            pairs[total] += weight * found
    assert seen == 2_598_960
    assert {total: (hands[total], pairs[total]) for total in dominoes} == EXACT


@given(strategies.dominoes(), strategies.hands(FOUR_DECKS))
@example(kd.Domino(3, 4), kd.Hand("AC 3H 3H 7D KS"))  # few generated hands hold a match
def test_a_match_is_accepted_exactly_when_brute_force_accepts_it(domino, hand):
    game = position([hand, *[""] * 11], [[domino], *[[d] for d in FOUR_DECKS.dominoes[::10][:11]]])
    for cards in brute_force.choices(hand):
        expected = brute_force.adds_up(domino, cards)
        assert FOUR_DECKS.is_match(domino, cards) is expected
        try:
            accepted = game.after(kd.Match(domino, cards)).is_over
        except kd.IllegalActionError:
            accepted = False
        assert accepted is expected


@given(st.data(), any_rules)
def test_find_matches_lists_each_match_once_in_order(data, rules):
    domino, hand = data.draw(strategies.dominoes(rules)), data.draw(strategies.hands(rules))
    strict = "strict-kings" in texts(rules.variants)
    expected = [
        cards
        for cards in brute_force.choices(hand)
        if brute_force.adds_up(domino, cards, rules.card_values)
        and not (strict and len(cards) > 2 and any(card.rank == 13 for card in cards))
    ]
    found = [match.cards for match in rules.find_matches(domino, hand)]
    assert found == sorted(expected, key=lambda cards: (len(cards), cards))


@given(st.data())
def test_a_game_is_blocked_exactly_when_brute_force_says_so(data):
    cards = data.draw(st.permutations(kd.Hand("AC 2C 3C 4C 7C 7D 8C 8D 9C 9D 10C JC QC QD")))
    dominoes = data.draw(st.permutations(["0-1", "0-2", "0-3", "0-4", "0-5", "0-6", "1-1", "1-2"]))
    first, second, piled, spare = (data.draw(st.integers(low, 2)) for low in (1, 0, 0, 0))
    game = position(
        [cards[:first], cards[2 : 2 + second]],
        [dominoes[:2], dominoes[2:4]],
        variants=["house:hand_size=2"],
        foundation=cards[4 : 4 + piled],
        boneyard=dominoes[4 : 4 + spare],
    )
    for _ in range(6):
        game = game.after(data.draw(st.sampled_from(game.legal_actions()[:])))
        if not game.turn.actions:
            blocked = game.is_over and game.outcome.ending == "blocked"
            assert blocked == brute_force.is_blocked(game)
        if game.is_over:
            break


def test_copies_of_a_card_give_one_action():
    game = position(["3H 3H 3S", "", "", ""], ["1-5 1-5", "0-1", "0-2", "0-3"])
    assert texts(game.legal_actions()) == [
        "match 1-5 3H 3H",
        "match 1-5 3H 3S",
        "trade 3H",
        "trade 3S",
        "trade 3H 3H",
        "trade 3H 3S",
        "trade 3H 3H 3S",
        "trade 1-5",
    ]


def test_a_ten_card_hand_is_the_limit():
    rules, ten = kd.make_rules(), "AC AD AH AS 2C 2D 2H 2S 3C 3D"
    assert len(rules.find_matches("0-3", ten)) == 4 + 16 + 2
    with pytest.raises(kd.RulesError, match="from 0 to 10, not 11"):
        rules.find_matches("0-3", f"{ten} 3H")


def test_a_card_from_outside_the_deck_is_worth_nothing():
    rules = kd.make_rules()
    assert (rules.is_wild("JOKER"), rules.card_values("JOKER")) == (False, ())
    assert not rules.is_match("0-1", "AS JOKER")


def test_the_largest_domino_can_be_matched():
    assert texts(kd.make_rules().find_matches("18-18", "QC QD QH 2C")) == ["match 18-18 QC QD QH"]
    wild_king = kd.make_rules(variants=[variant(card_values=lambda wild: [36] if wild else None)])
    assert wild_king.is_match("18-18", "KS")


@given(st.integers(0, 40), st.data())
def test_totals_agree_with_brute_force_under_generated_variants(salt, data):
    rules, _ = rules_and_variants(salt)
    cards = data.draw(st.lists(strategies.cards(rules), min_size=1, max_size=3))
    operations, expected = random_spec(salt).operations, set()
    for values in product(*map(rules.card_values, cards)):
        expected |= {sum(values)} if operations == "+" else results(values, operations)
    assert rules.totals(cards) == tuple(sorted(expected))


@pytest.mark.parametrize("operations", ["+-", "-*", "*"])
@given(st.lists(strategies.cards(), min_size=1, max_size=3))
def test_totals_agree_with_brute_force_under_arithmetic(operations, cards):
    rules = rules_with(f"arithmetic:operations={operations}")
    choices = product(*map(rules.card_values, cards))
    assert set(rules.totals(cards)) == set().union(*(results(v, operations) for v in choices))


def test_totals_at_the_edges():
    huge = rules_with(variant(card_values=lambda card: [5000] if card.rank == 1 else None))
    assert (huge.totals("AS 2C"), huge.totals(""), huge.totals("JOKER 2C")) == ((5002,), (), ())
    with pytest.raises(kd.RulesError, match="from 0 to 6"):
        rules_with("arithmetic").totals("AS 2S 3S 4S 5S 6S 7S")
