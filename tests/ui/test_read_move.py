"""`ui.read_move`, by examples. `test_read_move_properties.py` generates many more."""

import re

import pytest

import kortdomino as kd
from kortdomino import render, ui
from tests.helpers import ROOT, position, refusal
from tests.plugins.making import variant

ALL_FOUR = "arithmetic:operations=+-*/"
GIVE = variant(
    extra_actions=lambda: [kd.ActionForm("give", cards=1, max_cards=3, domino=True, seat=True)],
    veto_match=lambda cards: "no hearts" if any(card.suit == "H" for card in cards) else None,
)


def game_with(hand, dominoes, *variants):
    return position([hand, "JC"], [dominoes, "0-2"], variants=variants, discard_pile="10C")


def read(text, hand, dominoes, *variants):
    return str(ui.read_move(text, game_with(hand, dominoes, *variants).view(0)))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("match 6-6 Q", "match 6-6 QD"),
        ("6-6 queen", "match 6-6 QD"),
        ("6-6 12", "match 6-6 QD"),
        ("3-4 2+5", "match 3-4 2C 5D"),
        ("3 - 4: 2 + 5 = 7", "match 3-4 2C 5D"),
        ("3-4 7 = 2 + 5", "match 3-4 2C 5D"),
        ("Match [4|3] with two and 5S", "match 3-4 2C 5S"),
        ("match 3-4 five of spades, 2", "match 3-4 2C 5S"),
        ("match 2 5 3-4", "match 3-4 2C 5D"),
        ("match the 3-4 with a 2 and a 5", "match 3-4 2C 5D"),
        ("3-4 two plus five", "match 3-4 2C 5D"),
        ("3-4 med en 2'er og en 5er", "match 3-4 2C 5D"),
        ("\U0001f04a \uff12\uff0b\uff15", "match 3-4 2C 5D"),
        ("6-6 twelve", "match 6-6 QD"),
        ("6-6 Q er tolv", "match 6-6 QD"),
        ("3-4 (2, 5)", "match 3-4 2C 5D"),
        ("trade one queen", "trade QD"),
        ("trade 5 5", "trade 5D 5S"),
        ("trade 5 5D", "trade 5D 5S"),
        ("trade 2+9", "trade 2C 9H"),
        ("trade 2 and 9", "trade 2C 9H"),
        ("trade two-five", "trade 2-5"),
        ("byt tre fire", "trade 3-4"),
        ("trade 2 9h", "trade 2C 9H"),
        ("tag 9", "take 9H"),
        ("trade all my cards", "trade 2C 5D 5S 9H QD"),
        ("byt alt", "trade 2C 5D 5S 9H QD"),
        ("3-4 2+5 er lig med 7", "match 3-4 2C 5D"),
        ("3-4 2 & 5", "match 3-4 2C 5D"),
        ("2+5+5=12", "match 6-6 2C 5D 5S"),
        ("12 = five plus five plus two", "match 6-6 2C 5D 5S"),
        ("5D+5S+2C", "match 6-6 2C 5D 5S"),
        ("3+4=2+5", "match 3-4 2C 5D"),
        ("trade 2-5-9", "trade 2C 5D 9H"),
        ("trade 2-5", "trade 2-5"),
        ("'trade the 2-5'", "trade 2-5"),
        ("Byt alle.", "trade 2C 5D 5S 9H QD"),
        ("byt en dame", "trade QD"),
        ("byt 5, ruder dame, 5D", "trade 5D 5S QD"),
        ("trade a queen", "trade QD"),
        ("pas", "pass"),
        ("take 9", "take 9H"),
    ],
)
def test_ranks_and_numbers_name_cards_in_the_hand(typed, move):
    assert read(typed, "2C 5D 5S 9H QD", "2-5 3-4 6-6", "take-discard") == move


