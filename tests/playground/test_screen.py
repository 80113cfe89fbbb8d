"""What the worker gives the page "Play" to show, without a browser."""

import json
import re

import pytest

import kortdomino as kd
from kortdomino import bots, records, ui
from tests.helpers import BUNDLED, position
from tests.playground.asking import ask, screen_for
from tests.playground.pages import alone

ENGLISH = {"language": "en", "practice": False}
NOT_SAID = re.compile(
    r"\N{ASTERISM}|(?i:(player|spiller|team|hold|seat|plads) 0|you's|of you\b|\b(af|hos|til) du\b"
    r"|\byou (is|has|was|gets|wins|plays)\b)|[a-z] (You|Du)\b"
)


@pytest.mark.parametrize("language", ["en", "da"])
@pytest.mark.parametrize("name", [*BUNDLED, "handicap:cards=1", "open-hands:seat=0"])
def test_a_lone_person_is_you_in_good_grammar_and_nobody_is_number_0(name, language):
    for seed in range(3):
        game = bots.play_out(kd.new_game(variants=[name], seed=seed), bots.greedy_bot)
        screen = screen_for(game, alone(game.rules.players, language))
        words = [screen[key] for key in ("names", "notes", "sheet", "log", "result")]
        assert NOT_SAID.search(json.dumps(words, ensure_ascii=False)) is None
        assert screen["names"][0] == {"en": "You", "da": "Du"}[language]
        assert screen["log"][0].startswith(f"{screen['names'][0]} ")


def test_the_sentences_about_you():
    game = position(["7D", "AC 2C"], ["3-4 0-1", "0-2"], variants=["cooperative"])
    game = game.after("trade 7D").after("match 0-1 AC")
    assert screen_for(game, alone(2))["log"][1].startswith("Bot 1 matched your 0-1")
    assert screen_for(game, alone(2, "da"))["log"][1].startswith("Robot 1 matchede 0-1 hos dig")
    won = position(["7D", "AC"], ["3-4", "0-2"]).after("match 3-4 7D")
    assert screen_for(won, alone(2))["result"] == "You win."


def test_several_people_are_counted_from_1_and_a_chosen_name_stays():
    seating = ui.Seating(["", "", "", "West"], [None, "greedy", None, None])
    names = screen_for(kd.new_game(4, seed=7), seating)["names"]
    assert names == ["Player 1", "Bot 1", "Player 2", "West"]


def test_the_story_is_every_turn_since_the_persons_own():
    game, stories = kd.new_game(seed=7).after("trade 5D"), []
    for _ in range(4):
        stories.append([turn.split()[:2] for turn in screen_for(game, alone(3))["story"]])
        game = game.after(game.legal_actions()[-1])
    own, first, second = ["You", "traded"], ["Bot", "1"], ["Bot", "2"]
    assert stories == [[own], [first], [first, second], [own]]


@pytest.mark.parametrize(
    ("variant", "goal"),
    [
        ("jokers", ("race", False, True)),
        ("no-singles", ("race", True, True)),
        ("arithmetic", ("race", False, False)),
        ("cooperative", ("together", False, True)),
        ("solitaire", ("finish", False, True)),
        ("equal-turns", ("finish", False, True)),
        ("partners", ("eitherRace", False, True)),
        ("partners:share_dominoes=true", ("teamRace", False, True)),
    ],
)
def test_the_goal_follows_the_rules_until_the_persons_first_move(variant, goal):
    game = kd.new_game(variants=[variant], seed=7)
    seating = alone(game.rules.players)
    assert tuple(screen_for(game, seating)["goal"].values()) == goal
    assert screen_for(game.after(game.legal_actions()[-1]), seating)["goal"] is None


@pytest.mark.parametrize("dominoes", [["2-3", "2-3", "2-3"], ["0-1", "2-3", "2-3"]])
def test_the_copy_of_a_domino_that_is_lit_is_the_one_that_a_match_clears(dominoes):
    game = position(["5D", "JC", "JD"], dominoes, variants=["cooperative", "house:set_count=3"])
    [owner] = {event.owner for event in game.after("match 2-3 5D").events()} - {None}
    assert screen_for(game, alone(3))["cleared"]["2-3"] == owner


