"""What earlier releases wrote still opens whole. These files are never rewritten."""

import functools
import json

import pytest

import kortdomino as kd
from kortdomino import records
from tests.helpers import ROOT
from tests.saving.sample_plugin import Mischief, SecondChance

SAMPLES = ROOT / "tests/samples"
OWN = [Mischief, SecondChance]
RECORDS = sorted(SAMPLES.glob("records/*"))
RECORDS += [SAMPLES / f"plugins/v{n}-{kind}.json" for n in (2, 3) for kind in ("own", "installed")]
SERIES = sorted(SAMPLES.glob("series/*"))
# Each is a view, the record of its game, and that game's events.
VIEWS = [
    (path, SAMPLES / "records" / path.name, SAMPLES / f"events/{path.stem}.jsonl")
    for path in sorted(SAMPLES.glob("views/*"))
]
VIEWS += [
    [SAMPLES / f"plugins/v{n}-own{end}" for end in ("-view.json", ".json", "-events.jsonl")]
    for n in (2, 3)
]


def assert_holds(new, old):
    """Require that new data has all of the old. It may have more keys."""
    if isinstance(old, dict):
        for key in old:
            assert_holds(new[key], old[key])
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_holds(*pair)
    else:
        assert new == old


def assert_saves_all_that_it_held(played, path):
    old = json.loads(path.read_text())
    new = json.loads(records.dumps(played, meta=records.read_meta(path)))
    if old["format"] < new["format"]:
        for part in (old, *old.get("games", ())):
            for key in ("format", "digest"):
                part.pop(key, None)
    for entry in old["variants"]:  # the sample plugin is passed in here, and is not installed
        for key in ("distribution", "version"):
            entry.pop(key, None)
    assert_holds(new, old)


def test_the_samples_are_found():
    assert len(RECORDS) >= 32
    assert len(VIEWS) >= 10
    assert sum("expected" in records.read_meta(path) for path in SERIES) >= 3


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.name)
def test_every_released_record_still_opens(path):
    game = records.load(path, variants=OWN)
    assert records.read_meta(path)["expected"] == {
        "hands": [str(seat.hand) for seat in game.seats],
        "foundation": str(game.foundation),
        "boneyard": str(game.boneyard),
        "turn": [game.turn.number, len(game.turn.actions)],
    }
    assert_saves_all_that_it_held(game, path)
    assert records.loads(records.dumps(game), variants=OWN) == game


@pytest.mark.parametrize("path", SERIES, ids=lambda path: path.name)
def test_every_released_series_still_opens(path):
    series = records.load_series(path)
    if expected := records.read_meta(path).get("expected"):
        assert list(series.totals) == expected["totals"]
        assert [str(seat.hand) for seat in series.game.seats] == expected["hands"]
    assert_saves_all_that_it_held(series, path)
    assert records.loads_series(records.dumps(series)) == series


@pytest.mark.parametrize("paths", VIEWS, ids=lambda paths: paths[0].name)
def test_every_released_view_still_opens_and_gives_the_same_events(paths):
    stored, record, events = (path.read_text() for path in paths)
    data = json.loads(stored)
    view = kd.load_view(data, variants=OWN)
    assert view == records.loads(record, variants=OWN).view(data["player"])
    del data["rules"]["changed_by"]  # a variant may move to another hook
    assert_holds(view.to_dict(), data)
    told = [event.to_dict() for event in view.events()]
    assert_holds(told, list(map(json.loads, events.splitlines())))


def test_a_game_whose_hook_never_ran_opens_once_that_hook_is_deleted():
    class Forgetful:
        @kd.hookimpl
        def kortdomino_hand_size(self):
            return 4

        @kd.hookimpl(specname="kortdomino_round_limit")
        @functools.cache  # noqa: B019 - this is the mistake that 0.2.0 ignored
        def limit(self):
            return 2

    path = SAMPLES / "plugins/v2-cached-hook.json"
    with pytest.raises(kd.KortdominoError, match=r"limit must be .* never run, so delete it"):
        records.load(path, variants=[Forgetful])
    del Forgetful.limit
    game = records.load(path, variants=[Forgetful])
    assert [str(seat.hand) for seat in game.seats] == records.read_meta(path)["expected"]["hands"]
    assert_saves_all_that_it_held(game, path)
