"""Cards, dominoes, hands, piles and turns, used with no game."""

import json
import operator
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino.testing import strategies
from tests.helpers import position
from tests.play.model import results, shuffle
from tests.play.random_variants import random_spec, rules_and_variants
from tests.plugins.making import rules_with, variant

few_cards = st.lists(st.sampled_from(kd.Hand("AS 2H 2S KD JOKER")), max_size=5)
piles = st.lists(strategies.cards(), max_size=9) | st.lists(strategies.dominoes(), max_size=9)


@given(few_cards, few_cards)
def test_a_hands_operations_agree_with_counters(one, other):
    hand, ours, theirs = kd.Hand(one), Counter(one), Counter(other)
    for cards in (other, tuple(other), kd.Hand(other), " ".join(map(str, other))):
        assert hand + cards == kd.Hand((ours + theirs).elements())
        assert (hand + cards) - cards == hand
        for compare in (operator.le, operator.lt, operator.ge, operator.gt):
            assert compare(hand, cards) == compare(ours, theirs)
            assert compare(cards, hand) == compare(theirs, ours)
        if theirs <= ours:
            assert hand - cards == kd.Hand((ours - theirs).elements())
        else:
            with pytest.raises(ValueError, match=f"cannot take away {min(theirs - ours)}:"):
                hand - cards


def test_a_hand_takes_one_card_and_refuses_what_is_no_card():
    ace = kd.Card.parse("AS")
    assert (kd.Hand() + ace, kd.Hand("AS AS") - ace) == (kd.Hand("AS"),) * 2
    with pytest.raises(kd.RulesError, match="holds only 1 of AS"):
        kd.Hand("AS") - "AS AS"
    for operation in (operator.add, operator.sub, operator.le):
        with pytest.raises(TypeError):
            operation(kd.Hand("AS"), 1)


@given(piles, st.integers(0, 2**256 - 1))
def test_a_piles_text_round_trips_and_its_shuffle_keeps_its_pieces(pieces, seed):
    pile = kd.Pile(pieces)
    assert kd.Pile.parse(str(pile)) == kd.Pile(map(str, pieces)) == pile == tuple(pieces)
    assert Counter(pile.shuffled(seed)) == Counter(pieces)
    assert list(pile.shuffled(seed)) == shuffle(pieces, seed, "pile", 0)


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: kd.Pile([1, None]), TypeError),
        (lambda: kd.Pile(7), TypeError),
        (lambda: kd.Pile([kd.Domino(1, 2), kd.Card.parse("AS")]), TypeError),
        (lambda: kd.Pile("AS").put(kd.Domino(1, 2)), TypeError),
        (lambda: kd.Pile(["AS", "5-6"]), kd.NotationError),
        (lambda: kd.Pile.parse("5-6 AS"), kd.NotationError),
        (lambda: kd.Pile("1-2").put("AS"), kd.NotationError),
        (lambda: kd.Pile("AS").shuffled(-1), kd.RulesError),
    ],
)
def test_a_pile_refuses_anything_else_and_mixtures(make, error):
    with pytest.raises(error):
        make()


def test_a_pile_takes_one_piece_or_several():
    pile = kd.Pile().put(kd.Domino(0, 1)).put("0-2").put(["0-3", kd.Domino(0, 4)])
    assert (str(pile), pile.top) == ("0-4 0-3 0-2 0-1", kd.Domino(0, 4))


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


def test_doubles_and_blanks():
    kinds = [(each.is_double, each.is_blank) for each in kd.Pile("0-0 0-3 3-3 3-4")]
    assert kinds == [(True, True), (False, True), (True, False), (False, False)]


@given(strategies.cards(kd.make_rules(variants=["jokers"])))
def test_a_cards_symbol_and_its_ranks_read_back(card):
    assert kd.Card.parse(card.symbol) is card
    for text in (card.rank.symbol, card.rank.name.title(), f" {card.rank.symbol.lower()} "):
        assert kd.Rank.parse(text) is card.rank


@pytest.mark.parametrize("text", ["", "1", "11", "QH", "2 3"])
def test_text_that_is_not_one_rank(text):
    with pytest.raises(kd.NotationError, match="as a rank"):
        kd.Rank.parse(text)


@pytest.mark.parametrize(
    "value", [kd.Card.parse("QH"), kd.Domino(5, 6), kd.Hand("AS 2H"), kd.Pile("5-6"), kd.Pass()]
)
def test_values_pad_as_their_text_does(value):
    assert [f"{value:>9}", f"{value:.^9}", f"{value}"] == [
        f"{value!s:>9}",
        f"{value!s:.^9}",
        str(value),
    ]


@pytest.mark.parametrize(("cls", "text"), [(kd.Card, "QH"), (kd.Domino, "5-6")])
def test_text_in_a_constructor_points_to_parse(cls, text):
    with pytest.raises(TypeError, match=rf"write {cls.__name__}\.parse\('{text}'\)"):
        cls(text)


def test_every_action_has_cards_and_a_domino():
    actions = map(kd.parse_action, ["match 0-1 AS", "trade AS", "trade 0-1", "pass"])
    named = [(len(each.cards), str(each.domino)) for each in [*actions, kd.ExtraAction("go")]]
    assert named == [(1, "0-1"), (1, "None"), (0, "0-1"), (0, "None"), (0, "None")]


def test_a_turn_as_text_and_as_data():
    game = position([""] * 3, ["0-3", "0-4", "0-5"]).resign(1).after("trade 0-3")
    assert list(map(str, (*game.history, game.turn))) == [
        "Turn 1, seat 0: seat 1 resigns, trade 0-3",
        "Turn 2, seat 1: skipped",
        "Turn 3, seat 2: to move",
    ]
    as_data = json.loads(json.dumps([turn.to_dict() for turn in game.history]))
    assert as_data == game.view(None).to_dict()["history"]
    assert kd.Turn(3, 2, [kd.Pass()]) == kd.Turn(3, 2, (kd.Pass(),))
