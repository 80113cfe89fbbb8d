"""Events and the details of refusals. `test_generated.py` rebuilds whole games from events."""

import json

import pytest

import kortdomino as kd
from kortdomino.effects import DrawDomino, Skip, TakeDiscard
from tests.core.refusal_details import DETAILS
from tests.helpers import play, position, refusal
from tests.plugins.making import variant


def told(game, since=0):
    """Return each event's filled fields as short text."""
    return [
        " ".join(
            str(value)
            for value in (
                e.kind,
                e.seat,
                e.action,
                e.effect,
                *e.cards,
                e.domino,
                e.count,
                e.outcome,
            )
            if value is not None
        )
        for e in game.events(since)
    ]


def test_the_deal_gives_none_even_if_it_turns_the_pile():
    assert position(["", ""], ["0-1", "0-2"], foundation="", discard_pile="AS").events() == ()


def test_a_turn_with_every_step():
    busy = variant(
        extra_actions=lambda: [kd.ActionForm("lay", cards=2)],
        turn_effects=lambda: [TakeDiscard(), DrawDomino(0), Skip(1)],
    )
    piles = {"foundation": "4C", "discard_pile": "7C", "boneyard": "6-6"}
    game = position(["AS 2S", ""], ["0-1", "0-2"], variants=[busy], **piles).after("lay AS 2S")
    assert told(game) == [
        "acted 0 lay AS 2S AS 2S",
        "effect 0 TakeDiscard() 7C",
        "effect 0 DrawDomino(seat=0) 6-6",
        "effect 0 Skip(seat=1)",
        "discarded 0 AS 2S",
        "turned-over 0 2",
        "drew 0 3",
        "turn-ended 0",
        "skipped 1 pass",
        "turn-ended 1",
    ]
    assert [(event.index, event.turn_number) for event in game.events(7)] == [
        (7, 1),
        (8, 2),
        (9, 2),
    ]


def test_a_domino_trade_shows_the_new_one_and_a_draw_of_nothing_is_not_told():
    game = position(["AS 2S 3S 4S 5S", ""], ["0-1", "0-2"], boneyard="6-6").after("trade 0-1")
    assert told(game) == ["acted 0 trade 0-1 6-6", "turn-ended 0"]


def test_resignations_and_the_end():
    game = kd.new_game(seed=7).resign(0).resign(2)
    assert told(game) == ["resigned 0 pass", "turn-ended 0", "resigned 2", "ended won by seat 1"]
    assert told(game, since=3) == ["ended won by seat 1"]
    assert told(game, since=99) == []
    with pytest.raises(kd.RulesError, match="since must be at least 0"):
        game.events(-1)


def test_to_dict():
    assert kd.new_game(seed=7).after("trade 5D").events()[1].to_dict() == {
        "index": 1,
        "turn_number": 1,
        "kind": "drew",
        "seat": 0,
        "action": None,
        "effect": None,
        "cards": [],
        "domino": None,
        "count": 1,
        "outcome": None,
        "owner": None,
    }


def refusals(others, foundation, seed):
    """Return a refusal with each code, from a game with these secrets."""

    def start(*variants, dominoes="0-1 0-2"):
        give = variant(extra_actions=lambda: [kd.ActionForm("give", seat=True)])
        pieces = ["AS 2S 9C", *others], [dominoes, "0-3", "0-4"]
        piles = {"foundation": foundation, "boneyard": "", "seed": seed}
        return position(*pieces, variants=[give, "action-cards", *variants], **piles)

    game = start()
    finished = play(start("equal-turns", "house:round_limit=9", dominoes="0-1"), "match 0-1 AS")
    endless = start(variant("endless", winners=lambda: []), dominoes="0-1")
    return [
        refusal(finished.resign(1).resign(2), "pass"),
        refusal(game, "pass", player=2),
        refusal(game, "match 0-3 AS 2S"),
        refusal(game, "trade 3S"),
        refusal(game, kd.TradeCards([])),
        refusal(game, "match 0-1 AS 2S"),
        refusal(game, "block 9C"),
        refusal(game.after("match 0-1 AS"), "pass"),
        refusal(start("house:must_continue=false").after("match 0-1 AS"), "trade 9C"),
        refusal(game, "trade 0-1"),
        refusal(game, "pass"),
        refusal(play(endless, "match 0-1 AS", "give to 0", "give to 0"), "trade 9C"),
        refusal(game, "give AS"),
        refusal(game, "give to 7"),
        refusal(game.resign(1), "pass", player=1),
    ]


@pytest.mark.parametrize(
    "secrets", [(["3S", "4S"], "5S 6S 7S", 1), (["7S", "6S"], "3S 5S 4S", 2)], ids=["one", "other"]
)
def test_every_code_has_the_same_details_in_two_worlds(secrets):
    found = {error.code: json.loads(json.dumps(error.details)) for error in refusals(*secrets)}
    assert found == DETAILS
    assert list(found) == list(kd.RefusalCode)
