import json

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import records, ui
from tests.helpers import ROOT

anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.sampled_from(["da", "planner"]),
    lambda inner: st.lists(inner, min_size=3, max_size=3) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)
stored = st.dictionaries(st.sampled_from(["names", "bots", "language", "practice"]), anything)


@given(st.dictionaries(st.sampled_from(["names", "kortdomino-play", "other"]), anything | stored))
def test_any_meta_gives_a_seating_that_is_stored_and_read_back_beside_the_rest(meta):
    seating = ui.Seating.from_meta(meta, 3)
    assert all(name.strip() and len(name) <= 24 and "\x1b" not in name for name in seating.names)
    again = json.loads(json.dumps(seating.to_meta(meta)))
    assert (ui.Seating.from_meta(again, 3), again) == (seating, seating.to_meta(meta))
    assert [again.get(key) for key in ("names", "other")] == [meta.get("names"), meta.get("other")]


def test_it_reads_the_manuals_names_and_what_the_page_has_stored():
    seating = ui.Seating.from_meta({"names": ["North", "East", ""]}, 3)
    assert seating == ui.Seating(["North", "East", "Bot 2"], [None, "greedy", "greedy"])
    browser = json.loads((ROOT / "tests/samples/browser/0.4.0.json").read_text("utf-8"))
    record = json.loads(browser["kortdomino-playground.game"])["record"]
    meta = records.read_meta(record)
    assert ui.Seating.from_meta(meta, len(meta["kortdomino-play"]["bots"])).to_meta(meta) == meta


def test_a_usual_name_follows_the_language_and_the_player_and_any_other_stays():
    seating = ui.Seating(["", "North", "Bot 0"], [None, None, "random"])
    changed = attrs.evolve(seating, bots=["greedy", "greedy", None], language="da-DK")
    assert (changed.names, changed.people) == (("Robot 0", "North", "Bot 0"), (2,))
    assert len({seating, changed, attrs.evolve(seating)}) == 2


def test_mistakes_are_refused():
    with pytest.raises(kd.RulesError, match="2 names for 1 seats"):
        ui.Seating(["A", "B"], [None])
    with pytest.raises(kd.RulesError, match="the languages are"):
        ui.Seating(["A"], [None], "xx")
    with pytest.raises(TypeError, match="by its name"):
        ui.Seating(["A"], [print])


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Sam", "Sam", " Sam"], ("Sam", "Sam 2", "Sam 3")),
        (["Sam", "Sam", "Sam 2"], ("Sam", "Sam 3", "Sam 2")),
        (["x" * 30, "x" * 40, "y"], ("x" * 21 + "...", "x" * 21 + " 2", "y")),
    ],
)
def test_a_repeated_name_gets_a_number_which_it_keeps(given, shown):
    seating = ui.Seating(given, [None] * 3)
    assert seating.names == ui.Seating.from_meta(seating.to_meta({}), 3).names == shown