@pytest.mark.parametrize("typed", ["7S 3", "7♠ 3", "3 S7", "3 ♠7"])
def test_a_suit_belongs_to_the_rank_that_it_touches(typed):
    assert read(f"trade {typed}", "3C 3S 7C 7S", "6-6") == "trade 3C 7S"
    with pytest.raises(kd.NotationError, match="you hold no 7S"):
        read(f"trade {typed}", "3S 7C", "6-6")


@pytest.mark.parametrize(
    "typed",
    [
        "0-4 1 3",
        "0-4 a 3",
        "0-4 3 and a",
        "0-4 with A+3",
        "0-4 en plus tre",
        "0-4 one and three",
    ],
)
def test_an_ace(typed):
    assert read(typed, "AC 3D", "0-4") == "match 0-4 AC 3D"


@pytest.mark.parametrize(
    "typed",
    [
        "4-6 (9-4)*2",
        "4-6 [9 - 4] x 2 = 10",
        "4-6 (9\u22124)\u00d72",
        "4-6 2x(9-4)",
        "4-6 2(9-4)",
        "4-6 (-4+9)(2)",
        "4-6 (nine take away four) times two",
        "4-6 (ni minus fire) gange to giver ti",
        "(9-4)*2 4-6",
        "4-6 9 4 2",
        "4-6 9, 4 and 2 = 10",
    ],
)
def test_a_calculation(typed):
    assert read(typed, "2C 4D 9H", "4-6", ALL_FOUR) == "match 4-6 2C 4D 9H"


@pytest.mark.parametrize("typed", ["0-3 6/2", "0-3 6:2", "0:3 6 \u00f7 2", "0-3 6 divideret med 2"])
def test_division(typed):
    assert read(typed, "2C 6D", "0-3", ALL_FOUR) == "match 0-3 2C 6D"


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("5-3=8", "5 - 3 is 2, not 8"),
        ("9-4+3-2", "is 6, but no domino of yours needs that"),
        ("8:2-3", "is 1, but no domino of yours needs that"),
        ("3-5(8)", "is -37, but no domino"),
        ("(5-3)8", "is 16, but no domino"),
        ("3-5 -8", "is -10, but no domino"),
        ("3-5 = 5 + 3", "write one calculation"),
        ("3-5 5D:3C", "5D \u00f7 3C is 5/3, but 3-5 needs 8"),
        ("3-5 5D:3C = 8", "5D \u00f7 3C is 5/3, not 8"),
    ],
)
def test_a_calculation_is_read_whole(typed, problem):
    with pytest.raises(kd.NotationError, match=re.escape(problem)):
        read(typed, "2C 3C 4D 5D 8H 9S", "2-3 3-5", ALL_FOUR, "house:hand_size=6")


@pytest.mark.parametrize(
    "typed",
    [
        "match the queen to the 6-6",
        "match 6-6 to a queen",
        "match a 6-6 with 1 queen",
        "6-6 en dame",
    ],
)
def test_a_small_word_is_passed_over_if_the_hand_has_no_card_that_it_could_name(typed):
    assert read(typed, "5D QD", "6-6") == "match 6-6 QD"


def test_the_player_is_asked_even_if_just_one_meaning_is_legal():
    with pytest.raises(kd.NotationError, match="'match 6-6 QD' or 'match 6-6 AC QD'"):
        read("6-6 with a queen", "AC QD", "6-6")


@pytest.mark.parametrize("typed", ["trade 12", "trade 1 2", "trade one two"])
def test_a_domino_with_no_hyphen_never_trades_a_card(typed):
    assert read(typed, "5D", "1-2") == "trade 1-2"
    assert read("trade 03", "3D", "0-3") == "trade 0-3"
    with pytest.raises(kd.NotationError, match="type 'trade 1-2'"):
        read(typed, "AC 2C QD", "1-2")


