"""Team-mates who may match each other's dominoes."""

import kortdomino as kd
from kortdomino import render
from kortdomino.effects import GiveDomino, Reverse
from tests.helpers import play, position, refusal, texts
from tests.plugins.making import variant

SHARING = "partners:share_dominoes=true"


NAMES = ["North", "East", "South", "West"]


def once(*effects, **hooks):
    """Return a variant that has these effects in the first turn."""
    return variant(turn_effects=lambda view: effects if view.turn.number == 1 else None, **hooks)


def test_a_match_clears_the_movers_copy_and_then_a_team_mates_counting_up():
    rule = once(Reverse(), set_count=lambda: 3)
    hands, dominoes = ["9C", "", "AC AD AH AS"], ["0-1 6-6", "0-1", "0-1"]
    game = position(hands, dominoes, variants=["cooperative", rule]).after("trade 9C")
    assert texts(game.legal_actions().matches[:4]) == [f"match 0-1 A{suit}" for suit in "CDHS"]
    game = play(game, "match 0-1 AC", "match 0-1 AD", "match 0-1 AH")
    turn = game.history[1]
    assert (turn.owners, [texts(seat.matches) for seat in game.seats]) == (
        (2, 0, 1),
        [["match 0-1 AD"], ["match 0-1 AH"], ["match 0-1 AC"]],
    )
    assert [event.owner for event in game.events() if event.kind == "acted"] == [None, 2, 0, 1]
    assert render.describe_turn(turn, names=NAMES).startswith(
        "South matched 0-1 with AC, then North's 0-1 with AD, then East's 0-1 with AH."
    )
    assert "0-1 hos North med AD" in render.describe_turn(turn, names=NAMES, language="da")


def test_a_seat_with_no_domino_of_its_own_plays_on_for_its_team():
    hands, dominoes = ["AS 9C", "", "", ""], ["0-1", "0-2", "6-6", "0-3"]
    game = position(hands, dominoes, variants=[SHARING]).after("match 0-1 AS")
    assert (game.is_over, len(game.seats[0].hand)) == (False, 5)
    assert "no dominoes" in render.to_text(game.view(0))
    game = play(game, "trade 0-2", "trade 6-6", "trade 0-3")
    [mates] = game.seats[2].dominoes
    assert refusal(game, kd.TradeDomino(mates)).code == "not-your-domino"
    assert kd.TradeCards(game.seats[0].hand) in game.legal_actions()


def test_a_resigned_team_mates_dominoes_must_still_be_cleared():
    hands, dominoes = ["AS 2S", "", "", ""], ["0-1", "0-4", "0-2", "0-3"]
    game = position(hands, dominoes, variants=[SHARING]).resign(2).after("match 0-1 AS")
    assert not game.is_over
    game = game.after("match 0-2 2S")
    assert (game.outcome.winners, game.seats[2].resigned) == ((0,), True)


def test_a_gift_between_team_mates_who_share_does_not_win():
    rule = once(GiveDomino("0-1", 0, 2))
    game = position(["9C", "", "", ""], ["0-1", "0-2", "0-3", "0-4"], variants=[SHARING, rule])
    assert not game.after("trade 9C").is_over
