"""Sentences and the text table under the hooks that change play, in both languages."""

import pytest

import kortdomino as kd
from kortdomino import render
from kortdomino.effects import DrawDomino, GiveDomino, Reverse, Skip, SwapHands, TakeDiscard
from tests.helpers import play, position
from tests.plugins.making import variant

NAMES = ["Nord", "Øst", "Syd", "Vest"]
EFFECTS = [
    TakeDiscard(),
    SwapHands(1, 2),
    DrawDomino(1),
    GiveDomino(kd.Domino(1, 1), 0, 2),
    Skip(1),
    Reverse(),
]
EVERYTHING = variant(
    extra_actions=lambda: [kd.ActionForm("point", cards=1, seat=True)],
    turn_effects=lambda view: EFFECTS if view.turn.number == 1 else None,
)


def start(*variants, **piles):
    hands, dominoes = ["7H 2C", "AS", "4D", "5S"], ["3-4 1-1 6-6", "5-6", "0-4", "0-5"]
    return position(hands, dominoes, variants=variants, **piles)


def in_both(describe, thing):
    return tuple(describe(thing, names=NAMES, language=language) for language in ("en", "da"))


def test_every_kind_of_event_is_told():
    game = start(EVERYTHING, foundation="3D", discard_pile="9C", boneyard="2-2")
    events = game.after("point 2C to 3").resign(3).resign(2).resign(0).events()
    assert {event.kind for event in events} == set(kd.EventKind)
    assert list(dict.fromkeys(in_both(render.describe_event, event) for event in events)) == [
        ("Nord played point 2C to Vest.", "Nord spillede point 2C til Vest."),
        ("Nord took 9C from the discard pile.", "Nord tog 9C fra kassebunken."),
        ("Øst and Syd swapped hands.", "Øst og Syd byttede kort med hinanden."),
        ("Øst drew 2-2 from the boneyard.", "Øst trak 2-2 fra dominobunken."),
        ("Nord gave 1-1 to Syd.", "Nord gav 1-1 til Syd."),
        ("Øst must miss a turn.", "Øst skal stå over en tur."),
        ("Play changed direction.", "Spillet skiftede retning."),
        ("Nord discarded 2C.", "Nord lagde 2C i kassebunken."),
        ("The discard pile was turned over.", "Kassebunken blev vendt."),
        ("Nord drew 2 cards.", "Nord trak 2 kort."),
        ("Nord's turn ended.", "Nord afsluttede sin tur."),
        ("Vest resigned.", "Vest gav op."),
        ("Vest's turn ended.", "Vest afsluttede sin tur."),
        ("Syd resigned.", "Syd gav op."),
        ("Syd's turn ended.", "Syd afsluttede sin tur."),
        ("Øst was skipped.", "Øst blev sprunget over."),
        ("Øst's turn ended.", "Øst afsluttede sin tur."),
        ("Nord resigned.", "Nord gav op."),
        ("Øst wins: the rest have resigned.", "Øst vinder: de andre har givet op."),
    ]


def test_a_turn_tells_its_effects_in_order():
    game = start(EVERYTHING, discard_pile="9C", boneyard="2-2").after("point 2C to 3")
    assert render.describe_turn(game.history[0], names=NAMES) == (
        "Nord played point 2C to Vest. Nord took the top discard. Øst and Syd swapped hands. "
        "Øst drew 2-2 from the boneyard. Nord gave 1-1 to Syd. Øst must miss a turn. "
        "Play changed direction."
    )


def test_resignations_are_told_where_they_came():
    game = start().resign(2).after("match 3-4 7H").resign(0)
    assert in_both(render.describe_turn, game.history[0]) == (
        "Syd resigned. Nord matched 3-4 with 7H, then resigned.",
        "Syd gav op. Nord matchede 3-4 med 7H, og gav så op.",
    )


def test_the_text_table_shows_all_that_differs_from_the_standard_game():
    twice = variant(
        domino_values=lambda domino: [11, 30] if domino.total == 11 else None,
        turn_effects=lambda: [Reverse(), Skip(1), Skip(1)],
    )
    game = start("partners", "open-hands:seat=1", twice, foundation="", boneyard="")
    assert render.to_text(
        play(game, "match 3-4 7H", "match 1-1 2C").resign(2).view(3), names=NAMES, language="da"
    ).splitlines() == [
        "Tur 2: Vest har turen. Spillet går den anden vej rundt.",
        "Nord (0 kort, plads 0, hold 0): 6-6",
        "  har matchet 3-4 med 7H, 1-1 med 2C",
        "Øst (1 kort, plads 1, hold 1, står over 2 ture): 5-6 (kræver 11 eller 30)",
        "  viser AS",
        "Syd (1 kort, plads 2, hold 0, har givet op): 0-4",
        "Vest (1 kort, plads 3, hold 1): 0-5",
        "Fundamentbunke: 0. Kassebunke: 0. Dominobunke: 0.",
        "Din hånd: 5S",
    ]


def test_scores_are_told_when_they_say_more_than_who_won():
    game = (
        start("partners", "pip-scoring").after("trade 2C").after("trade AS").after("match 0-4 4D")
    )
    assert in_both(render.describe_outcome, game.outcome) == (
        "Nord and Syd share the win. Scores: Nord 16, Øst 0, Syd 16, Vest 0.",
        "Nord og Syd deler sejren. Point: Nord 16, Øst 0, Syd 16, Vest 0.",
    )
    assert "Seat 2 (0 cards, team 0, 16 points): finished" in render.to_text(game.view(None))


@pytest.mark.parametrize("language", ["da", "DA", "da-DK", " da_DK.UTF-8"])
def test_a_language_as_systems_write_it(language):
    assert render.seat_name(0, language=language) == "Plads 0"