@pytest.mark.parametrize(
    ("typed", "spellings"),
    [
        ("match K to 3-4", "'match 3-4 KS' or 'match 3-4 2C KS'"),
        ("trade one 3", "'trade 3D' or 'trade AH 3D'"),
        ("byt en to tre", "'trade 3D' or 'trade AH 2C 3D'"),
        ("match a 3-4 with a king", "type 'match 3-4 KS'"),
        ("trade 1 king", "'trade KS' or 'trade AH KS'"),
        ("3-4 1 king", "'match 3-4 KS' or 'match 3-4 AH KS'"),
        ("3-4 a king", "'match 3-4 KS' or 'match 3-4 AH KS'"),
        ("trade 2x3", "type 'trade 2C 3D'"),
    ],
)
def test_a_word_that_may_be_no_card_never_spends_or_drops_one_silently(typed, spellings):
    with pytest.raises(kd.NotationError, match=spellings):
        read(typed, "AH 2C 3D KS", "3-4")


def test_a_count_or_a_range_spends_no_two():
    assert read("trade two 9s", "5D 9H 9C", "3-4") == "trade 9C 9H"
    assert read("trade 2 9S", "2C 9S", "3-4") == "trade 2C 9S"
    for typed, reason in [
        ("trade two 9s", "type 'trade 9H 9S' or 'trade 2C 9S'"),
        ("trade 2 9s", "type 'trade 9H 9S' or 'trade 2C 9S'"),
        ("trade 5 to 9", "type 'trade 5D 9H' or 'trade 2C 5D 9H'"),
        ("match 5 to 3-4", "type 'match 3-4 5D' or 'match 3-4 2C 5D'"),
    ]:
        with pytest.raises(kd.NotationError, match=reason):
            read(typed, "2C 5D 9H 9S", "3-4")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("4-6 with two fives", "match 4-6 5D 5S"),
        ("match 6-6 with 2 Sixes", "match 6-6 6C 6H"),
        ("trade two fives and a two", "trade 2C 5D 5S"),
    ],
)
def test_a_rank_in_the_plural_is_counted(typed, meant):
    assert read(typed, "2C 5D 5S 6C 6H", "4-6 6-6") == meant


def test_a_count_of_more_cards_than_are_held_says_so():
    with pytest.raises(kd.NotationError, match="you do not hold that many of 5"):
        read("trade three fives", "3C 5D 5S", "4-6")


def test_a_sum_that_looks_like_a_domino_is_a_domino_only_if_it_stands_apart():
    assert read("4-2=2", "2C 4D", "1-1 2-4", ALL_FOUR) == "match 1-1 2C 4D"
    with pytest.raises(kd.NotationError, match="is 9, but 2-4 needs 6"):  # and not 4 - 2(A) + 8
        read("4-2 (A) + 8", "AC 2C 4D 8D", "2-4 4-6", ALL_FOUR)
    with pytest.raises(kd.NotationError, match="type a domino and then your cards"):
        read("4-2", "2C 4D", "1-1 2-4", ALL_FOUR)


def test_a_true_sum_with_a_forbidden_sign_says_so_unless_its_cards_match_anyway():
    for typed, sign in [
        ("0-1 6-5", "subtracting"),
        ("0-3 6/2", "dividing"),
        ("6-6 6*2", "multiplying"),
    ]:
        with pytest.raises(kd.NotationError, match=f"{sign} is not allowed in this game"):
            read(typed, "2C 5D 6C", "0-1 0-3 6-6")
    assert read("0-4 2*2", "2C 2D", "0-4") == "match 0-4 2C 2D"


def test_out_of_turn_that_is_what_the_player_is_told():
    game = game_with("7D", "3-4")
    with pytest.raises(kd.NotationError, match="it is not your turn"):
        ui.read_move("4-6 5+5", game.view(1))
    with pytest.raises(kd.NotationError, match="the game is over"):
        ui.read_move("4-6 5+5", game.after("match 3-4 7D").view(0))


