"""`Hand`."""

import operator
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd

few_cards = st.lists(st.sampled_from(kd.Hand("AS 2H 2S KD JOKER")), max_size=5)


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


def test_a_hand_is_a_multiset():
    hand = kd.Hand(["KD", kd.Card.parse("AS"), "KD"])
    assert (len(hand), hand.count(kd.Card.parse("KD")), str(hand[0])) == (3, 2, "AS")
    assert kd.Card.parse("AS") in hand
    assert kd.Card.parse("2C") not in hand
    assert ("k♦" in hand, "KH" in hand, hand.count("KD"), None in hand) == (True, False, 2, False)
    assert hand != kd.Hand("AS KD")
