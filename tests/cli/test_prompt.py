"""The prompt of `kortdomino play`: its help, its list of matches, and practice."""

import re

import pytest

import kortdomino as kd
from kortdomino import records, render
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
        records.dump(start, tmp_path / "g.json", meta={})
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
    assert unwrapped(render.describe_rules(rules, language=language, brief=True)) in opening


def test_rules_refuses_an_unknown_language(command):
    assert "the languages are en, da, not 'sv'" in command("rules", "--language", "sv", status=2)


def test_broken_wording_is_reported_and_the_game_goes_on(play_from):
    typed = "hjælp\nmatch 3-4 7H\n3-4 7\n"
    output, moves = play_from("7H 7S", "3-4 6-6", typed, "--language", "da", own="Broken")
    in_english, _ = play_from("7H 7S", "3-4 6-6", "", own="Broken")
    assert "kortdomino_describe must return text, or None, not int" in in_english
    assert "kortdomino_translate raised KeyError" in output
    assert "forbids this match: no hearts" in output
    assert "[b]give?" in output
    assert moves == ["match 3-4 7S"]


@pytest.mark.parametrize("typed", ["4-6 (9-4)*2", "4-6 (9 - 4) x 2 = 10", "4-6 (9\u22124)\u00d72"])
def test_a_whole_calculation_may_be_typed(play_from, typed):
    harder = ["arithmetic:operations=+-*"]
    output, moves = play_from("2C 4D 9H", "4-6", f"{typed}\n", variants=harder)
    assert moves == ["match 4-6 2C 4D 9H"]
    assert "matched 4-6 with 2C 4D 9H ((9 - 4) \u00d7 2 = 10)." in output


def test_practice_shows_a_wild_cards_value_at_once(play_from):
    output, _ = play_from("2C 7D KS", "1-1 3-4 4-6", "4-6 7 K\n", "--practice")
    assert "Player 0> Player 0 matched 4-6 with 7D KS (7 + 3 = 10). ╭" in output


@pytest.mark.parametrize("operations", ["+", "-", "*", "/"])
def test_the_example_in_practice_is_a_match_under_the_rules(play_from, operations):
    hand, variants = "2C 3C 4C 5C 9C", [f"arithmetic:operations={operations}"]
    output, _ = play_from(hand, "1-4 4-6", "", "--practice", variants=variants)
    example = re.search(r"as in '(.*?)'", output)[1]
    hand = " ".join(f"{number}D" for number in re.findall(r"\d+", example[4:]))
    assert (
        len(play_from(hand, example[:3], f"{example}\n", "--practice", variants=variants)[1]) == 1
    )


def listed(output):
    return sorted(re.findall(r"\d\) match (.*?)(?= \d\)| Type| give| and \d)", output))


def test_the_list_merges_suits_and_shows_the_sum_as_the_log_does(play_from):
    output, _ = play_from("2C 5D 5S KC KH", "3-4", "", variants=["strict-kings"])
    assert listed(output) == [
        "3-4 2C 5D: 2 + 5 = 7",
        "3-4 2C KC: 2 + 5 = 7",
        "3-4 KC: KC = 7",
    ]
    assert "and 2 more, which you can type" in output


def test_the_list_puts_matches_without_wild_cards_first(play_from):
    _, moves = play_from("AC 2C 4D KS", "3-4", "1\n")
    assert moves == ["match 3-4 AC 2C 4D"]


def test_the_list_keeps_suits_apart_where_a_variant_may_care(play_from):
    assert listed(play_from("7D 7S", "3-4", "", own="NoHearts")[0]) == ["3-4 7D", "3-4 7S"]


def test_the_second_hint_in_practice_matches_the_domino_that_the_first_named(play_from):
    output, _ = play_from("3D 4S 9H", "3-4 6-6", "hint\nhint\n", "--practice")
    assert re.search(
        r"You can match 3-4, which is worth 7\..*3 \+ 4 = 7\. Type 'match 3-4 3D 4S'\.",
        output,
        re.S,
    )
    assert "%" not in output


def test_practice_gives_nothing_away_but_a_hint(play_from, command):
    with_a_match, _ = play_from("7D 9S", "3-4", "1\n", "--practice")
    without_one, _ = play_from("8D 9S", "3-4", "1\n", "--practice")
    assert with_a_match.replace("7D", "8D") == without_one
    nudge, _ = play_from("7D 9S", "3-4 6-6", "hint\n", "--practice")
    assert ("is worth 7. Type hint again" in nudge, "%" in nudge) == (True, False)
    assert "(as in '4-6 3+7')" in nudge
    output, moves = play_from("7D 9S", "3-4 6-6", "3-4 9\nhint\nhint\nhint\n", "--practice")
    assert ("9S makes 9, but 3-4 needs 7" in output, output.count("'match 3-4 7D'")) == (True, 2)
    assert moves == []
    assert "1) match" not in command("play", "--resume", "g.json")
    assert "1) match" in command("play", "--resume", "g.json", "--no-practice")