@pytest.mark.parametrize("danish", ["hvil", "byt", "tag", "take", "hvil dig", "5"])
def test_a_variants_verb_is_translated_unless_that_could_not_be_read_back(danish):
    rest = variant(extra_actions=lambda: [kd.ActionForm("rest")], translate=lambda: danish)
    view = game_with("7D", "3-4", rest, "take-discard").view(0)
    written = {ui.write_move(each, view, language="da"): each for each in view.legal_actions()}
    assert written["hvil" if danish == "hvil" else "rest"] == kd.ExtraAction("rest")
    assert [ui.read_move(text, view) for text in written] == list(view.legal_actions())


def test_a_wild_card_counts_as_anything_but_only_where_it_is_named():
    assert read("4-6 Kx2", "2C KS", "4-6", ALL_FOUR) == "match 4-6 2C KS"
    assert read("3-4 2+4", "2C 4D", "3-4", "deuces-wild") == "match 3-4 2C 4D"
    for typed, reason in [
        ("4-6 7+3", r"your K as 3, type '4-6 7 \+ K'"),
        ("4-6 7 13", "hold no 13"),
    ]:
        with pytest.raises(kd.NotationError, match=reason):
            read(typed, "7C KS", "4-6")
    with pytest.raises(kd.NotationError, match="to use your J as 11"):
        read("5-6 11", "JS", "5-6", "wild-cards:ranks=J")


def test_a_suit_that_is_legal_is_chosen_and_a_seat_is_no_card():
    assert read("3-4 7", "7H 7S", "3-4", GIVE) == "match 3-4 7S"
    assert read("give 3-4 7+2 to seat 1", "2C 7H 7S", "3-4", GIVE) == "give 3-4 2C 7H to 1"
    assert read("give 3-4 to til 1", "2C 7H", "3-4", GIVE) == "give 3-4 2C to 1"


