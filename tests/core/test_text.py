"""Text in the forms that people write, and in every collection."""

import unicodedata

import pytest

import kortdomino as kd
from tests.helpers import texts

GAME = kd.new_game(seed=7)
VIEW = GAME.view(0)


@pytest.mark.parametrize(
    ("collection", "held", "place", "absent"),
    [
        (VIEW.hand, "5♠", 1, "AS"),
        (VIEW.discard_pile, "kc", 0, "AS"),
        (GAME.boneyard, "2|0", 0, "0-3"),
        (VIEW.legal_actions(), "Match 4-1 5d", 0, "match 1-4 7H"),
        (kd.new_game(variants=["take-discard"], seed=7).legal_actions(), "take 5D", 43, "take AS"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_in_index_and_count_agree_on_text(collection, held, place, absent):
    for item in (held, collection[place]):
        assert (item in collection, collection.index(item), collection.count(item)) == (
            True,
            place,
            1,
        )
    for item in (absent, "nonsense", "", None, 7):
        assert (item in collection, collection.count(item)) == (False, 0)
        with pytest.raises(ValueError, match="is not"):
            collection.index(item)


@pytest.mark.parametrize(
    "sequence",
    [GAME.history, GAME.after("trade 5D").history, VIEW.hand, GAME.boneyard, VIEW.legal_actions()],
    ids=repr,
)
def test_every_sequence_equals_the_tuple_of_its_items(sequence):
    items = tuple(sequence)
    assert (sequence == items, items == sequence, hash(sequence)) == (True, True, hash(items))
    assert sequence != (*items, None)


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