def test_a_card_shows_its_value_unless_its_rank_does_or_it_is_wild():
    game = position(["AC 5D JC QC KC", "JD"], ["2-3", "0-1"])
    assert screen_for(game, alone(2))["counts"] == {"AC": "1", "JC": "11", "QC": "12"}


def test_undo_in_practice_takes_back_one_sum_even_if_it_was_forced():
    game = position(["5D 2C 4C 9H", "JD"], ["2-3 0-6 0-1", "0-2"]).after("match 2-3 5D")
    screen = screen_for(game.after("match 0-6 2C 4C"), alone(2, practice=True), "undo")
    assert records.loads(screen["saved"]["record"]) == game
    assert screen["undone"] == "match 0-6 2C 4C (2 + 4 = 6)"


def test_play_again_keeps_the_table_and_a_tally_and_passes_the_start():
    seating, wins = ui.Seating(["North", "", ""], [None, None, "random"]), [0, 0, 0]
    game, meta = kd.new_game(variants=["jokers"], seed=7), seating.to_meta({})
    for first_player in (1, 2, 0):
        game = bots.play_out(game, bots.greedy_bot)
        wins = [count + (seat in game.outcome.winners) for seat, count in enumerate(wins)]
        request = {"record": records.dumps(game, meta=meta), "code": None, "shown": None} | ENGLISH
        screen = ask("again", **request)["result"]
        assert ask("show", **request)["result"]["wins"] == screen["wins"] == wins
        record, rules = screen["saved"]["record"], game.rules
        game, meta = records.loads(record), records.read_meta(record)
        assert (game.rules, game.first_player, game.history) == (rules, first_player, ())
        assert (ui.Seating.from_meta(meta, 3), screen["view"]["player"]) == (seating, None)


@pytest.mark.parametrize("stored", [7, {}, {"wins": [1]}, {"wins": [1, "2"]}, {"wins": "12"}])
def test_a_tally_of_another_shape_counts_as_none(stored):
    record = records.dumps(kd.new_game(2, seed=7), meta={"kortdomino-playground": stored})
    assert ask("show", record=record, code=None, shown=0, **ENGLISH)["result"]["wins"] == [0, 0]


@pytest.mark.parametrize(
    ("variants", "dominoes", "head_start", "listed"),
    [
        (["house:dominoes=3"], 3, None, []),
        (["house:dominoes=3,hand_size=6"], 3, None, ["house"]),
        (["handicap:dominoes=-2", "jokers"], None, 2, ["jokers"]),
        (
            ["handicap:dominoes=-2,cards=1", "handicap:seat=1,dominoes=-1"],
            None,
            None,
            ["handicap"] * 2,
        ),
    ],
)
def test_the_form_opens_with_what_deals_the_same_game(variants, dominoes, head_start, listed):
    game = kd.new_game(variants=variants, seed=7)
    form = screen_for(game, alone(3))["settings"]
    assert (form["dominoes"], form["seats"][0].get("headStart")) == (dominoes, head_start)
    assert [each["name"] for each in form["variants"]] == listed
    dealt = records.loads(
        ask("deal", **form, code=None, seed="7", **ENGLISH)["result"]["saved"]["record"]
    )
    assert (dealt.seats, set(dealt.rules.variants)) == (game.seats, set(game.rules.variants))


def test_a_head_start_adds_to_a_handicap_and_goes_with_its_seat():
    seats = [{"name": "", "bot": None, "headStart": 1}] * 3
    variants = [{"name": "handicap", "options": {"seat": 1, "cards": 1, "dominoes": -1}}]
    form = {"players": 2, "variants": variants, "seats": seats, "code": None, "seed": ""}
    assert sorted(ask("check", **form, **ENGLISH)["result"]["variants"]) == [
        "handicap:seat=0,cards=0,dominoes=-1",
        "handicap:seat=1,cards=1,dominoes=-2",
    ]


@pytest.mark.parametrize(
    ("dominoes", "variants", "text"),
    [(2, [], "badHeadStart"), (10, [], "badDominoes"), (4, ["jokers", "no-wilds"], None)],
)
def test_a_fault_beside_the_names_is_not_blamed_on_a_variant(dominoes, variants, text):
    seats = [{"name": "", "bot": None, "headStart": 1}]
    form = {"players": 6, "dominoes": dominoes, "variants": variants, "seats": seats}
    assert ask("check", **form, code=None, seed="", **ENGLISH)["error"]["text"] == text
