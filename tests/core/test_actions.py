"""The kinds of `Action`."""

import kortdomino as kd


def test_every_action_has_cards_and_a_domino():
    actions = map(kd.parse_action, ["match 0-1 AS", "trade AS", "trade 0-1", "pass"])
    named = [(len(each.cards), str(each.domino)) for each in [*actions, kd.ExtraAction("go")]]
    assert named == [(1, "0-1"), (1, "None"), (0, "0-1"), (0, "None"), (0, "None")]


def test_actions_take_cards_in_any_order():
    assert kd.Match("6-6", iter(kd.Hand("6H 6S")[::-1])) == kd.Match(kd.Domino(6, 6), "6H 6S")
    assert len({kd.TradeCards("AS 9C"), kd.TradeCards(["9C", "AS"]), kd.Pass(), kd.Pass()}) == 2
