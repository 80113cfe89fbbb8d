import copy
import pickle

import pytest
from hypothesis import given

import kortdomino as kd
from kortdomino.testing import strategies
from tests.helpers import texts

WITH_JOKERS = kd.make_rules(variants=["jokers", "double-nine"])


@given(strategies.cards(WITH_JOKERS) | strategies.dominoes(WITH_JOKERS) | strategies.hands())
def test_text_copies_and_pickles_come_back_equal(value):
    for other in (value.parse(str(value)), copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
        assert other == value
        assert hash(other) == hash(value)


def test_pieces_are_ordered():
    assert str(kd.Hand("JOKER KS 2S 2C AH 2H 2D")) == "AH 2C 2D 2H 2S KS JOKER"
    low, high = kd.Card.parse("AS"), kd.Card.parse("2C")
    assert (low < high, low <= low, low < low, high > low) == (True, True, False, True)
    assert texts(sorted(map(kd.Domino.parse, ["1-1", "0-6", "0-2"]))) == ["0-2", "0-6", "1-1"]
    assert not kd.Domino(1, 1) < kd.Domino(1, 1)
    with pytest.raises(TypeError):
        sorted([low, kd.Domino(1, 1)])


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: kd.Card(kd.Rank.ACE), kd.RulesError),
        (lambda: kd.Card(kd.Rank.ACE, "X"), kd.RulesError),
        (lambda: kd.Card(kd.Rank.JOKER, kd.Suit.CLUBS), kd.RulesError),
        (lambda: kd.Card(15, kd.Suit.CLUBS), kd.RulesError),
        (lambda: kd.Card(0, kd.Suit.CLUBS), kd.RulesError),
        (lambda: kd.Card("AS"), TypeError),
        (lambda: kd.Card.parse(None), TypeError),
        (lambda: kd.Domino(19, 0), kd.RulesError),
        (lambda: kd.Domino(-1, 0), kd.RulesError),
        (lambda: kd.Domino(1.5, 0), TypeError),
        (lambda: kd.Hand([1]), TypeError),
        (lambda: kd.Hand(5), TypeError),
        (lambda: kd.Pile([1]), TypeError),
        (lambda: kd.Pile().draw(-1), kd.RulesError),
        (lambda: kd.Match(kd.Card.parse("AS"), "AS"), TypeError),
        (lambda: kd.Draft(0, 0, 0), kd.RulesError),
        (lambda: kd.Draft(-1, 1, 3), kd.RulesError),
        (lambda: kd.Draft(10, 10, 1), kd.RulesError),
    ],
)
def test_impossible_values_are_refused(make, error):
    with pytest.raises(error):
        make()


def test_doubles_and_blanks():
    kinds = [(each.is_double, each.is_blank) for each in kd.Pile("0-0 0-3 3-3 3-4")]
    assert kinds == [(True, True), (False, True), (True, False), (False, False)]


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
