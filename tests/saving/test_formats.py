import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import records
from kortdomino.effects import Skip
from kortdomino.series import Series
from tests.helpers import ROOT, position
from tests.plugins.making import variant
from tests.saving.editing import FINISHED, JSON, SAMPLES, check_damaged, edited, places

RESIGNATIONS = (SAMPLES / "v2-resignations.json").read_text()
SERIES = (ROOT / "tests/samples/series/v2-series.json").read_text()
GAME = kd.new_game(seed=7)


def test_every_record_is_written_in_the_newest_format():
    for played in (GAME, position(["", ""], ["0-1", "0-2"]), records.loads_series(SERIES)):
        assert json.loads(records.dumps(played))["format"] == 3


def test_a_series_checks_each_finished_game_only_once():
    asked = []
    rules = kd.make_rules(2, variants=[variant(scores=lambda: asked.append(None))])
    series, counts = Series.start(rules, games=20, seed=1), []
    for _ in range(10):
        series = series.resign(0).next_game()
        asked.clear()
        records.dumps(series), records.dumps(series.after(series.game.legal_actions()[0]))
        counts.append(len(asked))
    assert counts == [1] * 10


def test_two_branches_of_a_series_are_each_saved_as_they_went():
    start = Series.start(kd.make_rules(2), games=5, seed=1).resign(0).next_game()
    for leaver in (0, 1):
        branch = start.resign(leaver).next_game()
        assert records.loads_series(records.dumps(branch)) == branch
    assert records.loads_series(records.dumps(start)) == start


def test_a_series_is_saved_at_every_point_and_deals_on_alike(tmp_path):
    series = Series.start(kd.make_rules(2, variants=[starter := variant(first_player=lambda: 1)]))
    over = series.resign(0)
    for moment in (series, over, over.next_game(), over.next_game().resign(0)):
        records.dump(moment, tmp_path / "series.json")
        assert records.load_series(tmp_path / "series.json", variants=[starter]) == moment


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"turn_effects": lambda: [Skip(2)]}, {"turn_effects": lambda: [Skip(0)]}),
        ({"turn_effects": lambda: None}, {"turn_effects": lambda: [kd.effects.SwapHands(1, 2)]}),
        ({"winners": lambda: [0]}, {"winners": lambda: [1]}),
        (
            {"winners": lambda: [0], "scores": lambda: [1, 2, 3]},
            {"winners": lambda: [0], "scores": lambda: [3, 2, 1]},
        ),
        ({"veto_action": lambda: None}, {"veto_action": lambda view: "no" * view.player or None}),
        ({"turn_effects": lambda: [Skip(1)]}, {"veto_match": lambda: None}),
        ({"veto_action": lambda: None}, {"veto_action": lambda: "no"}),
    ],
    ids=["skips", "hands", "winners", "scores", "legal actions", "hook removed", "move refused"],
)
def test_a_changed_play_time_hook_cannot_give_another_game(before, after):
    text = records.dumps(kd.new_game(variants=[variant(**before)], seed=7).after("trade 5D"))
    with pytest.raises(kd.RecordError, match=r"^variant 'custom' plays differently") as caught:
        records.loads(text, variants=[variant(**after)])
    assert (caught.value.code, caught.value.variant) == ("rules-changed", "custom")


def test_the_saved_starter_stands_though_the_hook_has_changed():
    text = records.dumps(kd.new_game(variants=[variant(first_player=lambda: 1)]))
    assert records.loads(text, variants=[variant(first_player=lambda: 2)]).first_player == 1


def opening(text, *variants):
    return lambda: records.loads(text, variants=variants)


def custom_record():
    return records.dumps(kd.new_game(variants=[variant(hand_size=lambda: 4)]))


CAUSES = {
    "not-json": (opening("{"), None),
    "too-large": (opening(" " * 64_000_001), None),
    "not-a-record": (opening("{}"), None),
    "newer-format": (opening(edited(format=4)), None),
    "several-records": (opening(FINISHED * 2), None),
    "wrong-kind": (opening(SERIES), None),
    "malformed": (opening(edited(RESIGNATIONS, digest=...)), None),
    "unknown-variant": (opening(custom_record()), "custom"),
    "bad-variant": (opening(custom_record(), variant(hand_size=lambda: 1 // 0)), "custom"),
    "rules-changed": (opening(custom_record(), variant(hand_size=lambda: 3)), "custom"),
    "bad-setup": (opening(edited(RESIGNATIONS, first_player=4)), None),
    "illegal-move": (opening(edited(RESIGNATIONS, turns=[["resign 1", "resign 1"]])), None),
    "mismatch": (opening(edited(RESIGNATIONS, digest="0" * 16)), None),
    "unsavable": (lambda: records.dumps(kd.sample_game(GAME.view(0))), None),
    "bad-meta": (lambda: records.dumps(GAME, meta={"a": {1, 2}}), None),
}


@pytest.mark.parametrize("code", kd.RecordErrorCode)
def test_each_code_has_a_cause(code):
    act, culprit = CAUSES[code]
    with pytest.raises(kd.RecordError) as caught:
        act()
    assert (caught.value.code, caught.value.variant) == (code, culprit)


PLAYS = json.loads(SERIES)["games"]


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        (RESIGNATIONS, "wrong-kind", "open it with load()"),
        (edited(SERIES, games=[]), "malformed", "at least one game"),
        (edited(SERIES, games=PLAYS[1:]), "illegal-move", "game 0: turn 1"),
        (edited(SERIES, games=PLAYS + PLAYS[-1:] * 10**4), "mismatch", "game 3 cannot follow"),
        (edited(SERIES, series={"games": 2, "target": None}), "mismatch", "the series is over"),
        (edited(SERIES, series={"games": 5, "target": 1}), "mismatch", "the series is over"),
        (edited(SERIES, series={"games": 10**9, "target": None}), "bad-setup", "from 1 to 1000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_series_says_what_is_wrong(text, code, cause):
    with pytest.raises(kd.RecordError) as caught:
        records.loads_series(text)
    assert (caught.value.code, cause in str(caught.value)) == (code, True), caught.value


@given(st.data())
def test_damage_to_a_series_raises_nothing_but_record_error(data):
    record = json.loads(SERIES)
    spots = [spot for spot in places(record) if isinstance(spot[0], dict)]
    parent, key = data.draw(st.sampled_from(spots) | st.sampled_from(list(places(record))))
    parent[key] = data.draw(JSON)
    check_damaged(json.dumps(record), records.loads_series)


@pytest.mark.parametrize("limits", [{"games": 7, "target": 200}, {"games": 5, "target": None}])
def test_a_series_that_survives_damage_can_be_saved_again(limits):
    """Random damage hardly ever leaves a series that opens."""
    assert check_damaged(edited(SERIES, series=limits), records.loads_series)
