"""`Pile`."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino.testing import strategies
from tests.generated.model import shuffle

piles = st.lists(strategies.cards(), max_size=9) | st.lists(strategies.dominoes(), max_size=9)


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


def test_drawing_and_putting_return_new_piles():
    one, two, three, four, five = kd.Hand("AS 2S 3S 4S 5S")
    pile = kd.Pile([one, two, three])
    assert (pile.top, kd.Pile().top, pile[-1]) == (one, None, three)
    assert pile.draw() == ((one,), kd.Pile([two, three]))
    assert pile.draw(9) == ((one, two, three), kd.Pile())
    assert list(pile.put([four, five])) == [five, four, one, two, three]
    assert list(pile) == [one, two, three]
