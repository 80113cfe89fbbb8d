from kortdomino_tavern import Tavern

import kortdomino as kd
from kortdomino import render
from kortdomino.testing import check_variant


def test_it_changes_the_game():
    rules = kd.make_rules(variants=["tavern"])
    assert rules.player_counts == (2, 3, 4)
    assert len(rules.cards) == 40
    assert rules.is_match("0-3", "JH")


def test_it_describes_itself_in_both_languages():
    rules = kd.make_rules(variants=["tavern:highest=6"])
    assert render.describe_rules(rules).endswith("the number cards stop at 6.")
    assert render.describe_rules(rules, language="da").endswith("talkortene stopper ved 6.")


def test_it_keeps_every_invariant():
    check_variant(Tavern())


def test_it_combines_with_jokers():
    check_variant("tavern:highest=5", "jokers")
