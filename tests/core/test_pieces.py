import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino.testing import strategies
from tests.helpers import texts

WITH_JOKERS = kd.make_rules(variants=["jokers", "double-nine"])


@given(strategies.cards(WITH_JOKERS) | strategies.dominoes(WITH_JOKERS) | strategies.hands())
def test_text_copies_and_pickles_come_back_equal(value):
    for other in (value.parse(str(value)), copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
        assert other == value
        assert hash(other) == hash(value)


@pytest.mark.parametrize(
    "text",
    ["10H", "10h", "TH", " t♥ ", "10♥\ufe0f", "10 H", "10♡,", "\uff11\uff10H", "\ufeff10H\r\n"],
)
def test_a_card_as_people_type_it(text):
    assert kd.Card.parse(text) == kd.Card(kd.Rank.TEN, kd.Suit.HEARTS)


def test_every_suit_symbol_is_read():
    assert str(kd.Hand.parse("2♣ 3♦ 4♥ 5♠ 6♧ 7♢ 8♡ 9♤ T❤")) == "2C 3D 4H 5S 6C 7D 8H 9S 10H"
    assert [suit.symbol for suit in kd.Suit] == list("♣♦♥♠")


@pytest.mark.parametrize("text", ["5-6", "6-5", "5|6", "[5|6]", "5:6", " [ 6 | 5 ] ", "5\u20136"])
def test_a_domino_as_people_type_it(text):
    domino = kd.Domino.parse(text)
    assert (domino.low, domino.high, domino.total, domino) == (5, 6, 11, kd.Domino(6, 5))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("match 6-6 6S 6H", "match 6-6 6H 6S"),
        ("  MATCH  [6|6]  6♥,6♠ ", "match 6-6 6H 6S"),
        ("match 6:6: 6h + 6s", "match 6-6 6H 6S"),
        ("match: 6-6 with 6H and 6S", "match 6-6 6H 6S"),
        ("match 6H 6S 6-6", "match 6-6 6H 6S"),
        ("[1|4] 5♦", "match 1-4 5D"),
        ("6:6: K♠* 6h", "match 6-6 6H KS"),
        ("match 0-1\tjoker", "match 0-1 JOKER"),
        ("trade 9c,\u00a0as", "trade AS 9C"),
        ("trade 6|5", "trade 5-6"),
        ("Pass\n", "pass"),
        ("pass.", "pass"),
    ],
)
def test_an_action_as_people_type_it(text, expected):
    assert str(kd.parse_action(text)) == expected


@pytest.mark.parametrize(
    ("parse", "text", "hint"),
    [
        (kd.Card.parse, "1H", "QH"),
        (kd.Card.parse, "AS KS", "QH"),
        (kd.Card.parse, "", "QH"),
        (kd.Domino.parse, "56", "5-6"),
        (kd.Domino.parse, "19-1", "at most 18"),
        (kd.Hand.parse, "AS 11H", "'11H' is not one"),
        (kd.Hand.parse, "AS 5-6", "as cards ('5-6' is not one); write it like AS 10H KD"),
        (kd.parse_action, "", "as an action; write it like 'match 6-6 6H 6S"),
        (kd.parse_action, "play 6-6 QH", "match 6-6 6H 6S"),
        (kd.parse_action, "match 6-6", "one domino and its cards"),
        (kd.parse_action, "match QH", "one domino and its cards"),
        (kd.parse_action, "match 6-6 5-5 QH", "one domino and its cards"),
        (kd.parse_action, "match 6-6 6X", "'6X' is not a card"),
        (kd.parse_action, "trade", "either cards or one domino"),
        (kd.parse_action, "trade 5-6 AS", "either cards or one domino"),
        (kd.parse_action, "pass AS", "no pieces"),
    ],
)
def test_unreadable_text_is_quoted_with_an_example(parse, text, hint):
    with pytest.raises(kd.NotationError) as caught:
        parse(text)
    assert repr(text) in str(caught.value)
    assert hint in str(caught.value)


def test_text_at_the_length_limit_is_read():
    assert kd.parse_action("pass".ljust(20_000)) == kd.Pass()


def test_huge_or_hostile_text_gives_a_short_plain_message():
    with pytest.raises(kd.NotationError, match="over 20000 characters") as caught:
        kd.parse_action("trade " + "AS " * 10**6)
    assert len(str(caught.value)) < 200
    with pytest.raises(kd.NotationError) as caught:
        kd.parse_action("trade \x1b[2J\n")
    assert str(caught.value).isprintable()


@given(st.text() | st.text("match trade pass0123456789-|:[] ,AJQKTCDHS♥").map("match {}".format))
def test_any_text_is_an_action_or_a_notation_error(text):
    try:
        action = kd.parse_action(text)
    except kd.NotationError:
        return
    assert kd.parse_action(str(action)) == action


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


def test_a_hand_is_a_multiset():
    hand = kd.Hand(["KD", kd.Card.parse("AS"), "KD"])
    assert (len(hand), hand.count(kd.Card.parse("KD")), str(hand[0])) == (3, 2, "AS")
    assert kd.Card.parse("AS") in hand
    assert kd.Card.parse("2C") not in hand
    assert ("k♦" in hand, "KH" in hand, hand.count("KD"), None in hand) == (True, False, 2, False)
    assert hand != kd.Hand("AS KD")


def test_drawing_and_putting_return_new_piles():
    one, two, three, four, five = kd.Hand("AS 2S 3S 4S 5S")
    pile = kd.Pile([one, two, three])
    assert (pile.top, kd.Pile().top, pile[-1]) == (one, None, three)
    assert pile.draw() == ((one,), kd.Pile([two, three]))
    assert pile.draw(9) == ((one, two, three), kd.Pile())
    assert list(pile.put([four, five])) == [five, four, one, two, three]
    assert list(pile) == [one, two, three]


def test_actions_take_cards_in_any_order():
    assert kd.Match("6-6", iter(kd.Hand("6H 6S")[::-1])) == kd.Match(kd.Domino(6, 6), "6H 6S")
    assert len({kd.TradeCards("AS 9C"), kd.TradeCards(["9C", "AS"]), kd.Pass(), kd.Pass()}) == 2
