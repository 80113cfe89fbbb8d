"""A variant that is found again by its name is the same variant, or else it is not found."""

import json

import pytest

import kortdomino as kd
from kortdomino import records
from kortdomino.variants import PipScoring
from tests.helpers import ROOT
from tests.plugins.making import variant

OWN = variant("pip-scoring", scores=lambda: [100, 0])
OWN_GAME = kd.new_game(2, variants=[OWN], seed=7)
BUNDLED_GAME = kd.new_game(2, variants=["pip-scoring"], seed=7)
PACKAGE = """import kortdomino as kd
name = {!r}
@kd.hookimpl
def kortdomino_scores(): return [7, 7]
"""


def from_record(game, variants):
    return records.loads(records.dumps(game), variants=variants).rules


def from_view(game, variants):
    return kd.load_view(game.view(0).to_dict(), variants=variants).rules


def from_dict(game, variants):
    [entry] = game.rules.to_dict()["variants"]
    return kd.make_rules(2, variants=[kd.load_variant(**entry, among=variants)])


def scores_under(rules):
    return kd.Game.deal(rules, seed=7).resign(0).outcome.scores


@pytest.mark.parametrize("find_again", [from_record, from_view, from_dict])
def test_neither_stands_in_for_the_other(find_again):
    assert scores_under(find_again(OWN_GAME, [PipScoring(), OWN])) == (100, 0)
    assert scores_under(find_again(BUNDLED_GAME, [OWN])) == (0, 35)
    with pytest.raises(kd.KortdominoError, match="may not be the one that is meant"):
        find_again(OWN_GAME, [PipScoring()])


def test_the_variants_of_earlier_rules():
    assert OWN_GAME.rules != BUNDLED_GAME.rules
    assert kd.make_rules(2, variants=BUNDLED_GAME.rules.variants) == BUNDLED_GAME.rules
    with pytest.raises(kd.VariantError, match="may not be the one that is meant"):
        kd.make_rules(2, variants=OWN_GAME.rules.variants)


def test_a_package_that_claims_a_bundled_name_changes_no_saved_game(install):
    [bundled] = [each for each in kd.installed_variants() if each.name == "pip-scoring"]
    install("usurper", "pip-scoring = usurper", PACKAGE.format("pip-scoring"))
    theirs = kd.new_game(2, variants=[kd.load_variant("pip-scoring", bundled=False)])
    assert scores_under(from_record(theirs, [])) == (7, 7)
    assert scores_under(kd.make_rules(2, variants=[bundled])) == (0, 35)
    assert scores_under(from_record(BUNDLED_GAME, [])) == (0, 35)
    assert records.load(ROOT / "tests/samples/records/v2-won.json").outcome.winners


def test_a_package_does_not_stand_in_for_the_callers_own_variant(install):
    install("lookalike", "custom = lookalike", PACKAGE.format("custom"))
    game = kd.new_game(2, variants=[variant(scores=lambda: [1, 1])])
    with pytest.raises(kd.RecordError, match="may not be the one that is meant"):
        from_record(game, [])


def test_in_format_2_a_variant_from_a_package_is_not_the_bundled_one():
    record = json.loads((ROOT / "tests/samples/records/v2-mid-turn.json").read_text())
    record["variants"][0] |= {"distribution": "gone", "version": "1"}
    with pytest.raises(kd.RecordError, match="'gone 1', which is not installed") as caught:
        records.loads(json.dumps(record))
    assert caught.value.code == "unknown-variant"
