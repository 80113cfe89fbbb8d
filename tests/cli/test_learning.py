"""What helps a learner in the terminal: the rule sheet, practice, ranks, sums and undo."""

import re

import pytest

import kortdomino as kd
from kortdomino import records, render
from kortdomino._common.limits import MAX_TEXT
from tests.cli.screens import unwrapped
from tests.helpers import position, texts

MINE = """
import kortdomino as kd

class NoHearts:
    @kd.hookimpl
    def kortdomino_veto_match(self, cards):
        return "no hearts" if any(card.suit == "H" for card in cards) else None

    @kd.hookimpl
    def kortdomino_extra_actions(self):
        return [kd.ActionForm("give", cards=1, seat=True, help="[b]give\\x1b")]

class Broken(NoHearts):
    @kd.hookimpl
    def kortdomino_describe(self):
        return 5

    @kd.hookimpl
    def kortdomino_translate(self):
        raise KeyError
"""


@pytest.fixture
def play_from(command, tmp_path):
    """Play on from one hand, and return the output and that seat's moves."""
    (tmp_path / "mine.py").write_text(MINE)
    namespace = {}
    exec(MINE, namespace)

    def play(hand, dominoes, typed, *options, variants=(), own=None):
        mine = [namespace[own]()] if own else []
        hands, rows = [hand, "JC"], [dominoes, "0-1 0-2 0-3"]
        start = position(hands, rows, variants=[*variants, *mine], discard_pile="10C")
        records.dump(start, tmp_path / "g.json")
        options += ("--variant", f"mine:{own}") if own else ()
        output = command("play", "--resume", "g.json", *options, typed=typed)
        game = records.load(tmp_path / "g.json", variants=mine)
        moves = [action for before, action in records.decisions(game) if before.turn.player == 0]
        return unwrapped(output), texts(moves)

    return play


@pytest.mark.parametrize("language", ["en", "da"])
def test_the_sheet_is_printed_by_rules_and_by_help_and_in_part_by_the_opening(command, language):
    options = ["--variant", "arithmetic", "--variant", "house:hand_size=4", "--language", language]
    rules = kd.make_rules(variants=["arithmetic", "house:hand_size=4"])
    paragraphs = render.describe_rules(rules, language=language).split("\n\n")
    assert unwrapped(command("rules", *options)) == " ".join(paragraphs)
    opening, _, rest = unwrapped(command("play", *options, typed="help\n")).partition("╭")
    assert " ".join(paragraphs) in rest
    assert [n for n, paragraph in enumerate(paragraphs) if paragraph in opening] == [0, 3, 4, 8, 9]


def test_rules_refuses_an_unknown_language(command):
    assert "the languages are en, da, not 'sv'" in command("rules", "--language", "sv", status=2)


def test_broken_wording_is_reported_and_the_game_goes_on(play_from):
    typed = "hjælp\nmatch 3-4 7H\n3-4 7\n"
    output, moves = play_from("7H 7S", "3-4 6-6", typed, "--language", "da", own="Broken")
    assert "kortdomino_describe must return text, or None, not int" in output
    assert "kortdomino_translate raised KeyError" in output
    assert "forbids this match: no hearts" in output
    assert "[b]give?" in output
    assert moves == ["match 3-4 7S"]


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("match 6-6 Q", "match 6-6 QD"),
        ("6-6 queen", "match 6-6 QD"),
        ("3-4 2+5", "match 3-4 2C 5D"),
        ("3 - 4: 2 + 5 = 7", "match 3-4 2C 5D"),
        ("Match [4|3] with two and 5S", "match 3-4 2C 5S"),
        ("match 3-4 five of spades, 2", "match 3-4 2C 5S"),
        ("match 2 5 3-4", "match 3-4 2C 5D"),
        ("match the 3-4 with a 2 and a 5", "match 3-4 2C 5D"),
        ("3-4 two plus five", "match 3-4 2C 5D"),
        ("3-4 med en 2'er og en 5er", "match 3-4 2C 5D"),
        ("trade 5 5", "trade 5D 5S"),
        ("trade 5 5D", "trade 5D 5S"),
        ("trade 2+5", "trade 2C 5D"),
        ("trade 2-5", "trade 2-5"),
        ("take 9", "take 9H"),
    ],
)
def test_ranks_name_cards_in_the_hand(play_from, typed, move):
    _, moves = play_from("2C 5D 5S 9H QD", "2-5 3-4 6-6", f"{typed}\n", variants=["take-discard"])
    assert moves == [move]


