from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import bots, render
from tests.helpers import any_game, play, position
from tests.plugins.making import variant

SVG = "{http://www.w3.org/2000/svg}"
NAMES = ["North", "South"]
START = position(
    ["7H 2C 9S", "AS"],
    ["3-4 1-1 6-6", "5-6"],
    foundation="3D QD",
    discard_pile="4D",
    boneyard="0-5",
)


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        ([], "North is to move."),
        (["trade 1-1"], "North traded 1-1 for 0-5. The discard pile was turned over."),
        (["match 3-4 7H"], "North matched 3-4 with 7H."),
        (
            ["match 3-4 7H", "match 1-1 2C"],
            "North matched 3-4 with 7H, then 1-1 with 2C. The discard pile was turned over.",
        ),
        (["trade 9S 2C"], "North traded 2C 9S. The discard pile was turned over."),
    ],
)
def test_a_turn_as_a_sentence(moves, sentence):
    game = play(START, *moves)
    assert render.describe_turn([*game.history, game.turn][0], names=NAMES) == sentence


def test_passing_and_stopping():
    game = position(
        ["7H 2C", ""], ["3-4 1-1", "5-5"], variants=["house:must_continue=no"], boneyard=""
    )
    assert list(map(render.describe_turn, play(game, "match 3-4 7H", "pass", "pass").history)) == [
        "Seat 0 matched 3-4 with 7H, then stopped.",
        "Seat 1 passed.",
    ]


@pytest.mark.parametrize(
    ("variants", "piles", "moves", "sentence"),
    [
        ([], {}, ["match 0-1 AS"], "North wins."),
        (["equal-turns"], {}, ["match 0-1 AS", "match 0-2 2S"], "North and South share the win."),
        (
            ["house:round_limit=1"],
            {},
            ["trade AS", "trade 2S"],
            "Nobody wins: the round limit was reached.",
        ),
        (
            [variant(card_values=lambda: [])],
            {},
            ["trade AS"],
            "Nobody wins: no match is possible any more.",
        ),
    ],
)
def test_an_outcome_as_a_sentence(variants, piles, moves, sentence):
    game = play(position(["AS", "2S"], ["0-1", "0-2"], variants=variants, **piles), *moves)
    assert render.describe_outcome(game.outcome, names=NAMES) == sentence
    assert render.to_text(game.view(None), names=NAMES).startswith(sentence)


def test_a_view_as_text():
    assert render.to_text(START.after("match 3-4 7H").view(1), names=NAMES).splitlines() == [
        "Turn 1: North is to move.",
        "North (2 cards): 1-1 6-6",
        "  matched 3-4 with 7H",
        "South (1 card): 5-6",
        "Foundation: 2. Discard pile: 1, 4D on top. Boneyard: 1.",
        "Your hand: AS",
    ]


@given(any_game)
def test_a_picture_has_every_pip_on_the_table(game):
    picture = render.to_svg(game.view(0))
    assert picture._repr_svg_() == picture
    dominoes = [d for s in game.seats for d in (*s.dominoes, *(m.domino for m in s.matches))]
    pips = list(ElementTree.fromstring(picture).iter(f"{SVG}circle"))
    assert len(pips) == sum(domino.total for domino in dominoes)


@pytest.mark.parametrize("pips", range(1, 19))
def test_every_half_has_its_pips(pips):
    big = variant(domino_set=lambda: [kd.Domino(0, pips)] * 2, draft=lambda: kd.Draft(1, 0, 0))
    assert render.to_svg(kd.new_game(2, variants=[big]).view(None)).count("<circle") == 2 * pips


@pytest.mark.parametrize("rank", range(2, 11))
def test_every_number_card_has_its_pips(rank):
    empty, holding = (position([cards, ""], ["0-1", "0-2"]).view(0) for cards in ("", f"{rank}H"))
    marks = render.to_svg(holding).count("<path") - render.to_svg(empty).count("<path")
    assert marks == rank + 2  # one in each corner


@given(
    st.text(st.characters())
    | st.sampled_from(["</text><script>", "&amp;\"'", "]]>", "\x1b[2J\n\ud800"])
)
def test_names_stay_text(name):
    view, names = START.view(0), [name, "South"]
    tree, plain = (ElementTree.fromstring(render.to_svg(view, names=n)) for n in (names, NAMES))
    assert [node.tag for node in tree.iter()] == [node.tag for node in plain.iter()]
    assert render.seat_name(0, names) in [node.text for node in tree.iter(f"{SVG}text")]
    text = render.to_text(view, names=names)
    assert (len(text.splitlines()), "\x1b" in text) == (5, False)


def test_bad_arguments_are_named():
    with pytest.raises(kd.RulesError, match="no entry for seat 1"):
        render.to_text(START.view(0), names=["North"])
    with pytest.raises(TypeError, match="names must be a list"):
        render.to_text(START.view(0), names="NS")
    with pytest.raises(TypeError, match=r"game\.view"):
        render.to_svg(START)


def test_a_solitaire_result_says_how_many_turns_it_took():
    game = bots.play_out(kd.new_game(variants=["solitaire"], seed=7), bots.greedy_bot)
    turns = len(game.history)
    for language, told in ("en", f"The game took {turns} turns."), ("da", f"tog {turns} ture."):
        assert told in render.describe_event(game.events()[-1], language=language)
        assert told in render.to_text(game.view(0), language=language)