def test_signs_only_separate_where_a_variant_has_its_own_way_to_combine():
    clock = variant(combine_values=lambda a, b: [(a + b) % 12])
    assert read("0-3 7+8=3", "7C 8C", "0-3", clock) == "match 0-3 7C 8C"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("3-4 5 6", "wrong-sum"),
        ("1-4 5", "not-your-domino"),
        ("pas", "cannot-pass"),
    ],
)
def test_a_move_that_is_clear_but_not_legal_is_left_to_the_referee(typed, code):
    game = game_with("5D 6C", "0-1 3-4")
    assert refusal(game, ui.read_move(typed, game.view(0))).code == code


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("3-4 7", "to use your K as 7, type '3-4 K'"),
        ("3-4 Q", "you hold no Q"),
        ("3-4 6C*AH", "6C \u00d7 AH is 6, but 3-4 needs 7"),
        ("5-6 5D(6C)", "5D \u00d7 (6C) is 30"),
        ("5-6 (5) (6)", "(5) \u00d7 (6) is 30"),
        ("5-6 5+6=-11", "5 + 6 is 11, not -11"),
        ("3-4 5-6=-1", "5 - 6 is -1, but 3-4 needs 7"),
        ("A+5=6", "A + 5 is 6, but no domino of yours needs that"),
        ("5+6=12", "5 + 6 is 11, not 12"),
        ("3+4=A+5", "A + 5 is 6, not 7"),
        ("trad 6", "write it like 'match 6-6 6H 6S', 'trade AS 9C'"),
        ("8+9=7", "8 + 9 is 17, not 7"),
        ("K+6", "type 'match 3-4 6C KS' or 'match 5-6 6C KS'"),
        ("match 3-4 with a six", "type 'match 3-4 6C' or 'match 3-4 AH 6C'"),
        ("trade five, six", "type 'trade 5-6' or 'trade 5D 6C'"),
        ("trade", "name the cards or the domino to trade"),
        ("pas 5", "a pass names no pieces"),
        ("trade 5 5", "you do not hold that many of 5"),
        ("3-4 5*6", "5 \u00d7 6 is 30, but 3-4 needs 7"),
        ("3-4 5/6", "5 \u00f7 6 is 5/6, but 3-4 needs 7"),
        ("3-4: -A+6=7", "- A + 6 is 5, not 7"),
        ("5-6 5(6/A)", "5 \u00d7 (6 \u00f7 A) is 30"),
        ("3-4 A+6=8", "A + 6 is 7, not 8"),
        ("3-4 5+6=11", "5 + 6 is 11, but 3-4 needs 7"),
        ("3-4 A 6 = 8", "3-4 needs 7, not 8"),
        ("3-4 K+5+6", "K + 5 + 6 is 12 to 23, but 3-4 needs 7"),
        ("3-4 K/(6-5-A)", "is no whole number"),
        ("3-4 (A+6", "cannot read (A + 6 as a calculation"),
        ("3-4 6**A", "as a calculation"),
        ("3-4 A+6=5+2=7", "write one calculation"),
        ("trade 6 5", "type 'trade 5-6' or 'trade 5D 6C'"),
        ("trade [5, 6].", "type 'trade 5-6' or"),
        ("trade a king", "type 'trade KS' or 'trade AH KS'"),
        ("trade 5-6 K", "a trade names either cards or one domino"),
        ("trade 5 banana", "'banana' is not a card or a domino"),
        ("banana", "write it like 'match 6-6 6H 6S'"),
        ("5 6", "type a domino and then your cards"),
        ("3-4", "type a domino and then your cards"),
        pytest.param("trade" + " 5" * 20_000, "it is over 20000", id="too long"),
        pytest.param("3-4 " + "(" * 9_000 + "7" + ")" * 9_000, "at most 150", id="nested"),
        pytest.param("3-4 " + "7" * 9_000, "is not a card", id="huge number"),
    ],
)
def test_what_cannot_be_played_gets_a_reason_in_both_languages(typed, message):
    with pytest.raises(kd.NotationError, match=re.escape(message)) as caught:
        read(typed, "AH 5D 6C KS", "3-4 5-6")
    assert render.describe_error(caught.value, language="da") != str(caught.value)


def test_a_calculation_of_many_wild_cards_is_refused_before_it_takes_long():
    many = ["house:hand_size=10,deck_count=3"]
    assert read("6-6 " + "+".join("K" * 10), "KS KH " * 3 + "KC KD " * 2, "6-6", *many)
    with pytest.raises(kd.NotationError, match="too many possible results"):
        read("6-6 (K/K+K/K+K)*(K/K+K/K+K)", "KS KH " * 3 + "KC KD " * 2, "6-6", *many)


def test_a_game_is_not_a_view():
    with pytest.raises(TypeError, match="expected a View"):
        ui.read_move("pass", kd.new_game())


def test_every_row_of_the_manuals_table_reads_as_it_says():
    page = (ROOT / "docs/notation.md").read_text("utf-8")
    rows = re.findall(r"^\| `([^`]*)` \| `((?:match|trade) [^`]*)` \|", page, re.M)
    assert len(rows) > 6
    for typed, meant in rows:
        action = kd.parse_action(meant)
        assert read(typed, action.cards, [action.domino or "6-6"], ALL_FOUR) == meant


def test_an_exact_match_with_no_sum_is_left_to_the_referee_and_so_keeps_its_code():
    game = game_with("5D 6C", "3-4")
    assert refusal(game, ui.read_move("match 3-4 7H", game.view(0))).code == "card-not-in-hand"


@pytest.mark.parametrize("domino", ["4-6", "5-6"])
def test_a_wrong_value_for_one_card_is_told_the_right_one(domino):
    view = position(["JC", "JD"], ["4-6 5-6", "0-1"]).view(0)
    with pytest.raises(kd.NotationError, match="JC is 11, not 10"):
        ui.read_move(f"match {domino} JC = 10", view)
