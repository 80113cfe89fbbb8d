"""A record decides how its variants play, whatever objects the caller passes in."""

import json

import attrs
import pytest

import kortdomino as kd
from kortdomino import records
from tests.helpers import ROOT
from tests.saving.sample_plugin import Mischief


class Stake:
    def __init__(self, points=1):
        self.points = points

    @kd.hookimpl
    def kortdomino_scores(self, seats, winners):
        return [self.points * (seat in winners) for seat in range(len(seats))]


class NamedWhenMade(Stake):
    def __init__(self, name="club-rules"):
        super().__init__()
        self.name = name


@attrs.frozen
class NamedByAnOption:
    name: str = "usual"

    @kd.hookimpl
    def kortdomino_hand_size(self):
        return 6


def scores(game):
    return game.resign(0).outcome.scores


@pytest.mark.parametrize("offered", [Stake, Stake(), Stake(9)])
def test_an_object_with_other_settings_plays_as_the_saved_one_did(offered):
    text = records.dumps(kd.new_game(2, variants=[Stake()]))
    assert scores(records.loads(text, variants=[offered])) == (0, 1)


def test_an_attribute_that_is_set_afterwards_does_not_count_in_format_2_either():
    class Altered(Mischief):
        name, bonus = "mischief", 0

        @kd.hookimpl
        def kortdomino_scores(self, seats):
            return [self.bonus] * len(seats)

    object.__setattr__(offered := Altered(), "bonus", 9)
    game = records.load(ROOT / "tests/samples/plugins/v2-installed.json", variants=[offered])
    assert scores(game.resign(1)) == (0, 0, 0)


def test_format_1_could_not_hold_such_settings_so_there_the_callers_object_stands():
    record = json.loads(records.dumps(kd.new_game(2, variants=[Stake()])))
    record = {key: record[key] for key in ("players", "fingerprint", "seed", "turns")}
    record |= {"format": 1, "variants": [{"name": "stake"}]}
    assert scores(records.loads(json.dumps(record), variants=[Stake(9)])) == (0, 9)


def test_a_view_of_a_game_that_cannot_be_saved_opens_with_the_same_object():
    view = kd.new_game(2, variants=[Stake(9)]).view(0)
    assert scores(kd.sample_game(kd.load_view(view.to_dict(), variants=[Stake(9)]))) == (0, 9)


@pytest.mark.parametrize("own", [NamedWhenMade(), NamedByAnOption(), NamedByAnOption("other")])
def test_whatever_saves_loads_from_its_class(own):
    game, classes = kd.new_game(variants=[own]), [Stake, type(own)]
    assert records.loads(records.dumps(game), variants=classes) == game
    assert kd.load_view(game.view(0).to_dict(), variants=classes) == game.view(0)
    assert kd.load_variant(**game.rules.to_dict()["variants"][0], among=classes).name == own.name


def test_a_name_that_the_class_would_not_give_cannot_be_saved_but_an_old_record_opens():
    game = kd.new_game(variants=[NamedWhenMade("other")], seed=7)
    with pytest.raises(kd.RecordError, match="with the name 'club-rules'"):
        records.dumps(game)
    old = records.dumps(kd.new_game(variants=[NamedWhenMade()], seed=7))
    assert (
        records.loads(old.replace("club-rules", "other"), variants=[NamedWhenMade("other")]) == game
    )


def test_an_old_record_opens_with_an_object_whose_class_cannot_be_made_without_its_name():
    class NamedByItsCaller:
        def __init__(self, name):
            self.name = name

        @kd.hookimpl
        def kortdomino_hand_size(self):
            return 6

    path = ROOT / "tests/samples/plugins/v2-named-by-its-caller.json"
    game = records.load(path, variants=[NamedByItsCaller("big")])
    assert str(game.view(0).hand) == "2H 5S 6C 7H 10H"
    with pytest.raises(kd.RecordError, match=r"needs arguments .* give the class its name"):
        records.dumps(game)
