"""A variant with an option named `seat` may be given once for each seat."""

import json

import attrs
import pytest

import kortdomino as kd
from kortdomino import bots, records, render
from kortdomino.testing import check_variant
from tests.helpers import refusal

FAMILY = ["house:dominoes=4", "handicap:seat=0,dominoes=-2", "handicap:seat=1,dominoes=-1"]


@attrs.frozen
class Limit:
    """One seat may trade only a few cards."""

    seat: int = 0
    most: int = 1

    @kd.hookimpl
    def kortdomino_veto_action(self, action, view):
        is_over = isinstance(action, kd.TradeCards) and len(action.cards) > 5 // self.most
        return "too many" if view.player == self.seat and is_over else None


@attrs.frozen
class Hands:
    seat: int
    size: int

    @kd.hookimpl
    def kortdomino_hand_size(self):
        return self.size


@pytest.mark.parametrize(
    "variants", [FAMILY, ["open-hands:seat=0", "open-hands:seat=2"], [Limit(0, 2), Limit(1, 5)]]
)
def test_each_copy_survives_records_views_dicts_and_the_kit(variants):
    game = bots.play_out(kd.new_game(variants=variants, seed=7), bots.greedy_bot)
    assert len(game.rules.variants) == len(variants)
    assert records.loads(records.dumps(game), variants=[Limit]) == game
    data = json.loads(json.dumps(game.view(1).to_dict()))
    assert kd.load_view(data, variants=[Limit]) == game.view(1)
    again = [kd.load_variant(**entry, among=[Limit]) for entry in data["rules"]["variants"]]
    assert kd.make_rules(variants=again) == game.rules
    check_variant(*variants, players=3, games=2)


def test_each_copy_has_its_effect():
    assert [draft.total for draft in kd.make_rules(variants=FAMILY).drafts] == [2, 3, 4]
    assert kd.make_rules(variants=["open-hands:seat=2", "open-hands:seat=0"]).open_hands == (0, 2)


def test_each_copy_is_explained_and_described_with_its_options():
    rules = kd.make_rules(variants=FAMILY)
    copies = tuple(map(str, rules.variants[1:]))
    assert rules.changed_by["draft"] == ("house", *copies)
    assert ", ".join(copies) in rules.explain()
    for language, fewer in [("en", "2 dominoes fewer"), ("da", "2 dominoer færre")]:
        _, first, second = render.describe_variants(rules, language=language)
        assert ("(seat=0," in first, fewer in first, "(seat=1," in second) == (True, True, True)


def test_an_error_names_the_copy_at_fault():
    game = kd.new_game(variants=[Limit(1, 5), Limit(0, 2)], seed=7)
    assert refusal(game, "trade 5D 5S 6C").details["variant"] == "limit:seat=0,most=2"
    with pytest.raises(kd.VariantError, match=r"'limit:seat=1,most=0': .* raised") as caught:
        bots.play_out(kd.new_game(variants=[Limit(0, 1), Limit(1, 0)]), bots.greedy_bot)
    assert caught.value.variant == "limit"
    with pytest.raises(kd.VariantConflictError) as conflict:
        kd.make_rules(variants=[Hands(0, 4), Hands(1, 6)])
    assert conflict.value.variants == ("hands:seat=0,size=4", "hands:seat=1,size=6")
    with pytest.raises(kd.RulesError, match=r"^handicap:seat=5,\S+ is for 6 to 12 players, not 3"):
        kd.make_rules(3, variants=["handicap:seat=0", "handicap:seat=5"])


@pytest.mark.parametrize(
    ("variants", "advice"),
    [
        (["no-wilds"] * 2, "twice; give it once$"),
        (["house:hand_size=4", "house:dominoes=3"], "once, with commas between its options$"),
        (["handicap:cards=1", "handicap:dominoes=1"], "for seat 0; .* another seat$"),
        ([Limit(0), type("Other", (Limit,), {"name": "limit"})(1)], "by two classes; rename one"),
        (map(Limit, range(10**9)), "for more than 30 seats"),
    ],
)
def test_a_variant_that_is_wrongly_repeated_is_told_what_to_do(variants, advice):
    with pytest.raises(kd.VariantError, match=advice):
        kd.make_rules(variants=variants)
