"""Pieces and actions, in the forms that people write them."""

import unicodedata
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino.testing import strategies
from tests.helpers import texts

GAME = kd.new_game(seed=7)


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        *(
            (text, "QH")
            for text in ("♥Q", "hq", "queen of hearts", "Hjerter Dame", "hjerter dronning")
        ),
        *((text, "JC") for text in ("klør bonde", "KLØR KNÆGT", "kloer knaegt", "jack of clubs")),
        *((text, "10D") for text in ("ruder 10", "ruder ti", "10 of diamonds", "♦10", "Ten ♦")),
        ("spar es", "AS"),
        ("spar konge", "KS"),
        ("\U0001f0bd", "QH"),
        ("\U0001f0cf", "JOKER"),
    ],
)
def test_a_card_alone_in_a_hand_and_in_an_action(typed, card):
    assert str(kd.Card.parse(typed)) == card
    assert set(texts(kd.Hand.parse(f"2C {typed}, 3C"))) == {"2C", "3C", card}
    assert str(kd.parse_action(f"match 6-6 with {typed}")) == f"match 6-6 {card}"


def test_every_unicode_card_and_tile_is_read_as_its_name_says():
    cards = [c for c in map(chr, range(0x1F0A0, 0x1F0E0)) if " OF " in unicodedata.name(c, "")]
    for character in cards:
        words = unicodedata.name(character).removeprefix("PLAYING CARD ")
        if words.startswith("KNIGHT"):
            with pytest.raises(kd.NotationError):
                kd.Card.parse(character)
        else:
            rank, _, suit = words.split()
            assert kd.Card.parse(character) == kd.Card(kd.Rank[rank], kd.Suit[suit])
    tiles = [c for c in map(chr, range(0x1F030, 0x1F094)) if "BACK" not in unicodedata.name(c)]
    for character in tiles:
        halves = map(int, unicodedata.name(character).split("-")[1:])
        assert kd.parse_action(f"trade{character}") == kd.TradeDomino(kd.Domino(*halves))
    assert (len(cards), len(tiles)) == (56, 98)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("spar 5 hjerter 6", "5S 6H"),
        ("5 spar 6 hjerter", "5S 6H"),
        ("♠5♥6", "5S 6H"),
        ("S5 H6", "5S 6H"),
        ("spar to og ruder tre", "2S 3D"),
    ],
)
def test_several_cards_keep_their_own_suits(typed, cards):
    assert str(kd.Hand.parse(typed)) == cards


@pytest.mark.parametrize("typed", ["hjerter D", "spar B", "ES", "R5", "kings"])
def test_danish_initials_and_half_a_name_are_not_guessed_at(typed):
    with pytest.raises(kd.NotationError):
        kd.Card.parse(typed)


@pytest.mark.parametrize(("typed", "blamed"), [("6 spadez", "spadez"), ("5D Qx", "Qx")])
def test_an_error_quotes_what_was_typed(typed, blamed):
    with pytest.raises(kd.NotationError, match=f"'{blamed}' is not a card or a domino"):
        kd.parse_action(f"trade {typed}")


def test_a_run_of_accents_is_never_normalised_as_a_whole(monkeypatch):
    # That would take quadratic time.
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    with pytest.raises(kd.NotationError):
        GAME.after("trade a" + "\u0301\u0316" * 9_990)
    assert max(lengths) == 1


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


def check_text(text):
    """Return whether the text is an action, after checking that the action's own text is too."""
    try:
        action = kd.parse_action(text)
    except kd.NotationError:
        return False
    assert kd.parse_action(str(action)) == action
    return True


@given(st.text() | st.text("match trade pass0123456789-|:[] ,AJQKTCDHS♥").map("match {}".format))
def test_any_text_is_an_action_or_a_notation_error(text):
    check_text(text)


def test_text_that_is_nearly_an_action_is_one_or_a_notation_error():
    """Random characters hardly ever spell an action."""
    pieces = ["", "3-4", "[6|1]", "2:2", "7H", "10♥", "td,AS", "K", "-"]
    lines = map(" ".join, product(["match", "TRADE", "pass"], pieces, pieces))
    assert sum(map(check_text, lines)) > 20
