"""`first_player`, `veto_action` and `scores`."""

import pytest

import kortdomino as kd
from tests.helpers import play, position, refusal, texts
from tests.plugins.making import variant


def test_the_starter_does_not_change_the_deal():
    usual, game = kd.new_game(seed=7), kd.new_game(seed=7, first_player=2)
    assert (game.seats, game.foundation) == (usual.seats, usual.foundation)
    assert (game.turn.player, game.first_player, game.view(0).first_player) == (2, 2, 2)


@pytest.mark.parametrize("seat", [-1, 3])
def test_the_starter_must_be_at_the_table(seat):
    with pytest.raises(kd.RulesError, match="the first player must be from 0 to 2"):
        kd.new_game(first_player=seat)


def test_a_variant_picks_the_starter_from_a_spectators_view_unless_the_caller_does():
    viewers = []
    last = variant(first_player=lambda view: viewers.append(view.player) or len(view.seats) - 1)
    assert (kd.new_game(variants=[last]).turn.player, viewers) == (2, [None])
    assert kd.new_game(variants=[last], first_player=0).turn.player == 0
    assert position(["", ""], ["0-1", "0-2"], variants=[last]).turn.player == 0
    assert len(viewers) == 1
    assert kd.new_game(variants=[variant(first_player=lambda: None)]).turn.player == 0


def vetoing(*forbidden, name="custom"):
    return variant(name, veto_action=lambda action: "no" if str(action) in forbidden else None)


def table(*variants, cards="AS 2S"):
    return position([cards, ""], ["0-1 0-2 6-6", "0-3"], variants=variants, foundation="9C 9D 9H")


def test_every_veto_counts_and_is_asked_last():
    game = table(vetoing("trade AS", "trade 3S", name="a"), vetoing("match 0-1 AS", name="b"))
    assert not {"trade AS", "match 0-1 AS"} & set(texts(game.legal_actions()))
    assert str(refusal(game, "trade AS")) == "a forbids this move: no"
    assert str(refusal(game, "match 0-1 AS")) == "b forbids this match: no"
    assert refusal(game, "trade 3S").code == "card-not-in-hand"
    assert game.rules.is_match("0-1", "AS")


def test_the_hook_sees_the_movers_view_with_the_actions_before_any_veto():
    seen = set()
    noting = variant("noting", veto_action=lambda view: seen.add((view.hand, view.legal_actions())))
    game = table(vetoing("trade AS"), noting)
    game.legal_actions(), game.view(0).legal_actions()
    refusal(game, "trade AS")
    assert seen == {(game.seats[0].hand, table().legal_actions())}


def test_if_all_is_vetoed_the_mover_must_send_a_pass():
    game = table(variant(veto_action=lambda action: f"not {action}"))
    assert (game.turn.number, texts(game.legal_actions())) == (1, ["pass"])
    assert game.after("pass").turn.number == 2


def test_a_turn_goes_on_only_while_a_match_is_legal():
    once = variant(veto_action=lambda view: "one a turn" if view.turn.actions else None)
    assert table().after("match 0-1 AS").turn.number == 1
    assert table(once).after("match 0-1 AS").turn.number == 2


def test_the_turn_is_judged_again_after_r13s_draw():
    def start(*variants):
        return position(["AS", ""], ["0-1 4-5", "0-3"], variants=variants, foundation="9C 8C")

    assert start().after("match 0-1 AS").turn.number == 1
    assert start(vetoing("match 4-5 9C")).after("match 0-1 AS").turn.number == 2


def won(*variants):
    return position(["AS 5S", "9C"], ["0-1", "0-3"], variants=variants).after("match 0-1 AS")


def test_scores_add_up_and_default_to_one_for_each_winner():
    silent = variant("silent", scores=lambda: None)
    assert won().outcome.scores == won(silent).outcome.scores == (1, 0)
    cards = variant("cards", scores=lambda seats: [-sum(c.rank for c in s.hand) for s in seats])
    turns = variant("turns", scores=lambda winners, history: [len(history), len(winners) + 1])
    assert won(cards, silent, turns).outcome.scores == (-4, -7)


def test_scores_are_asked_for_every_ending():
    five = [variant(scores=lambda: (5, 5)), "house:round_limit=1"]
    game = position(["9C", "9D"], ["0-1", "0-2"], variants=five)
    blocked = position(["9C", ""], ["0-1", "0-2"], variants=five, foundation="", boneyard="")
    ends = [
        won(*five),
        game.resign(1),
        play(game, "trade 9C", "trade 9D"),
        play(blocked, "trade 9C"),
    ]
    assert {end.outcome.ending: end.outcome.scores for end in ends} == dict.fromkeys(
        kd.Ending, (5, 5)
    )