@pytest.mark.parametrize("typed", ["4-6 (9-4)*2", "4-6 (9 - 4) x 2 = 10", "4-6 (9\u22124)\u00d72"])
def test_a_whole_calculation_may_be_typed(play_from, typed):
    harder = ["arithmetic:operations=+-*"]
    output, moves = play_from("2C 4D 9H", "4-6", f"{typed}\n", variants=harder)
    assert moves == ["match 4-6 2C 4D 9H"]
    assert "matched 4-6 with 2C 4D 9H. 4-6: (9 - 4) \u00d7 2 = 10" in output


@pytest.mark.parametrize("typed", ["0-4 1 3", "0-4 one three", "0-4 a 3", "0-4 3 and a"])
def test_an_ace_may_be_typed_as_a_one(play_from, typed):
    assert play_from("AC 3D", "0-4", f"{typed}\n")[1] == ["match 0-4 AC 3D"]


def test_practice_shows_a_wild_cards_value_at_once(play_from):
    output, _ = play_from("2C 7D KS", "1-1 3-4 4-6", "4-6 7 K\n", "--practice")
    assert "Player 0> 4-6: 7 + 3 = 10 ╭" in output


def test_ranks_choose_a_suit_that_is_legal_and_leave_a_seat_alone(play_from):
    assert play_from("7H 7S", "3-4", "3-4 7\n", own="NoHearts")[1] == ["match 3-4 7S"]
    assert play_from("7H 7S", "3-4", "give 7 to 1\n", own="NoHearts")[1] == ["give 7H to 1"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("3-4 7", "you hold no 7."),
        ("trade 5 5", "you do not hold that many cards of the rank 5."),
        ("3-4 5 6", "5D + 6C make 11, but 3-4 needs 7."),
        ("1-4 5", "1-4 is not one of your unmatched dominoes"),
        ("trade 6 5", "type 'trade 5-6' for the domino, or 'trade 5D 6C' for the cards."),
        ("trade [5, 6].", "type 'trade 5-6' for the domino"),
        ("trade 3 4", "type 'trade 3-4' for the domino, or 'trade 3+4' for the cards."),
        ("trade 5 banana", "'banana' is not a card or a domino"),
        ("5 6", "type a domino and then your cards"),
        pytest.param("trade" + " 5" * MAX_TEXT, "it is over", id="too long"),
    ],
)
def test_ranks_that_cannot_be_played_get_a_reason(play_from, typed, message):
    output, moves = play_from("5D 6C", "3-4 5-6", f"{typed}\n")
    assert (message in output, moves) == (True, [])


def listed(output):
    return sorted(re.findall(r"\d\) match (.*?)(?= \d\)| Type| give)", output))


def test_the_list_merges_suits_and_shows_the_sum_where_it_is_not_obvious(play_from):
    output, _ = play_from("2C 5D 5S KC KH", "3-4", "", variants=["strict-kings"])
    assert listed(output) == [
        "3-4 2C 5D",
        "3-4 2C KC: 2 + 5 = 7",
        "3-4 5D KC: 5 + 2 = 7",
        "3-4 KC KH: 1 + 6 = 7",
        "3-4 KC: KC = 7",
    ]


def test_the_list_keeps_suits_apart_where_a_variant_may_care(play_from):
    assert listed(play_from("7D 7S", "3-4", "", own="NoHearts")[0]) == ["3-4 7D", "3-4 7S"]


def test_practice_gives_nothing_away_but_a_hint(play_from, command):
    with_a_match, _ = play_from("7D 9S", "3-4", "1\n", "--practice")
    without_one, _ = play_from("8D 9S", "3-4", "1\n", "--practice")
    assert with_a_match.replace("7D", "8D") == without_one
    output, moves = play_from("7D 9S", "3-4 6-6", "3-4 9\nhint\n", "--practice")
    assert ("9S makes 9, but 3-4 needs 7" in output, "% match 3-4 7D" in output) == (True, True)
    assert moves == []
    assert "1) match" not in command("play", "--resume", "g.json")
    assert "1) match" in command("play", "--resume", "g.json", "--no-practice")
